"""All of a process's writes, through the session that holds its shards.

Writes that queue share a commit. Each commit stores its own number, so that when the connection
breaks during COMMIT, the next session can read whether it happened.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import asyncpg  # type: ignore[import-untyped]

from bot.hosting.errors import HostError
from bot.store.database import Statement, StoreError
from bot.store.postgres.claim import Claim, Taken
from bot.store.postgres.link import FAULTS, cause_of, dial, hang_up, numbered

log = logging.getLogger(__name__)

# Short, so that a click during an outage is still answered in Discord's three seconds.
_BUSY_SECONDS = 0.4
_HEARTBEAT_SECONDS = 5.0
_SILENCE_SECONDS = 20.0
_MOST_SECONDS_BETWEEN_TRIES = 1.0
_UNREACHABLE = "PostgreSQL cannot be reached"
# These would fail each write of a batch alike, and slowly.
_NOBODYS_FAULT = (asyncpg.LockNotAvailableError, asyncpg.InsufficientResourcesError)


class _Write(NamedTuple):
    statements: tuple[Statement, ...]
    done: asyncio.Future[None]


class Writer:
    def __init__(
        self,
        url: str,
        session: asyncpg.Connection,
        claim: Claim,
        on_outage: Callable[[], Awaitable[None]],
    ) -> None:
        self._on_outage = on_outage
        self._url = url
        self._session = session
        self._claim = claim
        self._commits = 0
        self._queue: list[_Write] = []
        self._in_use = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._connected = asyncio.Event()
        self._adopt(session)

    async def commit(self, statements: tuple[Statement, ...]) -> None:
        if not self._connected.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._connected.wait(), _BUSY_SECONDS)
        if not self._connected.is_set():
            raise StoreError(_UNREACHABLE)
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        self._stirred.set()
        await write.done

    async def commit_script(self, sql: str) -> None:
        async with self._in_use:
            try:
                async with self._session.transaction():
                    await self._session.execute(sql)
            except FAULTS as error:
                raise StoreError(cause_of(error)) from None

    async def run(self, on_ousted: Callable[[HostError], None]) -> None:
        """Write until cancelled, or until the shards are another process's."""
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        await self._stirred.wait()
                self._stirred.clear()
                async with self._in_use:
                    await self._take_a_turn()
        except Taken as error:
            on_ousted(error)
        except Exception:
            log.exception("The PostgreSQL writer failed")
            on_ousted(HostError("Fourhand can no longer write to PostgreSQL; start it again."))
        finally:
            self._refuse_writes()
            await hang_up(self._session)

    async def flush(self) -> None:
        with suppress(StoreError, TimeoutError):
            await asyncio.wait_for(self.commit(()), 2)

    async def _take_a_turn(self) -> None:
        batch, self._queue = self._queue, []
        try:
            await (self._settle(batch) if batch else self._check_in())
            if self._session.is_closed():
                await self._reconnect()
        finally:
            _finish(batch, _UNREACHABLE)

    async def _check_in(self) -> None:
        try:
            await self._session.execute("SELECT 1", timeout=_SILENCE_SECONDS)
        except FAULTS:
            self._session.terminate()

    async def _settle(self, batch: list[_Write]) -> None:
        number, committing = self._commits + 1, False
        try:
            async with asyncio.timeout(_SILENCE_SECONDS):
                await self._stage(batch, number)
                committing = True
                await self._session.execute("COMMIT")
        except Taken:
            raise
        except Exception as error:
            if await self._rolled_back(error):
                if len(batch) == 1 or isinstance(error, _NOBODYS_FAULT):
                    _finish(batch, cause_of(error))
                    return
                # One bad transaction must not fail those that happened to queue with it.
                for write in batch:
                    await self._settle([write])
                return
            if committing:
                await self._reconnect()
            _finish(batch, None if self._commits == number else _UNREACHABLE)
        else:
            self._commits = number
            _finish(batch, None)

    async def _stage(self, batch: list[_Write], number: int) -> None:
        begin = f"SET lock_timeout = '{_BUSY_SECONDS}s'; {self._claim.begin(number)}"
        if await self._session.execute(begin) != "UPDATE 1":
            raise self._claim.lost()
        # Writes of one shape, such as moves at many tables, go in one trip for each statement.
        alike = defaultdict(list)
        for write in batch:
            alike[tuple(sql for sql, _ in write.statements)].append(write.statements)
        for shape, writes in alike.items():
            for place, sql in enumerate(shape):
                await self._session.executemany(numbered(sql), [each[place][1] for each in writes])

    async def _rolled_back(self, error: Exception) -> bool:
        """False if the session is gone, or has been dropped for its silence."""
        if not isinstance(error, OSError):
            with suppress(*FAULTS):
                await self._session.execute("ROLLBACK", timeout=_SILENCE_SECONDS)
                return True
        self._session.terminate()
        return False

    async def _reconnect(self) -> None:
        self._refuse_writes()
        log.warning("Lost the connection to PostgreSQL; moves are refused until it is back")
        await self._on_outage()
        pause = 0.05
        while (stored := await self._try_to_reconnect()) is None:
            await asyncio.sleep(pause)
            pause = min(2 * pause, _MOST_SECONDS_BETWEEN_TRIES)
        if stored < self._commits:
            raise Taken(
                "PostgreSQL came back without moves that it had confirmed, as after a failover "
                "or a restore; start Fourhand again to carry on from what it holds."
            )
        self._commits = stored
        self._adopt(self._session)
        log.info("Connected to PostgreSQL again")

    async def _try_to_reconnect(self) -> int | None:
        try:
            async with asyncio.timeout(_SILENCE_SECONDS):
                self._session = await dial(self._url)
                return await self._claim.take_back(self._session)
        except FAULTS:
            self._session.terminate()
            return None

    def _adopt(self, session: asyncpg.Connection) -> None:
        session.add_termination_listener(lambda _: self._stirred.set())
        self._connected.set()

    def _refuse_writes(self) -> None:
        self._connected.clear()
        waiting, self._queue = self._queue, []
        _finish(waiting, _UNREACHABLE)


def _finish(batch: list[_Write], failure: str | None) -> None:
    for write in batch:
        if write.done.done():
            continue
        if failure is None:
            write.done.set_result(None)
        else:
            write.done.set_exception(StoreError(failure))
