"""One live event: its lock, its committed state, and the timer that does its duties."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.tasks import Tasks, origin_of
from bot.base.timer import Timer
from bot.store.database import Statement, StoreError
from bot.store.events import EventStore
from bot.tables.registry import new_seed
from bot.values.places import NoThread
from engine.event import course, downtime, log, results
from engine.event.course import Duty
from engine.event.formats import format_of
from engine.event.log import Entry
from engine.event.state import Chore, Crowning, Event, Note, Person
from engine.table.state import Table

logger = logging.getLogger(__name__)

Decision: TypeAlias = Callable[..., Sequence[Entry]]
"""Takes the event and the numbers of the people concerned. Raises Refused."""

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2.0, 60.0
_LOOK_AT_TABLES_SECONDS = 120.0
_LONGEST_WAIT_FOR_DISCORD_SECONDS = 300.0
# After a spell in which nobody could check in or press Ready.
_GRACE_SECONDS = 120.0


class TryLater(Exception):
    """Discord could not be reached."""


class Publisher(Protocol):
    """Where events are shown. A method that waits can raise TryLater."""

    def changed(self, event: Event) -> None: ...

    async def ping(self, event: Event, chore: Chore) -> int | None:
        """Returns the message's id, unless Discord refused it."""

    async def settle_request(self, event: Event, asker: int, asked: int) -> None:
        """Take Accept off a request for a partner."""


class Runner(Protocol):
    """What an event asks of the rest of the club."""

    def is_reachable(self, event: Event) -> bool: ...

    async def begin(self, event: Event, *, roll_call: bool) -> Decision: ...

    async def open_thread(self, event: Event, fixture: int) -> int | NoThread:
        """Raises TryLater."""

    async def keep_thread(self, thread: int) -> None:
        """Keep a thread listed for another week. Raises TryLater."""

    async def open_table(self, event: Event, fixture: int) -> None:
        """Does nothing for one that is open already."""

    async def close_table(self, event: Event, table_id: str, *, even_underway: bool) -> None: ...

    async def is_live(self, event: Event, table_id: str) -> bool: ...

    def is_in_play(self, table: Table) -> bool:
        """Whether any open table has this one's cards."""

    async def is_lost(self, event: Event, table_id: str) -> bool:
        """Whether a table has failed, and so will never end."""

    async def crown(self, event: Event) -> Crowning: ...


@dataclass(frozen=True)
class Services:
    store: EventStore
    clock: Clock
    tasks: Tasks
    pace: float
    publisher: Publisher
    runner: Runner
    on_change: Callable[[Event], None]
    on_done: Callable[[Event], None]


