"""The threads that thinking is done on, in the bot's process or in its child."""

import math
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from typing import TypeVar

Answer = TypeVar("Answer")


class Lane(IntEnum):
    """A queue of jobs with threads of its own. They are listed from the most urgent."""

    COVERS = 0
    """Moves for somebody who is away: the table is locked meanwhile."""
    RUNS = 1
    """A busy bot's moves at live tables, which take only the processor time that is spare."""
    MOVES = 2
    """Computers' moves at live tables. Only these and runs ever have their effort cut."""
    HINTS = 3
    SEEDED = 4
    """Moves that must repeat exactly."""
    REVIEWS = 5
    """Long jobs that somebody is waiting for."""
    BACKGROUND = 6
    """Long jobs that nobody is waiting for."""


_NICENESS = {
    Lane.COVERS: 0,
    Lane.RUNS: 8,
    Lane.MOVES: 8,
    Lane.HINTS: 8,
    Lane.SEEDED: 10,
    Lane.REVIEWS: 11,
    Lane.BACKGROUND: 16,
}
"""Each step costs a fifth of a thread's share of a contested core, so none is left with nothing."""
_STARVED_SECONDS, _AFTER_STARVING_SECONDS = 1.0, 30.0


def threads(width: int = 1, *, giving_way: bool = False) -> list[ThreadPoolExecutor]:
    """`width` threads for each lane. The search lets go of the interpreter, so each can use a core.

    Never `giving_way` in the bot's own process: a thread left waiting could hold up the loop.
    """
    return [
        ThreadPoolExecutor(width, lane.name.lower(), _give_way, (_NICENESS[lane] * giving_way,))
        for lane in Lane
    ]


class SpareTime:
    """Threads that run only where no other wants to, for as long as that gets the work done.

    Linux counts their core as idle, and so wakes the event loop on it. Beside a thread that is
    merely nice, the loop would queue on the other core.
    """

    def __init__(self, width: int) -> None:
        self._threads = ThreadPoolExecutor(width, "spare", _stand_back)
        self._starved_at = -math.inf

    def do(self, work: Callable[[], Answer]) -> Answer:
        """Work that is starved there is done again, on the caller's thread."""
        if time.monotonic() - self._starved_at > _AFTER_STARVING_SECONDS:
            with suppress(TimeoutError):
                return self._threads.submit(work).result(_STARVED_SECONDS)
            self._starved_at = time.monotonic()
        return work()


def timed(work: Callable[[], Answer]) -> tuple[Answer, float, float]:
    """The work's answer, the seconds that it took, and those in which it had a processor."""
    began, used = time.perf_counter(), time.thread_time()
    return work(), time.perf_counter() - began, time.thread_time() - used


def _give_way(niceness: int) -> None:
    # Only on Linux has a thread a niceness of its own. Some sandboxes refuse to change it.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(niceness)


def _stand_back() -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
