"""PostgreSQL: many processes, each writing only while it holds its shards."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

import asyncpg  # type: ignore[import-untyped]

from bot.hosting.errors import HostError
from bot.hosting.shards import Shards
from bot.store.database import Database, Statement, StoreError, Value
from bot.store.location import name_of
from bot.store.migrate import latest_version
from bot.store.postgres import link
from bot.store.postgres.claim import Claim, behind_the_door
from bot.store.postgres.survey import require_fitness
from bot.store.postgres.writer import Writer

_READERS = 4
_READ_SECONDS = 20.0


class Postgres:
    def __init__(self, name: str, writer: Writer, readers: asyncpg.Pool) -> None:
        self.name = name
        self._writer = writer
        self._readers = readers

    async def fetch(self, sql: str, *values: Value) -> Sequence[Any]:
        try:
            async with self._readers.acquire(timeout=_READ_SECONDS) as reader:
                try:
                    rows = await reader.fetch(link.numbered(sql), *values, timeout=_READ_SECONDS)
                except TimeoutError:
                    # Or the pool would wait for a silent server to confirm the cancellation.
                    reader.terminate()
                    raise
        except link.FAULTS as error:
            raise StoreError(link.cause_of(error)) from None
        return [tuple(row) for row in rows]

    async def commit(self, *statements: Statement) -> None:
        await self._writer.commit(statements)

    async def commit_script(self, sql: str) -> None:
        await self._writer.commit_script(sql)


@asynccontextmanager
async def connect(
    url: str,
    shards: Shards,
    prepare: Callable[[Database], Awaitable[None]],
    on_ousted: Callable[[HostError], None],
) -> AsyncIterator[Postgres]:
    """`prepare` runs while no other process is starting. Raises HostError."""
    claim = Claim(name_of(url), shards, latest_version())
    async with link.connected(url) as session, _pool(url) as readers:
        writer = Writer(url, session, claim, readers.expire_connections)
        database = Postgres(name_of(url), writer, readers)
        with link.told_to_the_host(url):
            await require_fitness(session, url)
            async with behind_the_door(session):
                await claim.take(session)
                await prepare(database)
        writing = asyncio.create_task(writer.run(on_ousted), name="PostgreSQL writer")
        try:
            yield database
        finally:
            await writer.flush()
            writing.cancel()
            await asyncio.wait([writing])


@asynccontextmanager
async def _pool(url: str) -> AsyncIterator[asyncpg.Pool]:
    async def keep(_: asyncpg.Connection) -> None:
        """A read leaves nothing to reset, and resetting would cost a second trip."""

    pool = await asyncpg.create_pool(
        url,
        min_size=0,
        max_size=_READERS,
        init=link.read_numbers_plainly,
        reset=keep,
        **link.OPTIONS,
    )
    try:
        yield pool
    finally:
        pool.terminate()