class LiveEvent:
    def __init__(self, event: Event, services: Services, *, recovered: bool = False) -> None:
        self.event = event
        self._services = services
        self._lock = asyncio.Lock()
        self.timer = Timer(self._do_next_duty, services.clock, services.tasks, f"Event {event.id}")
        self._failures = 0
        self._retry_at = 0.0
        self._look_at = services.clock.now() + _LOOK_AT_TABLES_SECONDS
        """When next to look for a table that has failed."""
        self._not_before = 0.0
        self._served_at = None if recovered else event.created
        """When people could last press its buttons, as far as is stored; None until read."""
        self._down_since = services.clock.now() if recovered else None
        """When an outage was noticed that has yet to be given back."""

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

    async def _commit(
        self, known: Event, entries: Sequence[Entry], beside: Sequence[Statement] = ()
    ) -> Event:
        event = log.after(known, entries)
        if event is not self.event or beside:
            await self._services.store.save(self.event, event, entries, beside)
        if event is not self.event:
            self.event = event
            self._services.on_change(event)
            self.timer.wake()
        return event

    async def _do_next_duty(self) -> float | None:
        """The timer's work. Returns when to look again."""
        duty, clock = course.next_duty(self.event, self._services.pace), self._services.clock
        if duty is None and self.event.closing:
            self._services.on_done(self.event)
            return None
        if self._retry_at > clock.now():
            return self._retry_at
        try:
            again = await self._attend_to(duty)
        except Exception as error:
            passing = isinstance(error, TryLater | StoreError)
            logger.log(
                logging.WARNING if passing else logging.ERROR,
                "Event %s must wait: %s",
                self.event.id,
                error if passing else origin_of(error),
                extra=about(self.event.home.guild),
            )
            pause = min(_FIRST_RETRY_SECONDS * 2 ** min(self._failures, 10), _LONGEST_RETRY_SECONDS)
            self._failures += 1
            self._retry_at = again = clock.now() + pause
        else:
            self._failures = 0
        return again

    async def _attend_to(self, duty: Duty | None) -> float | None:
        now, before = self._services.clock.now(), self.event
        counting = downtime.counting_since(before) is not None
        timed = counting or (duty is not None and 0 < duty.at <= now)
        if timed and not self._services.runner.is_reachable(before):
            self.allow_time()
            self._down_since = self._down_since or now
            pause = max(_FIRST_RETRY_SECONDS, (now - self._down_since) / 10)
            return now + min(pause, _LONGEST_WAIT_FOR_DISCORD_SECONDS)
        if counting:
            await self._account_for_time(now)
        self._down_since = None
        if course.overtaken(self.event, now):
            await self.change(lambda event: course.overtaken(event, now))
        if self.event is not before:
            return now
        due = math.inf if duty is None else duty.at
        if duty is not None and duty.at and duty.kind in ("begin", "walkover"):
            due = max(due, self._not_before)
        if duty is None or due > now:
            due = min(due, await self._look_at_tables())
            due = min(due, now + downtime.precision(before)) if counting else due
            return None if due == math.inf else due
        await self._carry_out(duty)
        return now

    async def _account_for_time(self, now: float) -> None:
        """Give back an outage that is over, and note that the event is being served."""
        event, store = self.event, self._services.store
        if self._served_at is None:
            self._served_at = await store.served_at(event.id) or course.overdue_since(event, now)
        since = self._served_at
        if now - since < downtime.SHORTEST_SECONDS:
            return
        # A host that slept saw no outage, but its timer is late.
        slept = now - since > 2 * downtime.precision(event)
        lost = slept or self._down_since is not None
        await self.change(
            lambda event: downtime.give_back(event, since, now) if lost else [],
            beside=[store.served(event.id, now)],
        )
        self._served_at = now

    async def _carry_out(self, duty: Duty) -> None:
        event, runner = self.event, self._services.runner
        if duty.kind == "chore":
            await self._do(event.chores[0])
        elif duty.kind == "settle-request":
            asker, asked = course.settled_requests(event)[0]
            await self._services.publisher.settle_request(event, asker, asked)
            await self._log(log.RequestShown(asker, asked, None))
        elif duty.kind == "thread":
            await self._open_thread(duty.fixture)
        elif duty.kind == "keep-threads":
            for thread in event.threads:
                await runner.keep_thread(thread)
            await self._log(log.ThreadsKept(self._services.clock.now()))
        elif duty.kind == "place":
            await self._place(duty.fixture)
        elif duty.kind == "open":
            await runner.open_table(event, duty.fixture)
            await self._at_table(event.table_id(duty.fixture), lambda _, n: [log.Opened(n)])
        elif duty.kind == "crown":
            crowning = await runner.crown(event)
            await self._log(log.Crowned(crowning))
        elif duty.kind == "begin":
            begin = await runner.begin(event, roll_call=True)
            # One that was moved meanwhile has no check-in.
            await self.change(
                lambda e: [] if e.begun or e.closing or e.check_in_at is None else begin(e)
            )
        else:
            await self._perform(duty)

    async def _look_at_tables(self) -> float:
        """Have any table that failed played again. Returns when to look next."""
        event, clock = self.event, self._services.clock
        open_tables = [n for n, each in enumerate(event.fixtures) if each.opened and not each.how]
        if clock.now() >= self._look_at:
            self._look_at = clock.now() + _LOOK_AT_TABLES_SECONDS
            for table_id in map(event.table_id, open_tables):
                if await self._services.runner.is_lost(event, table_id):
                    await self._at_table(
                        table_id, lambda e, n: results.table_lost(e, n, clock.now())
                    )
            for table_id in event.plays_on:
                if not await self._services.runner.is_live(event, table_id):
                    await self._log(log.PlayedOut(table_id, clock.now()))
        return self._look_at if open_tables or event.plays_on else math.inf

    async def _perform(self, duty: Duty) -> None:
        # Under the lock, so that nobody joins between a round's seating and its being stored.
        async with self._lock:
            if course.next_duty(self.event, self._services.pace) == duty:
                now = self._services.clock.now()
                entries = await asyncio.to_thread(course.perform, self.event, duty, now, new_seed())
                await self._commit(self.event, entries)

    async def _log(self, *entries: Entry) -> None:
        await self.change(lambda _: entries)

    async def _do(self, chore: Chore) -> None:
        event, runner, outcome = self.event, self._services.runner, list[Entry]()
        if chore.kind in ("void", "release"):
            await runner.close_table(event, chore.table, even_underway=chore.kind == "void")
            if await runner.is_live(event, chore.table):
                told = log.Noted(Note("plays-on", chore.people))
                outcome += [log.PlaysOn(chore.table, chore.people), told]
        elif course.is_worth_a_ping(event, chore):
            message = await self._services.publisher.ping(event, chore)
            if chore.kind == "request":
                outcome.append(log.RequestShown(chore.people[0], chore.people[1], message))
        await self._log(log.ChoreDone(), *outcome)

    async def _open_thread(self, number: int) -> None:
        """Give a league's table its place to agree on a time."""
        before = self.event
        thread = await self._services.runner.open_thread(before, number)

        def opened(event: Event) -> list[Entry]:
            if event.closing or event.table_id(number) != before.table_id(number):
                return []
            if isinstance(thread, int):
                return [log.ThreadOpened((number,), thread)]
            # One refusal answers for the whole round.
            rest = (n for n, f in enumerate(event.fixtures) if not (f.thread or f.channel or f.how))
            told = log.Noted(Note("no-threads", why=thread))
            return [log.ThreadOpened(tuple(rest), event.home.channel), told]

        await self.change(opened)

    async def _place(self, number: int) -> None:
        before = self.event
        thread: int | NoThread | None = before.fixtures[number].thread
        # One refusal answers for the whole round.
        refused = any(fixture.channel == before.home.channel for fixture in before.fixtures)
        if thread is None and not refused:
            thread = await self._services.runner.open_thread(before, number)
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
