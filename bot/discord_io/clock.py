"""The time as discord.py tells it, which a simulated Discord can move and the host cannot."""

import asyncio
import datetime
import sys
import time

from discord.utils import utcnow

# Under this, a difference is only the time between two readings.
_SMALLEST_STEP_SECONDS = 0.25


def steady_seconds() -> float:
    """Counts on while the machine sleeps, and takes no notice when its clock is set."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


def _boot_time() -> float:
    """By the wall clock, so it changes by exactly what that is set back or forward."""
    return datetime.datetime.now(datetime.UTC).timestamp() - steady_seconds()


class SystemClock:
    """The wall clock as it stood at start-up, and the true time that has passed since."""

    def __init__(self) -> None:
        self._booted = _boot_time()

    def now(self) -> float:
        wall = utcnow().timestamp()
        # Nearly always so, which saves a second reading.
        if abs(wall - steady_seconds() - self._booted) <= _SMALLEST_STEP_SECONDS:
            return wall
        step = _boot_time() - self._booted
        return wall - step if abs(step) > _SMALLEST_STEP_SECONDS else wall

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
