"""One live table: its lock, its committed state, and the timer that does its duties."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.clock import Clock
from bot.store.database import StoreError
from bot.store.tables import TableStore
from bot.tables.thinker import Thinker
from bot.tasks import Tasks
from engine.table import presence
from engine.table.duties import Duty, duties, next_duty, perform
from engine.table.state import Table

log = logging.getLogger(__name__)

Transition: TypeAlias = Callable[[Table, float], Table]
"""Takes the table and the time; returns the next table, or raises Refused."""

_RETRY_SECONDS = 6.0


@dataclass(frozen=True)
class Services:
    """What all live tables share."""

    store: TableStore
    clock: Clock
    thinker: Thinker
    tasks: Tasks
    pace: float
    on_change: Callable[[Table], None]
    """Called after each commit, before anything else can run."""


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self._services = services
        self._lock = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None
        self._asleep = False
        self._suspended = False
        self._owed_time = False
        """Whether players have had a spell in which they could not move."""

    async def change(self, transition: Transition) -> Table:
        """The only way that a table changes. Raises Refused or StoreError, changing nothing."""
        async with self._lock:
            return await self._commit(transition)

    def suspend(self) -> None:
        """Stop the clocks, because nobody can click."""
        self._suspended = self._owed_time = True

    def resume(self) -> None:
        self._suspended = False
        self._wake()

    async def _commit(self, transition: Transition) -> Table:
        before, now = self.table, self._services.clock.now()
        repaying = self._owed_time and not self._suspended
        after = transition(presence.afresh(before, now) if self._owed_time else before, now)
        if after is not before:
            try:
                after = await self._services.store.save(before, after, now)
            except StoreError:
                self._owed_time = True
                raise
            self.table = after
            self._services.on_change(after)
            self._wake()
        if repaying and not self._suspended:
            self._owed_time = False
        return after

    def _wake(self) -> None:
        if self._timer is not None and not self._timer.done():
            if not self._asleep:
                # Never cancelled at work, where it could be mid-commit. It looks again after.
                return
            self._timer.cancel()
        self._asleep = False
        self._timer = self._services.tasks.start(self._keep_time(), f"Table {self.table.id}")

    async def _keep_time(self) -> None:
        while not self._suspended and (duty := next_duty(self.table, self._services.pace)):
            wait = duty.at - self._services.clock.now()
            try:
                if self._owed_time:
                    await self.change(lambda table, _: table)
                elif wait > 0:
                    await self._sleep(wait)
                else:
                    await self._perform(duty)
            except StoreError as error:
                table = self.table
                log.warning("Table %s in server %s was not saved: %s", table.id, table.guild, error)
                await self._sleep(_RETRY_SECONDS)

    async def _sleep(self, seconds: float) -> None:
        self._asleep = True
        await self._services.clock.sleep(seconds)
        self._asleep = False

    async def _perform(self, duty: Duty) -> None:
        think = self._services.thinker.move
        move = await think(self.table, duty) if duty.kind == "computer" else ""
        async with self._lock:
            if duty.kind == "cover" and self._still_due(duty):
                # Under the lock, because it builds on what the person has done so far.
                move = await think(self.table, duty)
            if self._still_due(duty):
                await self._commit(lambda table, now: perform(table, duty, move, now))

    def _still_due(self, duty: Duty) -> bool:
        """False for a timer that lost its race with a click, or with an outage."""
        return not self._owed_time and duty in duties(self.table, self._services.pace)
