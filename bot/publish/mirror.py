"""What the board and the panels share: knowing what a message shows, and catching it up."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord
import orjson

from bot.discord_io.pacer import Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.discord_io.transport import FAILURES, cause_of, is_passing
from bot.hosting.load import Load
from bot.hosting.logs import about
from bot.hosting.tasks import Tasks, origin_of
from bot.store.tables import TableStore
from bot.tables.clock import Clock
from bot.ui.kit.components import Message
from engine.table.state import Outage, Table

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 8.0


@dataclass(frozen=True)
class Outlets:
    """What all mirrors share."""

    client: discord.Client
    store: TableStore
    clock: Clock
    pacer: Pacer
    tasks: Tasks
    readers: Readers
    painter: Painter
    load: Load
    cut_off: Callable[[Table, Outage | None], Awaitable[None]]
    """Pauses a table for an outage, or with None closes one whose channel is gone."""


class Mirror(ABC):
    """One task at a time sends the latest state, so changes that pile up cost one request."""

    def __init__(self, table: Table, outlets: Outlets, on_idle: Callable[[], None]) -> None:
        self.table = table
        self._outlets = outlets
        self._on_idle = on_idle
        self._shown: int | None = None
        self._task: asyncio.Task[None] | None = None
        self._stale = False
        self._answers = 0
        self._writers = 0
        self._crossed = False
        self.failing = False
        """Whether Discord is failing to take the latest state."""

    @property
    def idle(self) -> bool:
        return self._task is None and not self._answers

    def wake(self) -> None:
        self._stale = True
        if self.idle:
            self._task = self._outlets.tasks.start(self._run(), f"Showing table {self.table.id}")

    @abstractmethod
    async def _catch_up(self) -> None:
        """Make the requests that bring Discord level with `self.table`."""

    @abstractmethod
    async def _refused(self, error: BaseException) -> None:
        """Deal with a failure that trying again would not mend."""

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Hold back while the answer to a click updates this message, which is faster."""
        self._answers += 1
        try:
            yield
        finally:
            self._answers -= 1
            self.wake()

    @contextmanager
    def _writing(self, message: Message) -> Iterator[None]:
        # When two writes overlap there is no telling which landed last, so both are doubted.
        self._crossed = self._writers > 0
        self._writers += 1
        self._shown = None
        try:
            yield
        finally:
            self._writers -= 1
        self.failing = False
        if self._crossed:
            self._stale = True
        else:
            self._shown = _fingerprint(message)

    def _shows(self, message: Message) -> bool:
        return _fingerprint(message) == self._shown

    async def _painted(self, message: Message) -> Message:
        return await self._outlets.painter.finished(message)

    async def _run(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        try:
            while self._stale and not self._answers:
                await self._outlets.load.turn()
                if self._answers:
                    break
                self._stale = False
                try:
                    await self._catch_up()
                    self.failing = False
                except FAILURES as error:
                    if not self.failing:
                        self._log(logging.WARNING, cause_of(error))
                    self.failing = is_passing(error)
                    if not self.failing:
                        await self._refused(error)
                        continue
                    self._stale = True
                    await self._outlets.clock.sleep(retry)
                    retry = min(2 * retry, _LONGEST_RETRY_SECONDS)
        except Exception as error:
            self._log(logging.ERROR, origin_of(error))
        finally:
            self._task = None
        self._on_idle()

    def _log(self, level: int, cause: str) -> None:
        kind, table = type(self).__name__.lower(), self.table
        log.log(level, "A %s was not shown: %s", kind, cause, extra=about(table.guild, table.id))


def computers_are_moving(table: Table) -> bool:
    """Whether the next move is one that no person makes, nor waits to read."""
    if table.match is None or table.ending is not None or table.paused:
        return False
    progress = table.match.progress
    if progress.automatic is not None:
        return progress.automatic.seat is not None
    return not any(table.seats[seat].present for seat in progress.waiting)


def _fingerprint(message: Message) -> int:
    """Kept in place of the message, whose hundreds of parts every collection would walk."""
    return hash((orjson.dumps(message.components), message.content, repr(message.files)))
