"""What the board and the panels share: knowing what a message shows, and catching it up."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from bot.clock import Clock
from bot.painter import Painter
from bot.publish.pacer import Pacer
from bot.readers import Readers
from bot.store.tables import TableStore
from bot.tasks import Tasks
from bot.transport import FAILURES, is_passing
from bot.ui.components import Message
from engine.table.state import Table

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 60.0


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


class Mirror(ABC):
    """One task at a time sends the latest state, so changes that pile up cost one request."""

    def __init__(self, table: Table, outlets: Outlets, on_idle: Callable[[], None]) -> None:
        self.table = table
        self._outlets = outlets
        self._on_idle = on_idle
        self._shown: Message | None = None
        self._task: asyncio.Task[None] | None = None
        self._stale = False
        self._answers = 0
        self._writers = 0
        self._crossed = False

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
        if self._crossed:
            self._stale = True
        else:
            self._shown = message

    async def _run(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        try:
            while self._stale and not self._answers:
                self._stale = False
                try:
                    await self._catch_up()
                except FAILURES as error:
                    # Not the error's text: a connection error quotes the URL, and so the token.
                    cause = f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
                    table = self.table
                    log.warning("Table %s in server %s: %s", table.id, table.guild, cause)
                    if not is_passing(error):
                        await self._refused(error)
                        continue
                    self._stale = True
                    await self._outlets.clock.sleep(retry)
                    retry = min(2 * retry, _LONGEST_RETRY_SECONDS)
        finally:
            self._task = None
        self._on_idle()
