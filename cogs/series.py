"""A series' buttons: its table, its pings and its final, and what its organiser may do."""

from bot.actions.events import EntrantActions, OrganiserActions
from bot.actions.series import SeriesActions
from bot.discord_io.reply import Reply
from bot.publish.events import EventPublisher
from bot.routing.cog import FourhandCog, event_button, page_button
from bot.routing.router import EventPress
from bot.ui.events import scheduling, series
from bot.ui.events.entrant import my_table
from bot.ui.events.public import note_line
from bot.ui.events.scene import EventScene
from bot.ui.events.series import SeriesScene
from bot.ui.kit.ids import NUMBER, TABLE, parts_of
from bot.ui.kit.sheets import download
from engine.event import planning
from engine.event.series import course, organising
from engine.event.state import Event


class SeriesCog(FourhandCog):
    entrants: EntrantActions
    organisers: OrganiserActions
    series_actions: SeriesActions
    event_publisher: EventPublisher

    @page_button("series")
    async def table(self, reply: Reply, argument: str) -> None:
        series_id, page = parts_of(f"({TABLE}):({NUMBER})", argument)
        page_shown = series.table_page(await self._scene(reply, series_id), int(page))
        await reply.private_in_place(page_shown)

    @page_button("series-sheet")
    async def sheet(self, reply: Reply, argument: str) -> None:
        await reply.private(download(series.series_sheet(await self._scene(reply, argument))))

    @page_button("series-pings")
    async def pings(self, reply: Reply, argument: str) -> None:
        series_id, state = parts_of(f"({TABLE}):(on|off)", argument)
        scene, muted = await self._scene(reply, series_id), state == "off"
        await self.series_actions.mute(reply.caller, scene.series, muted=muted)
        await reply.private_in_place(series.pings_notice(scene, muted=muted))

    @page_button("series-final")
    async def final(self, reply: Reply, argument: str) -> None:
        scene = await self._scene(reply, argument)
        event, new = await self.series_actions.final(reply.caller, scene.series)
        if new:
            await self.event_publisher.answer(reply, event)
        else:
            await self._my_table(reply, event)

    @event_button("series")
    async def organise(self, press: EventPress) -> None:
        await press.reply.private_in_place(scheduling.series_page(await self._organised(press)))

    @event_button("count")
    async def count(self, press: EventPress) -> None:
        count = int(*parts_of(f"({NUMBER})", ",".join(press.values))) or None
        event = await self.organisers.act(
            press.caller, await self._event(press), lambda e, by: organising.set_count(e, by, count)
        )
        scene = self.event_publisher.scene(event, press.reply.display)
        page = scheduling.series_page(scene, note_line(scene, event.notes[-1]))
        await press.reply.private_in_place(page)

    @event_button("skip")
    async def skip(self, press: EventPress) -> None:
        scene = await self._organised(press)
        planning.require_not_begun(scene.event)
        if press.argument == "confirm":
            skipped = await self.organisers.act(press.caller, scene.event, organising.skip)
            await self._my_table(press.reply, skipped)
        else:
            await press.reply.private_in_place(scheduling.skip_question(scene))

    @event_button("end-series")
    async def end(self, press: EventPress) -> None:
        scene = await self._organised(press)
        if press.argument != "confirm":
            whole = await self._scene(press.reply, organising.edition_of(scene.event).series)
            champions = [whole.names[p] for p in course.leaders(whole.series, press.caller.id)]
            await press.reply.private_in_place(scheduling.end_question(scene, champions))
            return
        event = await self.organisers.act(press.caller, scene.event, organising.end)
        if event.closing:
            await self._my_table(press.reply, event)
        else:
            scene = self.event_publisher.scene(event, press.reply.display)
            page = scheduling.series_page(scene, note_line(scene, event.notes[-1]))
            await press.reply.private_in_place(page)

    async def _scene(self, reply: Reply, series_id: str) -> SeriesScene:
        found = await self.series_actions.find(reply.caller, *parts_of(f"({TABLE})", series_id))
        return SeriesScene(found, reply.words)

    async def _event(self, press: EventPress) -> Event:
        return await self.entrants.find(press.caller, press.event)

    async def _organised(self, press: EventPress) -> EventScene:
        event = await self.organisers.require_in_charge(press.caller, await self._event(press))
        organising.edition_of(event)
        return self.event_publisher.scene(event, press.reply.display)

    async def _my_table(self, reply: Reply, event: Event) -> None:
        scene = self.event_publisher.scene(event, reply.display)
        await reply.private_in_place(my_table(scene, reply.caller.id))


setup = SeriesCog.setup
