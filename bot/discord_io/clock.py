"""The time as discord.py tells it, which a simulated Discord can move and the host cannot."""

import asyncio
import datetime
import sys
import time
from functools import partial

from discord.utils import utcnow

# Under this, a difference is only the time between two readings.
_SMALLEST_STEP_SECONDS = 0.25


# Counts on while the machine sleeps, and takes no notice when its clock is set.
if sys.platform == "linux":
    steady_seconds = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    steady_seconds = partial(time.clock_gettime, time.CLOCK_MONOTONIC)
else:
    steady_seconds = time.monotonic


def _boot_time() -> float:
    """By the wall clock, so it changes by exactly what that is set back or forward."""
    return datetime.datetime.now(datetime.UTC).timestamp() - steady_seconds()


class SystemClock:
    """The wall clock as it stood at start-up, and the true time that has passed since."""

    def __init__(self) -> None:
        self._booted = _boot_time()

    def now(self) -> float:
        wall, step = utcnow().timestamp(), _boot_time() - self._booted
        return wall - step if abs(step) > _SMALLEST_STEP_SECONDS else wall

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class SteadyClock(SystemClock):
    """The same at a fraction of the cost, where no simulated Discord moves the time."""

    def now(self) -> float:
        return self._booted + steady_seconds()
