"""The connections to Discord's gateway, one for each shard.

discord.py speaks the protocol. Its own connection loop takes a minute to notice silence and backs
off for up to a quarter of an hour, and the shortest clock is ten seconds, so the loop is ours.
It reports through the library's usual events.
"""

import asyncio
import logging
import random
import time
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

from bot.discord_io.transport import FAILURES, cause_of
from bot.hosting.shards import Shards

log = logging.getLogger(__name__)

# Seconds without a frame. Discord answers a heartbeat at once, and allows two a second.
_PROBE_AFTER = 2.0
_OUTAGE_AFTER = 4.5
_RECONNECT_AFTER = 7.0
_BETWEEN_PROBES = 1.0

_CONNECT_SECONDS = 10.0
_CLOSE_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 4.0
_TRIES_AT_THE_RESUME_ADDRESS = 3
# Discord allows a login every five seconds, and resets the token after 1,000 in a day.
_BETWEEN_LOGINS = 5.1
_LONGEST_BETWEEN_LOGINS = 120.0
_ENDS_THE_SESSION, _KEEPS_THE_SESSION = 1000, 4000


class Gateway:
    def __init__(self, client: discord.Client, shards: Shards) -> None:
        self._shards = shards
        logins = _Logins()
        numbered = shards.count > 1
        self._links = {n: _Link(client, n if numbered else None, logins) for n in shards.ids}
        self._running: list[asyncio.Task[None]] = []

    async def run(self) -> None:
        """Stay connected until `close`. Raises ConnectionClosed if Discord refuses the bot."""
        self._running = [asyncio.create_task(link.run()) for link in self._links.values()]
        try:
            done, _ = await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
            if not (stopped := done.pop()).cancelled():
                stopped.result()
        finally:
            await self.close()

    async def caught_up(self, guild: int) -> None:
        """Wait until a server's shard is heard from, so that any silence has been reported."""
        if self._running:
            await self._links[self._shards.shard_of(guild)].next_frame()

    async def close(self) -> None:
        for task in self._running:
            if not task.cancelling():
                task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


class _Logins:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._next = 0.0

    async def wait(self) -> None:
        async with self._lock:
            await asyncio.sleep(self._next - time.monotonic())
            self._next = time.monotonic() + _BETWEEN_LOGINS


class _Link:
    def __init__(self, client: discord.Client, shard: int | None, logins: _Logins) -> None:
        self._client = client
        self._shard = shard
        self._logins = logins
        self._socket: DiscordWebSocket | None = None
        self._failures = 0
        self._short_sessions = 0
        self._logged_in_at = self._probed_at = float("-inf")
        # Wall time, which goes on while the machine sleeps.
        self._heard_at = 0.0
        self._awaited: asyncio.Event | None = None
        self._nudge = asyncio.Event()

    async def run(self) -> None:
        while True:
            try:
                await self._hold(await self._open())
            except ReconnectWebSocket as request:
                cause = "the connection ended"
                if not request.resume:
                    self._socket = None
            except discord.ConnectionClosed as error:
                if error.code != _ENDS_THE_SESSION:
                    raise
                cause = "the connection ended"
            except FAILURES as error:
                cause = "it went silent" if isinstance(error, TimeoutError) else cause_of(error)
            self._report("disconnect")
            self._failures += 1
            # The first failure, and then ever fewer of a long outage's.
            if self._failures.bit_count() == 1:
                log.warning("Shard %s is off the gateway (%s): retrying", self._shard or 0, cause)
            longest = min(0.1 * 2 ** min(self._failures, 10), _LONGEST_RETRY_SECONDS)
            await asyncio.sleep(random.uniform(longest / 2, longest))

    async def next_frame(self) -> None:
        heard = self._awaited = self._awaited or asyncio.Event()
        self._nudge.set()
        await heard.wait()

    async def _open(self) -> DiscordWebSocket:
        last = self._socket if self._socket and self._socket.session_id else None
        if last is None:
            await self._wait_to_log_in()
        resume_there = self._failures <= _TRIES_AT_THE_RESUME_ADDRESS
        async with asyncio.timeout(_CONNECT_SECONDS):
            self._socket = await DiscordWebSocket.from_client(
                self._client,
                initial=True,
                shard_id=self._shard,
                resume=last is not None,
                gateway=last.gateway if last and resume_there else None,
                session=last.session_id if last else None,
                sequence=last.sequence if last else None,
            )
        if last is None:
            brief = time.monotonic() - self._logged_in_at < 2 * _LONGEST_BETWEEN_LOGINS
            self._short_sessions = min(self._short_sessions + 1, 10) if brief else 0
            self._logged_in_at = time.monotonic()
        return self._socket

    async def _wait_to_log_in(self) -> None:
        pause = min(2.0**self._short_sessions, _LONGEST_BETWEEN_LOGINS)
        await asyncio.sleep(self._logged_in_at + pause - time.monotonic())
        await self._logins.wait()

    async def _hold(self, socket: DiscordWebSocket) -> None:
        """Read a connection until it fails."""
        self._heard_at = time.time()
        jobs = [asyncio.create_task(job) for job in (self._read(socket), self._watch(socket))]
        code = _ENDS_THE_SESSION
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            code = _KEEPS_THE_SESSION
            done.pop().result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)
            with suppress(*FAILURES):
                async with asyncio.timeout(_CLOSE_SECONDS):
                    await socket.close(code)

    async def _read(self, socket: DiscordWebSocket) -> None:
        first = socket.sequence
        while socket.sequence == first:
            await socket.poll_event()
            self._heard_at = time.time()
        self._failures = 0
        while True:
            await socket.poll_event()
            last, self._heard_at = self._heard_at, time.time()
            if self._heard_at - last > _OUTAGE_AFTER:
                self._report("disconnect")
                self._report("resumed")
            if self._awaited is not None:
                self._awaited.set()
                self._awaited = None

    async def _watch(self, socket: DiscordWebSocket) -> None:
        while (quiet := time.time() - self._heard_at) < _RECONNECT_AFTER:
            wanted = quiet > _PROBE_AFTER or self._awaited is not None
            rested = time.monotonic() - self._probed_at >= _BETWEEN_PROBES
            if wanted and rested and (heart := socket._keep_alive) is not None:
                self._probed_at = time.monotonic()
                await socket.send_heartbeat(heart.beat())
            self._nudge.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_BETWEEN_PROBES / 2):
                    await self._nudge.wait()
        raise TimeoutError

    def _report(self, event: str) -> None:
        if self._shard is None:
            self._client.dispatch(event)
        else:
            self._client.dispatch(f"shard_{event}", self._shard)
