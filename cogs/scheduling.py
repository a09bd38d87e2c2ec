"""What is typed after an event is made: a new start, a new name, or a time for a league's table.

A time takes three steps: `when` opens a form, `typed` reads it back, and the last acts on it.
"""

import discord
from discord.ext import commands

from bot.actions.events import MOST_NAME_LETTERS, EntrantActions, OrganiserActions
from bot.actions.series import SeriesActions
from bot.actions.starts import MOST_NAMED, Start, zone_for
from bot.publish.events import EventPublisher
from bot.publish.listings import Listings
from bot.routing.cog import FourhandCog, event_button
from bot.routing.router import EventPress
from bot.ui.events import organiser, scheduling
from bot.ui.events.entrant import my_table
from bot.ui.events.public import note_line
from bot.ui.events.scene import EventScene
from bot.ui.kit.ids import parts_of
from engine.event import booking, planning
from engine.event.series.organising import edition_of
from engine.event.state import Event

_PURPOSE, _TIME = "(move|move-all|propose)", "([0-9]{10})"


class SchedulingCog(FourhandCog):
    entrants: EntrantActions
    organisers: OrganiserActions
    series_actions: SeriesActions
    event_publisher: EventPublisher
    listings: Listings

    @event_button("when")
    async def ask_for_a_time(self, press: EventPress) -> None:
        [purpose] = parts_of(_PURPOSE, press.argument)
        event = await self._allowed(press, purpose)
        zone = zone_for(event, press.caller.place.settings.time_zone)
        await press.reply.ask(scheduling.time_form(self._scene(press, event), purpose, zone))

    @event_button("typed")
    async def read_back(self, press: EventPress) -> None:
        [purpose] = parts_of(_PURPOSE, press.argument)
        event, text = await self._allowed(press, purpose), "".join(press.values)
        found = await self.entrants.read(press.caller, event, text, repeating=purpose == "move-all")
        if purpose == "propose":
            self.entrants.require_in_window(event, found[0].moment)
        choices = [
            scheduling.Choice(each.moment, each.reading.zone, each.repeat, f"{purpose}:{each.key}")
            for each in found[:MOST_NAMED]
        ]
        page = scheduling.time_question(self._scene(press, event), purpose, choices)
        await press.reply.private_in_place(page)

    @event_button("move")
    async def move(self, press: EventPress) -> None:
        event, start = await self._event(press), Start.from_key(press.argument)
        await self._done(
            press, event, await self.organisers.move(press.caller, event, start.moment)
        )

    @event_button("move-all")
    async def move_all(self, press: EventPress) -> None:
        event, start = await self._event(press), Start.from_key(press.argument)
        scene = self._scene(press, await self.series_actions.move_all(press.caller, event, start))
        page = scheduling.series_page(scene, note_line(scene, scene.event.notes[-1]))
        await press.reply.private_in_place(page)

    @event_button("propose")
    async def propose(self, press: EventPress) -> None:
        event, time = await self._event(press), int(Start.from_key(press.argument).moment)
        await self._my_table(press, await self.entrants.propose(press.caller, event, time))

    @event_button("tick")
    async def tick(self, press: EventPress) -> None:
        time, state = parts_of(f"{_TIME}:(on|off)", press.argument)
        event = await self._event(press)
        ticked = await self.entrants.tick(press.caller, event, int(time), able=state == "on")
        await self._my_table(press, ticked)

    @event_button("rename")
    async def ask_for_a_name(self, press: EventPress) -> None:
        event = await self.organisers.require_in_charge(press.caller, await self._event(press))
        await press.reply.ask(scheduling.name_form(self._scene(press, event), MOST_NAME_LETTERS))

    @event_button("named")
    async def rename(self, press: EventPress) -> None:
        event, name = await self._event(press), "".join(press.values)
        await self._done(press, event, await self.organisers.rename(press.caller, event, name))

    @commands.Cog.listener("on_scheduled_event_delete")
    @commands.Cog.listener("on_scheduled_event_update")
    async def listing_changed(self, scheduled: discord.ScheduledEvent, *_: object) -> None:
        self.listings.look(scheduled.guild_id, doubting=True)

    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, changed: discord.Role | discord.abc.GuildChannel | discord.Member, _: object
    ) -> None:
        self.listings.look(changed.guild.id)

    async def _allowed(self, press: EventPress, purpose: str) -> Event:
        """The event, once it is clear that a time would be of use."""
        event = await self._event(press)
        if purpose == "propose":
            booking.table_of(event, event.number_of(press.caller.id))
            return event
        event = await self.organisers.require_in_charge(press.caller, event)
        (edition_of if purpose == "move-all" else planning.require_not_begun)(event)
        return event

    async def _event(self, press: EventPress) -> Event:
        return await self.entrants.find(press.caller, press.event)

    def _scene(self, press: EventPress, event: Event) -> EventScene:
        return self.event_publisher.scene(event, press.reply.display)

    async def _my_table(self, press: EventPress, event: Event) -> None:
        await press.reply.private_in_place(my_table(self._scene(press, event), press.caller.id))

    async def _done(self, press: EventPress, before: Event, event: Event) -> None:
        scene = self._scene(press, event)
        notice = note_line(scene, event.notes[-1]) if event.plan != before.plan else ""
        await press.reply.private_in_place(organiser.organiser_page(scene, notice))


setup = SchedulingCog.setup
