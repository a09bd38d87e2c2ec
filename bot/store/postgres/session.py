"""The session that holds a process's shards, and makes all of its writes.

Each commit stores its own number, so that when the connection breaks during COMMIT, the next
session can read whether it happened.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import asyncpg  # type: ignore[import-untyped]

from bot.base.errors import HostError
from bot.store.database import Statement, StoreError
from bot.store.postgres.claim import Claim, ShardsTaken
from bot.store.postgres.connections import (
    FAULTS,
    cause_of,
    close_connection,
    numbered,
    open_connection,
)
from bot.store.writer import BUSY_SECONDS, BadWrite, Transaction, Writer, grouped

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 5.0
_SILENCE_SECONDS = 20.0
_MOST_SECONDS_BETWEEN_TRIES = 1.0
_UNREACHABLE = "PostgreSQL cannot be reached"
# These would fail each write of a batch alike, and slowly.
_SHARED_FAULTS = (asyncpg.LockNotAvailableError, asyncpg.InsufficientResourcesError)


class Session:
    """The writing connection, which replaces itself when it breaks."""

    def __init__(self, url: str, connection: asyncpg.Connection, claim: Claim) -> None:
        self.writer = Writer(self._transact)
        self._url = url
        self._connection = connection
        self._claim = claim
        self._commits = 0
        self._in_use = asyncio.Lock()
        # Done once this connection has been replaced, or never will be.
        self._replaced = asyncio.get_running_loop().create_future()

    async def commit(self, *statements: Statement) -> None:
        if self._connection.is_closed():
            await asyncio.wait([self._replaced], timeout=BUSY_SECONDS)
        if self._connection.is_closed():
            raise StoreError(_UNREACHABLE)
        await self.writer.commit(*statements)

    async def commit_script(self, sql: str) -> None:
        try:
            async with self._in_use, self._connection.transaction():
                await self._connection.execute(sql)
        except FAULTS as error:
            raise StoreError(cause_of(error)) from None

    async def keep(
        self, on_outage: Callable[[], Awaitable[None]], on_shards_lost: Callable[[HostError], None]
    ) -> None:
        """Replace each broken connection, until cancelled or the shards are another process's."""
        try:
            while True:
                await self._until_broken()
                self.writer.refuse_waiting(_UNREACHABLE)
                log.warning("Lost the connection to PostgreSQL; moves are refused until it is back")
                await on_outage()
                pause = 0.05
                while not await self._reconnected():
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, _MOST_SECONDS_BETWEEN_TRIES)
                self._replaced.set_result(None)
                self._replaced = asyncio.get_running_loop().create_future()
                log.info("Connected to PostgreSQL again")
        except ShardsTaken as error:
            on_shards_lost(error)
        except Exception:
            log.exception("The PostgreSQL writer failed")
            on_shards_lost(HostError("Fourhand can no longer write to PostgreSQL; start it again."))
        finally:
            self._replaced.cancel()
            await close_connection(self._connection)

    async def _transact(self, batch: Sequence[Transaction]) -> None:
        async with self._in_use:
            connection, replaced = self._connection, self._replaced
            number, committing = self._commits + 1, False
            try:
                async with asyncio.timeout(_SILENCE_SECONDS):
                    await self._claim.begin(connection, number)
                    for sql, rows in grouped(batch):
                        await connection.executemany(numbered(sql), rows)
                    committing = True
                    await connection.execute("COMMIT")
                self._commits = number
                return
            except Exception as error:
                if not isinstance(error, OSError) and await _answers(connection, "ROLLBACK"):
                    kind = StoreError if isinstance(error, _SHARED_FAULTS) else BadWrite
                    raise kind(cause_of(error)) from None
                connection.terminate()
        if committing:
            await asyncio.wait([replaced])
        if self._commits != number:
            raise StoreError(_UNREACHABLE)

    async def _until_broken(self) -> None:
        broken = asyncio.Event()
        self._connection.add_termination_listener(lambda _: broken.set())
        while not self._connection.is_closed():
            try:
                async with asyncio.timeout(_HEARTBEAT_SECONDS):
                    await broken.wait()
            except TimeoutError:
                async with self._in_use:
                    if not await _answers(self._connection, "SELECT 1"):
                        self._connection.terminate()

    async def _reconnected(self) -> bool:
        """Try to reconnect, claiming the shards before any write. Raises ShardsTaken."""
        connection = self._connection
        try:
            async with asyncio.timeout(_SILENCE_SECONDS):
                connection = await open_connection(self._url)
                self._commits = await self._claim.take_back(connection, self._commits)
        except BaseException as error:
            connection.terminate()
            if isinstance(error, FAULTS):
                return False
            raise
        self._connection = connection
        return True


async def _answers(connection: asyncpg.Connection, sql: str) -> bool:
    with suppress(*FAULTS):
        await connection.execute(sql, timeout=_SILENCE_SECONDS)
        return True
    return False
