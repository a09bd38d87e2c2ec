"""A whole database, between PostgreSQL and a SQLite file."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

import asyncpg  # type: ignore[import-untyped]

from bot.base.errors import HostError
from bot.store.files import BadDatabase, Contents
from bot.store.location import name_of
from bot.store.migrate import latest_version, refuse_newer
from bot.store.postgres import connections
from bot.store.postgres.claim import Claim, ShardsTaken, startup_lock
from bot.store.postgres.survey import applied_versions, require_usable
from bot.store.schema import layout_for, quoted, script_for
from bot.values.shards import UNSHARDED

_ROWS_A_TRIP = 5000


async def copy_out(url: str, draft: Path) -> None:
    """Copy one moment of the database into an empty file. Raises HostError or BadDatabase."""
    async with connections.connected(url) as session:
        with connections.as_host_error(url), closing(sqlite3.connect(draft)) as copy:
            await connections.read_numeric_as_number(session)
            await session.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            versions = await applied_versions(session)
            if not versions:
                raise BadDatabase("it holds nothing of Fourhand's")
            refuse_newer(name_of(url), versions, latest_version())
            copy.executescript(f"PRAGMA synchronous = OFF; BEGIN; {script_for(versions)}")
            for table, columns in layout_for(versions).items():
                into = f"{quoted(table)} ({quoted(*columns)})"
                insert = f"INSERT INTO {into} VALUES ({', '.join('?' * len(columns))})"
                copy.execute(f"DELETE FROM {quoted(table)}")
                cursor = await session.cursor(f"SELECT {quoted(*columns)} FROM {quoted(table)}")
                while rows := await cursor.fetch(_ROWS_A_TRIP):
                    copy.executemany(insert, map(tuple, rows))
            copy.commit()


class UnusedDatabase:
    """A database that no bot is using, and none can start on."""

    def __init__(self, url: str, session: asyncpg.Connection, versions: set[int]) -> None:
        self._url = url
        self._session = session
        self._tables = list(layout_for(versions))
        self._is_new = not versions

    async def holds_data(self) -> bool:
        with connections.as_host_error(self._url):
            for table in () if self._is_new else self._tables:
                any_row = f"SELECT 1 FROM {quoted(table)} LIMIT 1"
                if table != "schema_migrations" and await self._session.fetchval(any_row):
                    return True
            return False

    async def replace_with(self, draft: Path, contents: Contents, then: str) -> None:
        """Load a SQLite file in one transaction, so that a failure changes nothing."""
        session = self._session
        with connections.as_host_error(self._url), closing(sqlite3.connect(draft)) as source:
            await session.execute(f"BEGIN; DROP TABLE IF EXISTS {quoted(*self._tables)}")
            await session.execute(script_for(contents.versions))
            layout = layout_for(contents.versions)
            await session.execute(f"TRUNCATE {quoted(*layout)}")
            for table, columns in layout.items():
                rows = source.execute(f"SELECT {quoted(*columns)} FROM {quoted(table)}")
                try:
                    await session.copy_records_to_table(table, records=rows, columns=columns)
                except (TypeError, OverflowError, asyncpg.DataError):
                    raise BadDatabase(
                        f"it has a value in {table} that PostgreSQL refuses"
                    ) from None
            await session.execute(f"{then} ANALYZE {quoted(*layout)}; COMMIT")


@asynccontextmanager
async def unused_database(url: str) -> AsyncIterator[UnusedDatabase]:
    """Shut every bot out of the database for a while. Raises HostError."""
    name = name_of(url)
    async with connections.connected(url) as session:
        with connections.as_host_error(url):
            await require_usable(session, url)
            async with startup_lock(session):
                try:
                    # Shard 0 of 1 is every server, so this claim shuts out any other.
                    await Claim(name, UNSHARDED, latest_version()).take(session)
                except ShardsTaken:
                    raise HostError(
                        f"Fourhand is using the database {name}; stop every process first."
                    ) from None
            versions = await applied_versions(session)
        if versions and max(versions) > latest_version():
            raise HostError(
                f"The database {name} has schema {max(versions)} from a newer Fourhand; "
                "to go back to this release, restore into a new, empty database."
            )
        yield UnusedDatabase(url, session, versions)
