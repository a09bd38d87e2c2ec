"""The threads that thinking is done on, in the bot's process or in its child."""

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
    MOVES = 1
    """Computers' moves at live tables, the only work whose effort is ever cut."""
    HINTS = 2
    SEEDED = 3
    """Moves that must repeat exactly."""
    REVIEWS = 4
    """Long jobs that somebody is waiting for."""
    BACKGROUND = 5
    """Long jobs that nobody is waiting for."""


_NICENESS = {
    Lane.COVERS: 0,
    Lane.MOVES: 8,
    Lane.HINTS: 8,
    Lane.SEEDED: 10,
    Lane.REVIEWS: 11,
    Lane.BACKGROUND: 16,
}
"""Each step costs a fifth of a thread's share of a contested core, so none is left with nothing."""


def threads(width: int = 1, *, giving_way: bool = False) -> list[ThreadPoolExecutor]:
    """`width` threads for each lane. The search lets go of the interpreter, so each can use a core.

    Never `giving_way` in the bot's own process: a thread left waiting could hold up the loop.
    """
    return [
        ThreadPoolExecutor(width, lane.name.lower(), _give_way, (_NICENESS[lane] * giving_way,))
        for lane in Lane
    ]


def timed(work: Callable[[], Answer]) -> tuple[Answer, float, float]:
    """The work's answer, the seconds that it took, and those in which it had a processor."""
    began, used = time.perf_counter(), time.thread_time()
    return work(), time.perf_counter() - began, time.thread_time() - used


def _give_way(niceness: int) -> None:
    # Only on Linux has a thread a niceness of its own. Some sandboxes refuse to change it.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(niceness)
