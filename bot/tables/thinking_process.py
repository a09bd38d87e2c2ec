"""Keeps a child process thinking: one that ends or hangs is replaced, and its jobs done again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.tables import child
from bot.tables.child import Child, ChildGone, TimeLimit
from bot.tables.lanes import Lane

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

MORE_TIME = 4
"""How many times as long a second try may take: the first may only have been slow."""
_STARTS = 3


class NotRunning(Exception):
    """There is no process, and none on its way."""


class ThinkingProcess:
    """Whichever child is doing the thinking now."""

    def __init__(self, width: int = 1) -> None:
        self._width = width
        self._child: Child | None = None
        self._not_starting = asyncio.Event()
        self._not_starting.set()

    async def keep_running(self, prepare: Callable[[Child, TimeLimit], Awaitable[None]]) -> None:
        """Start one child after another, until several in a row are lost during `prepare`."""
        failed = 0
        try:
            while failed < _STARTS:
                self._not_starting.clear()
                limit = child.COMPILING_LIMIT.times(MORE_TIME**failed)
                failed += 1
                try:
                    async with child.started(width=self._width) as self._child:
                        self._not_starting.set()
                        try:
                            await prepare(self._child, limit)
                            failed = 0
                            why = await self._child.until_gone()
                        finally:
                            self._not_starting.clear()
                except (ChildGone, OSError) as error:
                    why = str(error)
                then = "starting another" if failed < _STARTS else "giving up"
                log.warning("The computer players' process is gone (%s): %s", why, then)
        finally:
            self._child = None
            self._not_starting.set()

    async def run(self, lane: Lane, work: Callable[[], Answer], limit: TimeLimit) -> Answer:
        """`Child.run`, again if the child is lost. Also raises NotRunning.

        Raises ChildGone only for a job that may have stopped two children, so it stops no third.
        """
        suspected, allowed = False, limit
        while True:
            await self._not_starting.wait()
            if (current := self._child) is None:
                raise NotRunning
            try:
                return await current.run(lane, work, allowed)
            except ChildGone as gone:
                if gone.suspect and suspected:
                    raise
                suspected, allowed = suspected or gone.suspect, limit.times(MORE_TIME)
                if current is self._child:
                    self._not_starting.clear()
