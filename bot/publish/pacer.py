"""Staying inside Discord's rate limits by waiting, never by drawing a 429."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field

from bot.clock import Clock


@dataclass(frozen=True)
class Limits:
    per_channel: int = 5
    channel_seconds: float = 5.1
    per_second: float = 42
    """For the whole bot: Discord's 50, less room for retries and uneven delivery."""


@dataclass
class _Lane:
    finished: deque[float]
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0


class Pacer:
    def __init__(self, clock: Clock, limits: Limits | None) -> None:
        self._clock = clock
        self._limits = limits
        self._lanes: dict[int, _Lane] = {}
        self._ordinary = asyncio.Lock()
        self._gate = asyncio.Lock()
        self._next_slot = 0.0

    @asynccontextmanager
    async def slot(self, channel: int, *, urgent: bool) -> AsyncIterator[None]:
        """Wait until one request to a channel may go; make it inside the block."""
        if (limits := self._limits) is None:
            yield
            return
        lane = self._lanes.setdefault(channel, _Lane(deque(maxlen=limits.per_channel)))
        lane.users += 1
        try:
            async with lane.lock:
                if len(lane.finished) == limits.per_channel:
                    await self._sleep_until(lane.finished[0] + limits.channel_seconds)
                await self._global_slot(limits, urgent=urgent)
                try:
                    yield
                finally:
                    # Counted from the answer: Discord saw the request no later than this.
                    lane.finished.append(self._clock.now())
        finally:
            lane.users -= 1
            asyncio.get_running_loop().call_later(limits.channel_seconds, self._forget, channel)

    async def _global_slot(self, limits: Limits, *, urgent: bool) -> None:
        # Locks are first come, first served. Ordinary requests reach the gate one at a time,
        # so an urgent one never waits behind their queue.
        async with nullcontext() if urgent else self._ordinary, self._gate:
            await self._sleep_until(self._next_slot)
            interval = 1 / limits.per_second
            self._next_slot = max(self._next_slot, self._clock.now() - interval) + interval

    async def _sleep_until(self, moment: float) -> None:
        if (wait := moment - self._clock.now()) > 0:
            await self._clock.sleep(wait)

    def _forget(self, channel: int) -> None:
        lane = self._lanes.get(channel)
        if lane is None or lane.users or self._limits is None:
            return
        quiet_since = lane.finished[-1] if lane.finished else 0.0
        if self._clock.now() - quiet_since >= self._limits.channel_seconds - 0.05:
            del self._lanes[channel]
