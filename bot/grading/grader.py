"""The one place where a deal is graded: from the stored queue, or sooner for somebody who asks."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks, origin_of
from bot.base.timer import Timer
from bot.store import Store
from bot.store.database import StoreError
from bot.store.grades import Due
from bot.tables.live import RETRY_SECONDS
from bot.tables.thinker import Thinker
from bot.values.shards import Shards
from engine.grading.deals import GradedDeal, grade_deal
from engine.grading.form import Grade, grade_of
from engine.table.state import Move, Table

log = logging.getLogger(__name__)

_START = Due(-1, "", 0)
_MOST_AWAITED = 64
"""Tables that have just ended go first. Past so many, the oldest take their turn in the queue."""


class Grader:
    """The queue is in the database, so a backlog takes no memory and outlasts a restart."""

    def __init__(
        self,
        store: Store,
        thinker: Thinker,
        scheduler: Scheduler,
        clock: Clock,
        shards: Shards,
        on_graded: Callable[[Table], None],
    ) -> None:
        """`on_graded` is told of an ended table that has nothing left to grade."""
        self._store, self._thinker, self._scheduler = store, thinker, scheduler
        self._clock, self._shards, self._on_graded = clock, shards, on_graded
        self._tasks = Tasks()
        self._timer = Timer(self._work, clock, self._tasks, "Grading")
        self._awaited: deque[Due] = deque(maxlen=_MOST_AWAITED)
        self._last = _START
        self._look_again = False
        """Whether a deal may have been queued behind `_last`."""
        self._underway: dict[tuple[str, int, int], asyncio.Event] = {}

    @property
    def has_time(self) -> bool:
        """Whether clicks and computers' moves leave any."""
        return not (self._scheduler.busy or self._thinker.is_pressed)

    def resume(self) -> None:
        self._timer.wake()

    def changed(self, table: Table) -> None:
        """Note a table's change, which may have queued a deal."""
        if table.match is None or not table.is_graded:
            return
        progress = table.match.progress
        if table.ending is not None:
            self._awaited.append(Due(0, table.id, table.guild))
        elif progress.deals_scored < progress.deal:
            return
        self._look_again = True
        self._timer.wake()

    async def deals(self, table: Table, seat: int, deals: Sequence[int]) -> dict[int, GradedDeal]:
        """A seat's grades, with any that are missing worked out now. Raises Refused."""
        grades = self._store.grades
        known = await grades.at_table(table.id, seat)
        if missing := [deal for deal in deals if deal not in known]:
            moves = await self._store.tables.moves(table.id)
            for deal in missing:
                await grades.queue(table, seat, deal)
                await self._grade(table, moves, seat, deal, awaited=True)
            known = await grades.at_table(table.id, seat)
            self.changed(table)
        return {deal: known[deal] for deal in deals if deal in known}

    async def known(self, table: Table, seat: int) -> Grade | None:
        """A seat's grade for an ended table, if that has been worked out."""
        grades = self._store.grades
        if any(seat == due for due, _ in await grades.due_at(table.id)):
            return None
        return grade_of([*(await grades.at_table(table.id, seat)).values()])

    async def close(self) -> None:
        self._timer.stop()
        await self._tasks.cancel_all()

    async def _work(self) -> float | None:
        """The timer's work: one table's deals. Returns when to look again."""
        try:
            if not self.has_time:
                done = False
            elif (due := await self._next()) is None:
                return None
            else:
                done = await self._grade_table(due)
        except StoreError as error:
            log.warning("Grading must wait: %s", error)
            done = False
        self._look_again |= not done
        return self._clock.now() + (0 if done else RETRY_SECONDS)

    async def _next(self) -> Due | None:
        if self._awaited:
            return self._awaited.pop()
        while True:
            for due in (some := await self._store.grades.due_after(self._last)):
                self._last = due
                if self._shards.owns(due.guild):
                    return due
            if not some:
                self._last, again, self._look_again = _START, self._look_again, False
                if not again:
                    return None

    async def _grade_table(self, due: Due) -> bool:
        """Grade a table's queued deals. Returns False if it had to stop short."""
        store = self._store
        left = await store.grades.due_at(due.table)
        table = await store.tables.load(due.guild, due.table, replay=False)
        moves = await store.tables.moves(due.table) if left else []
        for seat, deal in left:
            if table is None:
                await store.grades.give_up(due.table, seat, deal)
                continue
            if not (self.has_time and self._thinker.has_expert(table.engine)):
                self._awaited.extend([due] if table.ending else [])
                return False
            try:
                await self._grade(table, moves, seat, deal, awaited=False)
            except StoreError:
                raise
            except Exception as error:
                subject = about(table.guild, table.id)
                log.error("A deal could not be graded: %s", origin_of(error), extra=subject)
                await store.grades.give_up(table.id, seat, deal)
        if table is not None and table.ending is not None:
            self._on_graded(table)
        return True

    async def _grade(
        self, table: Table, moves: Sequence[Move], seat: int, deal: int, *, awaited: bool
    ) -> None:
        """Grade a deal unless that has been done, or is being done for somebody else."""
        key = table.id, seat, deal
        while (other := self._underway.get(key)) is not None:
            await other.wait()
        ended = self._underway[key] = asyncio.Event()
        try:
            if deal not in await self._store.grades.at_table(table.id, seat):
                work = partial(grade_deal, replace(table, match=None), moves, seat, deal)
                think = self._thinker.for_review if awaited else self._thinker.in_background
                await self._store.grades.keep(*key, *await think(table.engine, work))
        finally:
            del self._underway[key]
            ended.set()
