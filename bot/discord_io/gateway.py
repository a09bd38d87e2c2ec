"""The client's connections to Discord's gateway, one for each shard.

discord.py's sharded client keeps the cache, names the shards and speaks the protocol. Only the
loop that holds a connection is ours, since the shortest clock is ten seconds. The library's takes a
minute to notice silence, backs off for up to a quarter of an hour, and spends a login, losing the
clicks that a resume would bring, whenever one try to connect fails.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route

from bot.discord_io.clicks import trim_interactions
from bot.discord_io.clock import steady_seconds
from bot.discord_io.failures import FAILURES, cause_of
from bot.discord_io.login_turns import Logins
from bot.discord_io.proxy import proxy_for
from bot.discord_io.requests import tidy_buckets_rarely, watching_answers
from bot.values.shards import UNSHARDED, Shards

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
# Discord resets the token after 1,000 logins in a day.
_LONGEST_BETWEEN_LOGINS = 120.0
_ENDS_THE_SESSION, _KEEPS_THE_SESSION = 1000, 4000
# A wrong sequence number, and a session that timed out. The library would resume both.
_NEED_A_NEW_SESSION = (4007, 4009)


class Clocks(Protocol):
    def suspend(self, shard: int, seconds_ago: float = 0) -> None: ...
    def resume(self, shard: int) -> None: ...


class ShardedBot(commands.AutoShardedBot, commands.Bot):
    # In place of the library's list of the connections that its own loop holds.
    shards: Shards = UNSHARDED  # type: ignore[assignment]

    def __init__(
        self, shards: Shards, back_off: Callable[[int | None, float], None], **options: Any
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # Voice is unused.
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_scheduled_events=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=watching_answers(self, back_off),
            proxy=proxy_for(Route.BASE),
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            **options,
        )
        tidy_buckets_rarely(self)
        trim_interactions(self)
        self.shards = shards
        self.logins = Logins()
        self._links: dict[int, _Link] = {}
        self._running: list[asyncio.Task[None]] = []

    def report_outages_to(self, clocks: Clocks) -> None:
        async def on_shard_disconnect(shard: int) -> None:
            clocks.suspend(shard)

        async def on_shard_connect(shard: int) -> None:
            clocks.resume(shard)

        async def on_shard_silent(shard: int, seconds: float) -> None:
            clocks.suspend(shard, seconds)

        self.add_listener(on_shard_silent)
        self.add_listener(on_shard_disconnect)
        self.add_listener(on_shard_connect)
        self.add_listener(on_shard_connect, "on_shard_resumed")

    async def launch_shard(self, gateway: object, shard_id: int, *, initial: bool = False) -> None:
        """Inner API: where the library would start its own loop."""
        link = self._links[shard_id] = _Link(self, shard_id, self.logins)
        self._running.append(asyncio.create_task(link.run()))

    async def connect(self, *, reconnect: bool = True) -> None:
        """Stay connected until `disconnect`. Raises ConnectionClosed if Discord refuses the bot."""
        await self.launch_shards()
        try:
            done, _ = await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
            if not (stopped := done.pop()).cancelled():
                stopped.result()
        finally:
            await self.disconnect()

    async def caught_up(self, guild: int) -> None:
        """Wait until a server's shard is heard from, so that any silence has been reported."""
        if self._links:
            await self._links[self.shards.shard_of(guild)].next_frame()

    async def disconnect(self) -> None:
        """Leave the gateway. Requests still work until `close`."""
        for task in self._running:
            if not task.cancelling():
                task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


class _Link:
    def __init__(self, client: discord.Client, shard: int, logins: Logins) -> None:
        self._client = client
        self._shard = shard
        self._logins = logins
        self._socket: DiscordWebSocket | None = None
        self._failures = 0
        self._short_sessions = 0
        self._logged_in_at = self._probed_at = float("-inf")
        self._heard_at = 0.0
        self._awaited: asyncio.Event | None = None
        self._nudge = asyncio.Event()

    async def run(self) -> None:
        while True:
            try:
                await self._hold(await self._open())
            except ReconnectWebSocket as request:
                cause = "the connection ended"
                closed_with = self._socket.socket.close_code if self._socket else None
                if not request.resume or closed_with in _NEED_A_NEW_SESSION:
                    self._socket = None
            except discord.ConnectionClosed as error:
                if error.code != _ENDS_THE_SESSION:
                    raise
                cause = "the connection ended"
            except FAILURES as error:
                cause = "it went silent" if isinstance(error, TimeoutError) else cause_of(error)
            # The outage began with the silence, if that outlasted a probe.
            quiet = steady_seconds() - self._heard_at
            if not self._failures and quiet > _PROBE_AFTER + _BETWEEN_PROBES:
                self._client.dispatch("shard_silent", self._shard, quiet)
            self._client.dispatch("shard_disconnect", self._shard)
            self._failures += 1
            # The first failure, and then ever fewer of a long outage's.
            if self._failures.bit_count() == 1:
                log.warning("Shard %s is off the gateway (%s): retrying", self._shard, cause)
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
            await self._logins.made(self._shard)
        return self._socket

    async def _wait_to_log_in(self) -> None:
        pause = min(2.0**self._short_sessions, _LONGEST_BETWEEN_LOGINS)
        await asyncio.sleep(self._logged_in_at + pause - time.monotonic())
        await self._logins.wait(self._shard)

    async def _hold(self, socket: DiscordWebSocket) -> None:
        """Read a connection until it fails."""
        self._heard_at = steady_seconds()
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
        await self._read_first_event(socket)
        self._failures = 0
        while True:
            await socket.poll_event()
            last, self._heard_at = self._heard_at, steady_seconds()
            if self._heard_at - last > _OUTAGE_AFTER:
                self._client.dispatch("shard_silent", self._shard, self._heard_at - last)
                self._client.dispatch("shard_resumed", self._shard)
            if self._awaited is not None:
                self._awaited.set()
                self._awaited = None

    async def _read_first_event(self, socket: DiscordWebSocket) -> None:
        first, cached = socket.sequence, list(self._client.guilds)
        while socket.sequence == first:
            await socket.poll_event()
            self._heard_at = steady_seconds()
        # Inner API: a login lists the servers anew, but the sharded cache keeps any left meanwhile.
        for guild in cached if first is None else ():
            if guild.shard_id == self._shard and self._client.get_guild(guild.id) is guild:
                self._client._connection._remove_guild(guild)

    async def _watch(self, socket: DiscordWebSocket) -> None:
        while (quiet := steady_seconds() - self._heard_at) < _RECONNECT_AFTER:
            wanted = quiet > _PROBE_AFTER or self._awaited is not None
            rested = time.monotonic() - self._probed_at >= _BETWEEN_PROBES
            # Inner API: nothing public sends a heartbeat early.
            if wanted and rested and (heart := socket._keep_alive) is not None:
                self._probed_at = time.monotonic()
                await socket.send_heartbeat(heart.beat())
            self._nudge.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_BETWEEN_PROBES / 2):
                    await self._nudge.wait()
        raise TimeoutError
