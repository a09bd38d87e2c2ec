"""/event, and an event's buttons."""

from functools import partial

import discord
from discord import app_commands

from bot.actions.events import (
    DEALS,
    MOST_NAME_LETTERS,
    EntrantActions,
    EventWishes,
    OrganiserActions,
)
from bot.actions.starts import Suggestions
from bot.base.clock import Clock
from bot.discord_io.contexts import in_installed_servers_only
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Reply
from bot.discord_io.translator import choices_of, described
from bot.events.live import Decision
from bot.publish.events import EventPublisher
from bot.routing.cog import FourhandCog, event_button
from bot.routing.router import EventPress
from bot.ui.events import organiser
from bot.ui.events.entrant import leave_question, my_table, pings_notice
from bot.ui.events.public import letting_in, note_line
from bot.ui.events.standings import event_sheet, standings_page
from bot.ui.kit.controls import MOST_OPTIONS
from bot.ui.kit.figures import weekday_name
from bot.ui.kit.ids import NUMBER, chosen, known_game, parts_of, whole_number
from bot.ui.kit.refusals import rules_notice
from bot.ui.kit.rule_pages import group_asked
from bot.ui.kit.sheets import download
from engine.errors import Refused
from engine.event import entering
from engine.event.dates import REPEATS
from engine.event.formats import FORMATS
from engine.event.state import MOST_ROUNDS, Event, Person
from engine.games import GAMES
from engine.table.terms import TERM_MENUS

_FORMATS_OPTIONS = {option for each in FORMATS.values() for option in each.options}


