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

_OVERDUE_SECONDS, _STARVED_SECONDS, _AFTER_STARVING_SECONDS = 0.25, 0.5, 30


class Lane(IntEnum):
    """A queue of jobs with a thread of its own, so that no kind of job waits for another."""

    MOVES = 0
    SEEDED = 1
    """Moves that must repeat exactly, and so are never cut short."""
    REVIEWS = 2
    """Long jobs."""
    ASKED = 3
    """Hints, and moves for somebody who is away: a click may be waiting."""


def threads() -> list[ThreadPoolExecutor]:
    """One thread for each lane."""
    return [ThreadPoolExecutor(1, lane.name.lower()) for lane in Lane]


class SpareTime:
    """Runs work in the processor time which nobody else wants, while there is enough.

    Never in the bot's own process, where a thread left waiting could hold the interpreter's lock.
    """

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "spare", _lower_priority)
        self._starved_at = float("-inf")

    def run(self, work: Callable[[], Answer], asked_at: float) -> Answer:
        """Do `work`, and again if it is starved. `asked_at` is by `time.monotonic`."""
        now = time.monotonic()
        if now - asked_at < _OVERDUE_SECONDS and now - self._starved_at > _AFTER_STARVING_SECONDS:
            with suppress(TimeoutError):
                return self._pool.submit(work).result(_STARVED_SECONDS)
            self._starved_at = now
        return work()


def _lower_priority() -> None:
    if sys.platform == "linux":
        # Some sandboxes refuse, and the work is then done all the same.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
