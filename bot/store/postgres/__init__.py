"""PostgreSQL: many processes, each writing only while it holds its shards."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

import asyncpg  # type: ignore[import-untyped]

from bot.base.errors import HostError
from bot.store.database import Database, StoreError, Value
from bot.store.location import name_of
from bot.store.migrate import latest_version
from bot.store.postgres import connections
from bot.store.postgres.address import connection_options
from bot.store.postgres.claim import Claim, startup_lock
from bot.store.postgres.session import Session
from bot.store.postgres.survey import require_usable
from bot.values.shards import Shards

_READERS = 4
_READ_SECONDS = 20.0


class Postgres:
    """A `Database` in PostgreSQL: one session writes, and a pool reads."""

    def __init__(self, name: str, session: Session, readers: asyncpg.Pool) -> None:
        self.name = name
        self.commit = session.commit
        self.commit_script = session.commit_script
        self._readers = readers

    async def fetch(self, sql: str, *values: Value) -> Sequence[Any]:
        try:
            async with self._readers.acquire(timeout=_READ_SECONDS) as reader:
                try:
                    rows = await reader.fetch(
                        connections.numbered(sql), *values, timeout=_READ_SECONDS
                    )
                except TimeoutError:
                    # Or the pool would wait for a silent server to confirm the cancellation.
                    reader.terminate()
                    raise
        except connections.FAULTS as error:
            raise StoreError(connections.cause_of(error)) from None
        return [tuple(row) for row in rows]

    async def scrub(self, member: int) -> None:
        """Do nothing: the server's files are its own to vacuum."""


@asynccontextmanager
async def connect(
    url: str,
    shards: Shards,
    prepare: Callable[[Database], Awaitable[None]],
    on_shards_lost: Callable[[HostError], None],
) -> AsyncIterator[Postgres]:
    """Claim the shards and open the database. Raises HostError.

    `prepare` runs while no other process is starting.
    """
    claim = Claim(name_of(url), shards, latest_version())
    async with connections.connected(url) as connection, _pool(url) as readers:
        session = Session(url, connection, claim)
        database = Postgres(name_of(url), session, readers)
        with connections.as_host_error(url):
            await require_usable(connection, url)
            async with startup_lock(connection):
                await claim.take(connection)
                await prepare(database)
        keeping = asyncio.create_task(session.keep(readers.expire_connections, on_shards_lost))
        try:
            yield database
        finally:
            await session.writer.flush(most_seconds=2)
            keeping.cancel()
            await asyncio.wait([keeping])


@asynccontextmanager
async def _pool(url: str) -> AsyncIterator[asyncpg.Pool]:
    async def keep(_: asyncpg.Connection) -> None:
        """A read leaves nothing to reset, and resetting would cost a second trip."""

    pool = await asyncpg.create_pool(
        min_size=0,
        max_size=_READERS,
        init=connections.read_numeric_as_number,
        reset=keep,
        **connection_options(url),
    )
    try:
        yield pool
    finally:
        pool.terminate()