class EventCog(FourhandCog):
    entrants: EntrantActions
    organisers: OrganiserActions
    event_publisher: EventPublisher
    suggestions: Suggestions
    readers: Readers
    clock: Clock

    event = in_installed_servers_only(
        app_commands.Group(name="event", description=described("command-event"))
    )

    @event.command(description=described("command-event-create"))
    @app_commands.describe(
        game=described("option-event-game"),
        format=described("option-event-format"),
        rounds=described("option-event-rounds"),
        deals=described("option-event-deals"),
        starts=described("option-event-starts"),
        name=described("option-event-name"),
        repeat=described("option-event-repeat"),
    )
    @app_commands.choices(
        game=choices_of("{}-name", GAMES),
        format=choices_of("choice-{}", FORMATS),
        repeat=choices_of("choice-{}", REPEATS),
    )
    async def create(
        self,
        interaction: discord.Interaction,
        game: str,
        format: str,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        deals: app_commands.Range[int, DEALS[0], DEALS[1]] | None = None,
        starts: str | None = None,
        name: app_commands.Range[str, 1, MOST_NAME_LETTERS] = "",
        repeat: str | None = None,
    ) -> None:
        async with self.router.replying(interaction) as reply:
            if format not in FORMATS or repeat not in (None, *REPEATS):
                raise Refused("unknown-command")
            how_often = next((each for each in REPEATS if each == repeat), None)
            wishes = EventWishes(known_game(game), format, rounds, deals, starts, name, how_often)
            event = await self.organisers.create(reply.caller, wishes)
            await self._announce(reply, event)

    @create.autocomplete("starts")
    async def times(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        reader = await self.readers.of(interaction)
        where = reader.server.time_zone, reader.server_display.words.language
        found = await self.suggestions.of(typed, self.clock.now(), *where)
        day = partial(weekday_name, reader.display.words)
        return [
            app_commands.Choice(
                name=f"{each.pattern} {day(each.reading.local)} {each.reading}".strip(),
                value=str(each),
            )
            for each in found[:MOST_OPTIONS]
        ]

    @event_button("again")
    async def again(self, press: EventPress) -> None:
        event, new = await self.organisers.again(press.caller, await self._event(press))
        if new:
            await self._announce(press.reply, event)
        else:
            await self._my_table(press, await self.entrants.join(press.caller, event))

    @event_button("table")
    async def table(self, press: EventPress) -> None:
        await self._my_table(press, await self._event(press))

    @event_button("join")
    async def join(self, press: EventPress) -> None:
        await self._my_table(
            press, await self.entrants.join(press.caller, await self._event(press))
        )

    @event_button("leave")
    async def leave(self, press: EventPress) -> None:
        event = await self._event(press)
        costly = entering.leaving_may_cost(event, event.number_of(press.caller.id))
        if costly and press.argument != "confirm":
            scene = self.event_publisher.scene(event, press.reply.display)
            await press.reply.private_in_place(leave_question(scene))
        else:
            await self._my_table(press, await self.entrants.leave(press.caller, event))

    @event_button("ready")
    async def ready(self, press: EventPress) -> None:
        event, ready = await self._event(press), press.argument != "off"
        await self._my_table(press, await self.entrants.ready(press.caller, event, ready=ready))

    @event_button("partner")
    async def partner(self, press: EventPress) -> None:
        event, partner = await self._event(press), _person(press) if press.values else None
        await self._my_table(press, await self.entrants.ask_for(press.caller, event, partner))

    @event_button("accept")
    async def accept(self, press: EventPress) -> None:
        event, [asker] = await self._event(press), _numbers(press.argument, 1)
        await self._my_table(press, await self.entrants.accept(press.caller, event, asker))

    @event_button("standings")
    async def standings(self, press: EventPress) -> None:
        scene = self.event_publisher.scene(await self._event(press), press.reply.display)
        await press.reply.private_in_place(standings_page(scene, whole_number(press.argument) or 1))

    @event_button("sheet")
    async def sheet(self, press: EventPress) -> None:
        scene = self.event_publisher.scene(await self._event(press), press.reply.display)
        await press.reply.private(download(event_sheet(scene)))

    @event_button("hush")
    async def hush(self, press: EventPress) -> None:
        event, hushed = await self._event(press), press.argument != "off"
        await self.entrants.hush(press.caller, event, hushed=hushed)
        scene = self.event_publisher.scene(event, press.reply.display)
        await press.reply.private_in_place(pings_notice(scene, hushed=hushed))

    @event_button("begin")
    async def begin(self, press: EventPress) -> None:
        event = await self.organisers.require_in_charge(press.caller, await self._event(press))
        entering.require_open(event)
        if press.argument == "check-in":
            await self._my_table(press, await self.organisers.open_check_in(press.caller, event))
        elif press.argument == "confirm" and event.check_in_at is not None:
            await self._my_table(press, await self.organisers.begin(press.caller, event))
        elif event.plan.starts is not None and not event.begun:
            scene = self.event_publisher.scene(event, press.reply.display)
            await press.reply.private_in_place(organiser.begin_question(scene))
        else:
            await self.organisers.begin(press.caller, event)
            await press.reply.acknowledge()

    @event_button("approve")
    async def approve(self, press: EventPress) -> None:
        await self._done(
            press, await self.organisers.approve(press.caller, await self._event(press))
        )

    @event_button("organise", "person", "fixture")
    async def organise(self, press: EventPress) -> None:
        event = await self.organisers.require_in_charge(press.caller, await self._event(press))
        entering.require_open(event)
        scene = self.event_publisher.scene(event, press.reply.display)
        if press.action == "person" and press.values:
            page = organiser.person_page(scene, entering.entered(event, _person(press).member))
        elif press.action == "fixture":
            one, other = _numbers(",".join(press.values), 2)
            page = organiser.table_page(scene, entering.current_table(event, (one, other)))
        else:
            page = organiser.organiser_page(scene, may_approve=_may_approve(press, event))
        await press.reply.private_in_place(page)

    @event_button("plan", "group", *TERM_MENUS, "clock", "level", *_FORMATS_OPTIONS)
    async def plan(self, press: EventPress) -> None:
        event = await self.organisers.require_in_charge(press.caller, await self._event(press))
        notice, choice = "", chosen(press.action, ",".join(press.values) or press.argument)
        try:
            if press.action not in ("plan", "group"):
                event = await self.organisers.adjust(press.caller, event, press.action, choice)
        except Refused as refusal:
            notice = rules_notice(press.reply.words, refusal)
        scene = self.event_publisher.scene(event, press.reply.display)
        game, settings = event.plan.game, press.caller.place.settings
        group = group_asked(game, press.action, str(choice))
        page = organiser.plan_page(scene, notice, group, settings.saved_for(game))
        await press.reply.private_in_place(page)

    @event_button("add")
    async def add(self, press: EventPress) -> None:
        await self._act(press, entering.add, _person(press))

    @event_button("drop")
    async def drop(self, press: EventPress) -> None:
        [person] = _numbers(press.argument, 1)
        await self._act(press, lambda event, by: entering.drop(event, by, person))

    @event_button("replace")
    async def replace(self, press: EventPress) -> None:
        [old] = _numbers(press.argument, 1)
        await self._act(press, lambda e, by, new: entering.swap(e, by, old, new), _person(press))

    @event_button("replay")
    async def replay(self, press: EventPress) -> None:
        one, other = _numbers(press.argument, 2)
        event = await self.organisers.replay(press.caller, await self._event(press), (one, other))
        await self._done(press, event)

    @event_button("decide")
    async def decide(self, press: EventPress) -> None:
        one, other = _numbers(press.argument, 2)
        winners = [int(*parts_of(f"(-?{NUMBER})", value)) for value in press.values]
        event = await self.organisers.decide(
            press.caller, await self._event(press), (one, other), winners
        )
        await self._done(press, event)

    @event_button("end")
    async def end(self, press: EventPress) -> None:
        event = await self.organisers.require_in_charge(press.caller, await self._event(press))
        if press.argument == "confirm":
            await self._my_table(
                press, await self.organisers.act(press.caller, event, entering.end)
            )
        else:
            scene = self.event_publisher.scene(event, press.reply.display)
            await press.reply.private_in_place(organiser.end_question(scene, press.caller.id))

    async def _announce(self, reply: Reply, event: Event) -> None:
        """Show a new event, and tell its organiser what to check."""
        await self.event_publisher.answer(reply, event)
        if reply.caller.place.access == "doubtful":
            await reply.public(letting_in(self.event_publisher.scene(event), reply.bot_id))
        scene, zone = (
            self.event_publisher.scene(event, reply.display),
            reply.reader.server.time_zone,
        )
        no_thread, unapproved = self.organisers.why_no_threads(event), _lacks_approval(reply, event)
        if page := organiser.creation_notice(scene, zone, no_thread, unapproved=unapproved):
            await reply.private(page)

    async def _event(self, press: EventPress) -> Event:
        event = await self.entrants.find(press.caller, press.event)
        await self.event_publisher.pressed(press.reply, event, press.action)
        return event

    async def _my_table(self, press: EventPress, event: Event) -> None:
        page = my_table(self.event_publisher.scene(event, press.reply.display), press.caller.id)
        await press.reply.private_in_place(page)

    async def _act(self, press: EventPress, act: Decision, *people: Person) -> None:
        await self._done(
            press, await self.organisers.act(press.caller, await self._event(press), act, *people)
        )

    async def _done(self, press: EventPress, event: Event) -> None:
        scene = self.event_publisher.scene(event, press.reply.display)
        await press.reply.private_in_place(
            organiser.organiser_page(
                scene, note_line(scene, event.notes[-1]), may_approve=_may_approve(press, event)
            )
        )


def _lacks_approval(reply: Reply, event: Event) -> bool:
    """Whether the server has a champion's role that this event would not pass on."""
    return reply.caller.place.settings.champion_role is not None and not event.approved


def _may_approve(press: EventPress, event: Event) -> bool:
    return press.caller.manager and _lacks_approval(press.reply, event)


def _numbers(argument: str, count: int) -> list[int]:
    return list(map(int, parts_of(":".join([f"({NUMBER})"] * count), argument)))


def _person(press: EventPress) -> Person:
    if (person := press.reply.chosen_member(press.values)) is None:
        raise Refused("event-not-a-person")
    return Person(*person)


setup = EventCog.setup
