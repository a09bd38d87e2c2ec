"""One live event: its lock, its committed state, and the loop that does its duties."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.tasks import Tasks, origin_of
from bot.store.database import Statement, StoreError
from bot.store.events import EventStore
from bot.values.places import NoThread
from engine.event import course, log, results
from engine.event.course import Duty
from engine.event.formats import format_of
from engine.event.log import Entry
from engine.event.state import Chore, Crowning, Event, Note, Person

logger = logging.getLogger(__name__)

Decision: TypeAlias = Callable[..., Sequence[Entry]]
"""Takes the event and the numbers of the people concerned. Raises Refused."""

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 60.0
_LOOK_AT_TABLES_SECONDS = 120.0
# After a spell in which nobody could check in or press Ready.
_GRACE_SECONDS = 120.0


class TryLater(Exception):
    """Discord could not be reached."""


class Stage(Protocol):
    """Where events are shown. A method that waits can raise TryLater."""

    def changed(self, event: Event) -> None: ...

    async def ping(self, event: Event, chore: Chore) -> None: ...


class Runner(Protocol):
    """What an event asks of the rest of the club."""

    def is_reachable(self, event: Event) -> bool: ...

    async def begin(self, event: Event, *, roll_call: bool) -> Decision: ...

    async def open_thread(self, event: Event, fixture: int) -> int | NoThread:
        """Raises TryLater."""

    async def open_table(self, event: Event, fixture: int) -> None:
        """Does nothing for one that is open already."""

    async def close_table(self, event: Event, table_id: str) -> None: ...

    async def is_lost(self, event: Event, table_id: str) -> bool:
        """Whether a table has failed, and so will never end."""

    async def crown(self, event: Event) -> Crowning: ...


@dataclass(frozen=True)
class Services:
    store: EventStore
    clock: Clock
    tasks: Tasks
    pace: float
    stage: Stage
    runner: Runner
    on_done: Callable[[Event], None]


class LiveEvent:
    def __init__(self, event: Event, services: Services) -> None:
        self.event = event
        self._services = services
        self._lock = asyncio.Lock()
        self._loop: asyncio.Task[None] | None = None
        self._asleep = False
        self._not_before = 0.0

    async def change(
        self, decide: Decision, *people: Person, beside: Sequence[Statement] = ()
    ) -> Event:
        """The only way that an event changes. Raises Refused or StoreError, changing nothing."""
        async with self._lock:
            event, numbers = self.event, []
            for person in people:
                event, number = event.knowing(person)
                numbers.append(number)
            # Somebody who has done nothing is not listed.
            entries = decide(event, *numbers)
            return await self._commit(event if entries else self.event, entries, beside)

    async def forget(self, member: int) -> None:
        async with self._lock:
            if (number := self.event.number_of(member)) is not None:
                entered = number in self.event.entrants
                entries = course.departure(self.event, number) if entered else []
                await self._commit(self.event.forgetting(number), entries)

    async def rename(self, person: Person) -> None:
        async with self._lock:
            if self.event.number_of(person.member) is not None:
                await self._commit(self.event.knowing(person)[0], [])

    def allow_time(self) -> None:
        grace = _GRACE_SECONDS * min(self._services.pace, 1)
        self._not_before = self._services.clock.now() + grace

    def wake(self) -> None:
        if self._loop is not None and not self._loop.done():
            if not self._asleep:
                return
            self._loop.cancel()
        self._asleep = False
        self._loop = self._services.tasks.start(self._run(), f"Event {self.event.id}")

    async def _commit(
        self, known: Event, entries: Sequence[Entry], beside: Sequence[Statement] = ()
    ) -> Event:
        event = log.after(known, entries)
        if event is not self.event or beside:
            await self._services.store.save(self.event, event, entries, beside)
            self.event = event
            self._services.stage.changed(event)
            self.wake()
        return event

    async def _run(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while (duty := course.next_duty(self.event, self._services.pace)) or not self.event.closing:
            try:
                await self._attend_to(duty)
                retry = _FIRST_RETRY_SECONDS
            except Exception as error:
                passing = isinstance(error, TryLater | StoreError)
                logger.log(
                    logging.WARNING if passing else logging.ERROR,
                    "Event %s must wait: %s",
                    self.event.id,
                    error if passing else origin_of(error),
                    extra=about(self.event.home.guild),
                )
                await self._services.clock.sleep(retry)
                retry = min(2 * retry, _LONGEST_RETRY_SECONDS)
        self._services.on_done(self.event)

    async def _attend_to(self, duty: Duty | None) -> None:
        event, clock, runner = self.event, self._services.clock, self._services.runner
        due = float("inf") if duty is None else duty.at
        if duty is not None and duty.at and duty.kind in ("begin", "walkover"):
            due = max(due, self._not_before)
        if duty is None or due > clock.now():
            await self._wait_until(due)
        elif duty.at and not runner.is_reachable(event):
            await self._sleep(_FIRST_RETRY_SECONDS)
            self.allow_time()
        elif duty.kind == "chore":
            await self._do(event.chores[0])
        elif duty.kind == "place":
            await self._place(duty.fixture)
        elif duty.kind == "open":
            await runner.open_table(event, duty.fixture)
            await self._at_table(event.table_id(duty.fixture), lambda _, n: [log.Opened(n)])
        elif duty.kind == "crown":
            crowning = await runner.crown(event)
            await self.change(lambda _: [log.Crowned(crowning)])
        elif duty.kind == "begin":
            begin = await runner.begin(event, roll_call=True)
            await self.change(lambda e: [] if e.begun or e.closing else begin(e))
        else:
            await self._perform(duty)

    async def _wait_until(self, moment: float) -> None:
        event, clock = self.event, self._services.clock
        open_tables = [n for n, each in enumerate(event.fixtures) if each.opened and not each.how]
        longest = _LOOK_AT_TABLES_SECONDS if open_tables else float("inf")
        await self._sleep(min(moment - clock.now(), longest))
        for table_id in map(event.table_id, open_tables):
            if await self._services.runner.is_lost(event, table_id):
                await self._at_table(table_id, lambda e, n: results.table_lost(e, n, clock.now()))

    async def _sleep(self, seconds: float) -> None:
        self._asleep = True
        await self._services.clock.sleep(seconds)
        self._asleep = False

    async def _perform(self, duty: Duty) -> None:
        # Under the lock, so that nobody joins between a round's seating and its being stored.
        async with self._lock:
            if course.next_duty(self.event, self._services.pace) == duty:
                now = self._services.clock.now()
                entries = await asyncio.to_thread(course.perform, self.event, duty, now)
                await self._commit(self.event, entries)

    async def _do(self, chore: Chore) -> None:
        if chore.kind == "close":
            await self._services.runner.close_table(self.event, chore.table)
        elif chore.kind == "off" or not self.event.closing:
            await self._services.stage.ping(self.event, chore)
        await self.change(lambda _: [log.ChoreDone()])

    async def _place(self, number: int) -> None:
        before = self.event
        # One refusal answers for the whole round.
        refused = any(fixture.channel == before.home.channel for fixture in before.fixtures)
        thread = None if refused else await self._services.runner.open_thread(before, number)
        told = [log.Noted(Note("no-threads", why=thread))] if isinstance(thread, str) else []

        def place(event: Event) -> list[Entry]:
            fixture = event.fixtures[number]
            if event.closing or fixture.how or event.table_id(number) != before.table_id(number):
                return []
            seated = event.seating(fixture)
            channel = thread if isinstance(thread, int) else event.home.channel
            due = set(seated) - {None} and not format_of(event).is_waiting(fixture)
            return [log.Placed(number, channel, seated), *told] if due else []

        await self.change(place)

    async def _at_table(self, table_id: str, decide: Callable[[Event, int], list[Entry]]) -> None:
        """Unless the table has been decided or replaced meanwhile."""
        await self.change(
            lambda e: [] if (n := results.fixture_at(e, table_id)) is None else decide(e, n)
        )
