"""The running series of this process. Each has a lock, and a timer that follows its event."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.tasks import Tasks, origin_of
from bot.base.timer import Timer
from bot.events.live import TryLater
from bot.events.registry import Events
from bot.store import Store
from bot.store.database import StoreError
from engine.event.log import Noted
from engine.event.series import course, log
from engine.event.series.course import Step
from engine.event.series.state import Series
from engine.event.state import Crowning, Event, Person

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 60.0


class SeriesPublisher(Protocol):
    """Where series are shown. A method that waits can raise TryLater."""

    def changed(self, series: Series) -> None: ...

    async def remind(self, series: Series, members: Sequence[int]) -> None: ...

    async def announce(self, series: Series) -> None:
        """Say that it has ended, where people will see that."""


class Club(Protocol):
    async def has_left(self, guild: int, member: int) -> bool: ...

    async def pass_role(self, guild: int, members: list[int], *, approved: bool) -> Crowning: ...


@dataclass(frozen=True)
class _Services:
    store: Store
    events: Events
    clock: Clock
    tasks: Tasks
    publisher: SeriesPublisher
    club: Club
    on_done: Callable[[str], object]


class _LiveSeries:
    def __init__(self, series: Series, services: _Services) -> None:
        self.series, self._services = series, services
        self._lock = asyncio.Lock()
        self.timer = Timer(self._work, services.clock, services.tasks, f"Series {series.id}")

    async def change(self, decide: Callable[[Series], Step]) -> None:
        """The only way that a series changes."""
        store, events = self._services.store, self._services.events
        async with self._lock:
            step = decide(self.series)
            series = log.after(step.series, step.entries)
            if not (statements := list(store.series.change(self.series, series, step.entries))):
                return
            if step.event is None:
                await store.database.commit(*statements)
            else:
                await events.succeed(step.event, [*map(Noted, step.notes)], statements)
            self.series = series
            self._services.publisher.changed(series)

    async def change_person(self, member: int, person: Person) -> None:
        def changed(series: Series) -> Step:
            number = series.number_of(member)
            return Step(series if number is None else series.with_person(number, person), [])

        await self.change(changed)

    async def _log(self, entry: log.Entry) -> None:
        await self.change(lambda series: Step(series, [entry]))

    async def _work(self) -> float | None:
        """The timer's work. Returns when to look again."""
        try:
            return await (self._wind_up() if self.series.ending else self._follow())
        except Exception as error:
            passing = isinstance(error, TryLater | StoreError)
            logger.log(
                logging.WARNING if passing else logging.ERROR,
                "Series %s must wait: %s",
                self.series.id,
                error if passing else origin_of(error),
                extra=about(self.series.home.guild),
            )
            return self._services.clock.now() + _RETRY_SECONDS

    async def _follow(self) -> float | None:
        services, guild = self._services, self.series.home.guild
        # One that cannot be read has been logged, and is tried again at the next start.
        if (event := await services.events.find(guild, self.series.current)) is None:
            return None
        await self.change(lambda series: course.follow(series, event))
        now = services.clock.now()
        # After the event's own crowning, so that the role ends with the series' champion.
        if event.crowning:
            left = await services.club.has_left(guild, event.people[event.organiser].member)
            # Read anew, since somebody may have erased their data while Discord answered.
            closed, now = await services.events.find(guild, event.id), services.clock.now()
            if closed is not None:
                await self.change(lambda s: course.move_on(s, closed, now, organiser_left=left))
            return now
        if (due := course.reminder_at(self.series, event)) is None or due > now:
            return due
        await services.publisher.remind(self.series, course.to_remind(self.series, event, now))
        await self._log(log.Reminded())
        return None

    async def _wind_up(self) -> float | None:
        series, club = self.series, self._services.club
        if series.crowning is None:
            members = [series.people[person].member for person in series.champions]
            crowning = await club.pass_role(series.home.guild, members, approved=series.approved)
            await self._log(log.Crowned(crowning))
        if not series.announced:
            await self._services.publisher.announce(self.series)
            await self._log(log.Announced())
        self.timer.stop()
        self._services.on_done(series.id)
        return None


class AllSeries:
    def __init__(
        self, store: Store, events: Events, clock: Clock, publisher: SeriesPublisher, club: Club
    ) -> None:
        self._live: dict[str, _LiveSeries] = {}
        self._services = _Services(store, events, clock, Tasks(), publisher, club, self._live.pop)
        events.followers.append(self._event_changed)
        store.names.followers.append(self._rename)

    def recover(self, series: Series) -> None:
        """Take on a stored series. It stands still until `resume`."""
        self._live[series.id] = _LiveSeries(series, self._services)

    def resume(self) -> None:
        for live in self._live.values():
            self._services.publisher.changed(live.series)
            live.timer.wake()

    async def create(self, event: Event) -> Event:
        """Open an event, and with it the series that it begins, if it repeats."""
        series = course.begun_by(event)
        beside = self._services.store.series.creation(series) if series else []
        event = await self._services.events.create(event, (), beside)
        if series is not None:
            self.recover(series)
            self._event_changed(event)
        return event

    async def find(self, guild: int, series_id: str) -> Series | None:
        """One of a server's series, running or ended."""
        if (live := self._live.get(series_id)) is not None:
            return live.series if live.series.home.guild == guild else None
        return await self._services.store.series.load(guild, series_id)

    async def mute(self, series_id: str, person: Person, *, muted: bool) -> None:
        def decide(series: Series) -> Step:
            known, number = series.knowing(person)
            changes = muted != (number in series.muted)
            return Step(known, [log.Muted(number, muted)]) if changes else Step(series, [])

        if (live := self._live.get(series_id)) is not None:
            await live.change(decide)

    async def forget(self, member: int) -> int:
        """Erase a member, and return how many of another process's series still name them."""
        for live in list(self._live.values()):
            await live.change_person(member, Person(0, ""))
        return await self._services.store.series.erase(member, self._live)

    async def close(self) -> None:
        await self._services.tasks.cancel_all()

    async def _rename(self, guild: int, member: int, name: str) -> None:
        for live in [each for each in self._live.values() if each.series.home.guild == guild]:
            await live.change_person(member, Person(member, name))

    def _event_changed(self, event: Event) -> None:
        if event.edition and (live := self._live.get(event.edition.series)):
            live.timer.wake()
