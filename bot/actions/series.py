"""Organising a series, looking at its table, and opening its final."""

from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.actions.events import OrganiserActions, person_of
from bot.actions.starts import Start, zone_for
from bot.base.clock import Clock
from bot.events.registry import Events
from bot.events.series import AllSeries
from engine.errors import Refused
from engine.event.series import course, organising
from engine.event.series.state import Series
from engine.event.state import Event
from engine.shuffle import id_from


@dataclass
class SeriesActions:
    series: AllSeries
    events: Events
    organisers: OrganiserActions
    clock: Clock

    async def find(self, caller: Caller, series_id: str) -> Series:
        if (series := await self.series.find(caller.guild, series_id)) is None:
            raise Refused("unknown-event")
        return series

    async def mute(self, caller: Caller, series: Series, *, muted: bool) -> None:
        await self.series.mute(series.id, person_of(caller), muted=muted)

    async def move_all(self, caller: Caller, event: Event, start: Start) -> Event:
        """Move this event and all to come. The repeat stays, unless the start gives another."""
        old = organising.edition_of(event).schedule
        zone, now = zone_for(event, caller.place.settings.time_zone), self.clock.now
        schedule = start.schedule(None, zone) or old.moved_to(start.moment, start.zone_in(zone))
        return await self.organisers.act(
            caller, event, lambda e, by: organising.move_all(e, by, schedule, now())
        )

    async def final(self, caller: Caller, series: Series) -> tuple[Event, bool]:
        """The knockout for its top eight, and whether this press opened it."""
        event_id = f"{series.id}:final"
        # Only one that came to nothing can be opened again.
        while final := await self.events.find(caller.guild, event_id := id_from(event_id)):
            if not final.closing or final.winners:
                return final, False
        await self._require_in_charge(caller, series)
        opening = course.final_of(series, event_id, person_of(caller), self.clock.now())
        return await self.events.create(*opening), True

    async def _require_in_charge(self, caller: Caller, series: Series) -> None:
        """A finalist stands in for an organiser who has left the server."""
        organiser = series.people[series.organiser].member
        if caller.manager or caller.id == organiser:
            return
        finalist = any(person.member == caller.id for person in course.finalists(series))
        if not (finalist and await self.organisers.runner.has_left(caller.guild, organiser)):
            raise Refused("event-not-organiser")
