"""Sharing one event loop so that clicks come first, however many tables there are."""

import asyncio
import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LOOK_EVERY_SECONDS = 1.0
# Shares of a core, for the loop's thread. They are far apart because being busy saves work.
_BUSY_ABOVE, _CALM_BELOW = 0.6, 0.25
_LONGEST_BACKLOG_SECONDS = 1.0
# In the loop's own processor time, so that waiting for another thread does not count as work.
_EMPTY_PASS_SECONDS = 0.0001
_EMPTY_PASSES_IN_A_LULL, _MOST_PASSES_WITHOUT_A_JOB = 2, 40
_WAITING_FOR_ONE_MORE, _MOST_AT_ONCE = 32, 32
_SWITCH_THREADS_SECONDS = 0.00005
_BETWEEN_YOUNG_SECONDS = 0.1
_YOUNG_AT_MOST = 10_000
_BETWEEN_FULL_SECONDS, _BETWEEN_FULL_WHEN_BUSY_SECONDS = 60, 300


class _Lulls:
    """Finds the moments at which the event loop has nothing else to do."""

    def __init__(self) -> None:
        self._asked = 0.0
        self._passes = self._empty_passes = 0

    def is_now(self) -> bool:
        """Ask once on each pass of the loop. One that is never idle still gets a yes at times."""
        now = time.thread_time()
        empty, self._asked = now - self._asked < _EMPTY_PASS_SECONDS, now
        self._passes += 1
        self._empty_passes = self._empty_passes + 1 if empty else 0
        overdue = self._passes >= _MOST_PASSES_WITHOUT_A_JOB
        if found := overdue or self._empty_passes >= _EMPTY_PASSES_IN_A_LULL:
            self._passes = self._empty_passes = 0
        return found


class Scheduler:
    """Until `watch` runs, as under a simulated Discord, nothing is held back."""

    def __init__(self) -> None:
        self.busy = False
        self._watching = False
        self._queue: deque[asyncio.Future[None]] = deque()
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._emptied = True
        self._lulls = _Lulls()
        self._next: asyncio.Handle | None = None

    async def turn(self, *, urgent: bool = False) -> None:
        """Wait before work that no click is waiting for.

        Such jobs start only in a lull. A click takes some ten passes of the loop, and would
        otherwise wait for a job on every one. They start one at a time, unless there is a backlog:
        together they take less of the processor, and share their commits.
        """
        if self._watching:
            loop = asyncio.get_running_loop()
            waiter = loop.create_future()
            (self._urgent if urgent else self._queue).append(waiter)
            self._next = self._next or loop.call_soon(self._admit)
            await waiter

    async def watch(self, backlog: Callable[[], float], shed: Callable[[], None]) -> None:
        """Runs for ever, and calls `shed` while the loop is busy or requests are far behind."""
        self._watching = True
        # By default the loop and SQLite's thread would each keep the other waiting for 5 ms.
        sys.setswitchinterval(_SWITCH_THREADS_SECONDS)
        while True:
            began, spent, self._emptied = time.monotonic(), time.thread_time(), not self._queue
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            share = (time.thread_time() - spent) / (time.monotonic() - began)
            # On a crowded machine the share stays low, and only the queue tells.
            self.busy = share > (_CALM_BELOW if self.busy else _BUSY_ABOVE) or not self._emptied
            if self.busy or backlog() > _LONGEST_BACKLOG_SECONDS:
                shed()

    def _admit(self) -> None:
        if self._lulls.is_now():
            jobs = len(self._urgent) + len(self._queue)
            for _ in range(min(1 + jobs // _WAITING_FOR_ONE_MORE, _MOST_AT_ONCE)):
                waiter = (self._urgent or self._queue).popleft()
                if not waiter.cancelled():
                    waiter.set_result(None)
            self._emptied |= not self._queue
        waiting = self._queue or self._urgent
        self._next = asyncio.get_running_loop().call_soon(self._admit) if waiting else None


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


@contextmanager
def no_collections() -> Iterator[None]:
    """For building much that will last, which collections would only walk again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def collect_garbage(scheduler: Scheduler) -> None:
    """Runs for ever, in place of Python's own schedule, whose pauses grow with the tables.

    Young objects are collected so often that they are few. A full collection stops everything,
    so a busy bot puts it off.
    """
    gc.set_threshold(_YOUNG_AT_MOST, 1, 2**30)
    last_full = time.monotonic()
    while True:
        await asyncio.sleep(_BETWEEN_YOUNG_SECONDS)
        pause = _BETWEEN_FULL_WHEN_BUSY_SECONDS if scheduler.busy else _BETWEEN_FULL_SECONDS
        if time.monotonic() - last_full < pause:
            gc.collect(1)
        else:
            gc.collect()
            last_full = time.monotonic()
