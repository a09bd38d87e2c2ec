"""One live table: its lock, its committed state, and the timer that does its duties."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks, origin_of
from bot.base.timer import Timer
from bot.store.database import StoreError
from bot.store.tables import TableStore
from bot.tables.answers import Answers
from bot.tables.thinker import Thinker, Thought
from engine.table import clocks, computers, outages, presence
from engine.table.duties import Duty, duties, next_duty, perform
from engine.table.state import Table

log = logging.getLogger(__name__)

Transition: TypeAlias = Callable[[Table, float], Table]
"""Takes the table and the time; returns the next table, or raises Refused."""
Chance: TypeAlias = bool | Literal["out-of-reach"]
"""False gives the seat its clock again. One that can be neither shown its turn nor pinged is
"out-of-reach", which pauses the table.
"""
FairChance: TypeAlias = Callable[[Table, int | None], Awaitable[Chance]]
"""Whether a seat, or with None anybody, could have acted before a deadline that has come."""

RETRY_SECONDS = 6.0
_SLOW_COMMIT_SECONDS = 2.0


@dataclass(frozen=True)
class Services:
    """What all live tables share."""

    store: TableStore
    clock: Clock
    thinker: Thinker
    answers: Answers
    tasks: Tasks
    scheduler: Scheduler
    pace: float
    check: Callable[[Table, Table], None]
    """Raises Refused if a change from one table to the next would break a limit on all tables."""
    on_change: Callable[[Table], None]
    """Called after each commit, before anything else can run."""
    had_a_chance: FairChance
    table_failed: Callable[[Table], None]


class _Ahead(NamedTuple):
    """A computer's move that is worked out, and waits for its pause to end."""

    duty: Duty
    seen: Table
    thought: Thought


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.committing: Table | None = None
        """What it will be, if the commit that is under way succeeds."""
        self._services = services
        self._lock = asyncio.Lock()
        self.timer = Timer(self._do_next_duty, services.clock, services.tasks, f"Table {table.id}")
        self.suspended = False
        self._owed_since: float | None = None
        """When a spell began in which players could not move, until it has been given back."""
        self._retry_at = 0.0
        self._ahead: _Ahead | None = None

    async def change(self, transition: Transition) -> Table:
        """The only way that a table changes. Raises Refused or StoreError, changing nothing."""
        async with self._lock:
            return await self._commit(transition)

    def suspend(self, seconds_ago: float = 0) -> None:
        """Stop the clocks, because nobody can click."""
        self.suspended = True
        self._owe(self._services.clock.now() - seconds_ago)

    def restart(self) -> None:
        """Stop the clocks, and start every turn afresh at `resume`."""
        self.suspend(math.inf)

    def resume(self) -> None:
        self.suspended = False
        self.timer.wake()

    def _owe(self, since: float) -> None:
        self._owed_since = since if self._owed_since is None else min(since, self._owed_since)

    async def _commit(self, transition: Transition) -> Table:
        before, now, since = self.table, self._services.clock.now(), self._owed_since
        after = transition(before if since is None else presence.excuse(before, since, now), now)
        self._services.check(before, after)
        self._owed_since = now if self.suspended else None
        if after is before:
            return after
        self.committing = after
        try:
            self.table = await self._services.store.save(before, after, now)
        except StoreError:
            self._owe(now if since is None else since)
            self._retry_at = self._services.clock.now() + RETRY_SECONDS
            self.timer.wake()
            raise
        finally:
            self.committing = None
        if self._services.clock.now() - now > _SLOW_COMMIT_SECONDS:
            self._owe(now)
        self._services.on_change(self.table)
        self.timer.wake()
        return self.table

    async def _do_next_duty(self) -> float | None:
        """The timer's work. Returns when to look again."""
        try:
            duty = None if self.suspended else next_duty(self.table, self._services.pace)
            if duty is None:
                return None
            due = duty.at if self._owed_since is None else self._retry_at
            if due <= self._services.clock.now():
                await self._attend_to(duty)
            elif duty.kind == "computer" and self._owed_since is None:
                await self._think(duty)
            return due
        except StoreError as error:
            log.warning("The table was not saved: %s", error, extra=self._subject)
            return self._retry_at
        except Exception as error:
            log.error(
                "The table failed, and is left until the next start: %s",
                origin_of(error),
                extra=self._subject,
            )
            self.suspend()
            self._services.table_failed(self.table)
            return None

    @property
    def _subject(self) -> dict[str, str]:
        return about(self.table.guild, self.table.id)

    async def _attend_to(self, duty: Duty) -> None:
        # Chosen before any wait, in which a click may give the outage back.
        if self._owed_since is not None:
            await self._services.scheduler.turn()
            await self.change(lambda table, _: table)
        elif duty.kind == "computer":
            await self._play_for_computers(duty)
        else:
            await self._perform_or_spare(duty)

    async def _perform_or_spare(self, duty: Duty) -> None:
        await self._services.scheduler.turn()
        if self._owed_since is not None:
            return
        if (chance := await self._chance(duty)) is True:
            await self._perform(duty)
        else:
            await self._spare(duty, chance)

    async def _spare(self, duty: Duty, chance: Chance) -> None:
        seen = self.table
        waiting = seen.match.progress.waiting if seen.match and chance else ()
        others = [
            seat
            for seat in waiting
            if seat != duty.seat
            and seen.seats[seat].present
            and await self._services.had_a_chance(seen, seat) == "out-of-reach"
        ]

        def spared(table: Table, now: float) -> Table:
            if chance == "out-of-reach":
                return outages.out_of_reach(table, duty.seat, now, others if table is seen else ())
            if duty.kind == "close":
                return replace(table, closes_at=now + RETRY_SECONDS)
            return clocks.wind(table, duty.seat, now)

        async with self._lock:
            if self._still_due(duty):
                await self._commit(spared)

    async def _chance(self, duty: Duty) -> Chance:
        table = self.table
        if duty.kind == "aside" or (duty.kind == "close" and table.kind.timed):
            return bool(await self._services.had_a_chance(table, None))
        if duty.kind in ("cover", "forfeit") and table.seats[duty.seat].present:
            chance = await self._services.had_a_chance(table, duty.seat)
            return chance if table.kind.waits_for_the_absent else bool(chance)
        return True

    async def _perform(self, duty: Duty) -> None:
        async with self._lock:
            move = ""
            if duty.kind == "cover" and self._still_due(duty):
                # Under the lock, because it builds on what the person has done so far.
                move = await self._services.thinker.cover(self.table, duty.seat)
            run_on = self._services.scheduler.busy
            if self._still_due(duty):
                await self._commit(
                    lambda table, now: perform(table, duty, move, now, run_on=run_on)
                )

    async def _think(self, duty: Duty) -> _Ahead | None:
        """One move; or on a busy bot, which would not show them one by one, a whole run.

        None if the table has moved on while it waited for its turn.
        """
        services = self._services
        if self._ahead is None or self._ahead.duty != duty:
            await services.scheduler.turn()
            if not self._still_due(duty):
                return None
            seen, left, busy = self.table, duty.at - services.clock.now(), services.scheduler.busy
            if (seed := seen.kind.computers_seed) is not None:
                move = await services.answers.move(seen, duty.seat, seed)
                thought = Thought([(duty.seat, move)], "expert", 1.0)
            else:
                thought = await services.thinker.moves(seen, duty, left, run_on=busy)
            self._ahead = _Ahead(duty, seen, thought)
        return self._ahead

    async def _play_for_computers(self, duty: Duty) -> None:
        if (ahead := await self._think(duty)) is None:
            return
        self._ahead, (_, seen, (moves, level, effort)) = None, ahead
        # Answers come back in bunches. This one has waited in the long queue already.
        await self._services.scheduler.turn(urgent=True)

        def make_them(table: Table, now: float) -> Table:
            run = moves if self.table is seen else moves[:1]
            return computers.played(table, run, level, effort, now)

        async with self._lock:
            if self._still_due(duty):
                await self._commit(make_them)

    def _still_due(self, duty: Duty) -> bool:
        """False for a timer that lost its race with a click, or with an outage."""
        return self._owed_since is None and duty in duties(self.table, self._services.pace)
