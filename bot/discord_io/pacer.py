"""Staying inside Discord's rate limits by waiting, never by drawing a 429."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field

from bot.base.clock import Clock


@dataclass(frozen=True)
class Limits:
    per_channel: int = 4
    """Of Discord's five: the last is for a restart, which forgets what has been spent."""
    channel_seconds: float = 5.1
    per_second: float = 42
    """For the whole bot: Discord's 50, less room for retries and uneven delivery."""


@dataclass
class _Lane:
    finished: deque[float]
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    ordinary: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    urgent_users: int = 0
    closed_until: float = 0.0


def _free_at(lane: _Lane, limits: Limits) -> float:
    spent = len(lane.finished) == limits.per_channel
    return max(lane.closed_until, lane.finished[0] + limits.channel_seconds if spent else 0.0)


class Pacer:
    def __init__(self, clock: Clock, limits: Limits | None, share: float = 1.0) -> None:
        """`share` is this process's part of the whole bot's budget."""
        self._share = share
        self._waiting = self._waiting_urgently = 0
        self._began = clock.now()
        self._spent_before: tuple[float, ...] = ()
        self._clock = clock
        self._limits = limits
        self._lanes: dict[int, _Lane] = {}
        self._ordinary = asyncio.Lock()
        self._gate = asyncio.Lock()
        self._next_slot = 0.0

    @property
    def backlog(self) -> float:
        """The seconds that the requests now waiting for the global budget will take."""
        return self._waiting / (self._limits.per_second * self._share) if self._limits else 0.0

    @property
    def spacing(self) -> float:
        """Requests to one channel that are this far apart never wait for one another."""
        return self._limits.channel_seconds / self._limits.per_channel if self._limits else 0.0

    def delay(self, channel: int, *, urgent: bool) -> float:
        """About how many seconds a request to a channel would wait if it were made now."""
        if (limits := self._limits) is None:
            return 0.0
        ahead = self._waiting_urgently if urgent else self._waiting
        now = self._clock.now()
        free_at = max(now, self._next_slot) + ahead / (limits.per_second * self._share)
        if (lane := self._lanes.get(channel)) is not None:
            free_at = max(free_at, _free_at(lane, limits))
        return free_at - now

    def note_restart(self) -> None:
        """The process before this one may just have used any channel's allowance."""
        if self._limits is not None:
            self._spent_before = (self._began,) * (self._limits.per_channel - 1)

    def back_off(self, channel: int | None, seconds: float) -> None:
        """Obey a 429 for one channel, or with None for all."""
        until = self._clock.now() + seconds
        if channel is None:
            self._next_slot = max(self._next_slot, until)
        elif (lane := self._lanes.get(channel)) is not None:
            lane.closed_until = until

    @asynccontextmanager
    async def slot(self, channel: int, *, urgent: bool) -> AsyncIterator[None]:
        """Wait until one request to a channel may go; make it inside the block."""
        if (limits := self._limits) is None:
            yield
            return
        lane = self._lanes.setdefault(channel, _Lane(deque(self._spent_before, limits.per_channel)))
        lane.users += 1
        lane.urgent_users += urgent
        try:
            async with nullcontext() if urgent else lane.ordinary:
                has_slot = not urgent and await self._queue_up(lane, limits)
                async with lane.lock:
                    if not has_slot:
                        await self._sleep_until(_free_at(lane, limits))
                        await self._global_slot(limits, urgent=True)
                    try:
                        yield
                    finally:
                        # Counted from the answer: Discord saw the request no later than this.
                        lane.finished.append(self._clock.now())
        finally:
            lane.users -= 1
            lane.urgent_users -= urgent
            quiet = max(limits.channel_seconds, lane.closed_until - self._clock.now())
            asyncio.get_running_loop().call_later(quiet, self._forget, channel)

    async def _queue_up(self, lane: _Lane, limits: Limits) -> bool:
        """An ordinary request's long wait, in which its channel stays open to urgent ones.

        False if they have used the channel meanwhile, so that it must wait for that and a new slot.
        """
        await self._sleep_until(free_at := _free_at(lane, limits))
        await self._global_slot(limits, urgent=False)
        return not lane.urgent_users and _free_at(lane, limits) <= max(free_at, self._clock.now())

    async def _global_slot(self, limits: Limits, *, urgent: bool) -> None:
        # Locks are first come, first served. Ordinary requests reach the gate one at a time,
        # so an urgent one never waits behind their queue.
        self._waiting += 1
        self._waiting_urgently += urgent
        try:
            async with nullcontext() if urgent else self._ordinary, self._gate:
                due = None
                while due != self._next_slot:  # A 429 can move it.
                    due = self._next_slot
                    await self._sleep_until(due)
                interval = 1 / (limits.per_second * self._share)
                self._next_slot = max(self._next_slot, self._clock.now() - interval) + interval
        finally:
            self._waiting -= 1
            self._waiting_urgently -= urgent

    async def _sleep_until(self, moment: float) -> None:
        if (wait := moment - self._clock.now()) > 0:
            await self._clock.sleep(wait)

    def _forget(self, channel: int) -> None:
        lane = self._lanes.get(channel)
        if lane is None or lane.users or self._limits is None:
            return
        last = lane.finished[-1] if lane.finished else 0.0
        if self._clock.now() + 0.05 >= max(last + self._limits.channel_seconds, lane.closed_until):
            del self._lanes[channel]
