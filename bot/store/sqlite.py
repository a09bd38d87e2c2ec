"""SQLite, for one process. A confirmed commit outlives a kill, and within a second a power cut."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.base.errors import HostError
from bot.store.database import StoreError, Value
from bot.store.restores import marking_script
from bot.store.steps import CREATE_VIEW, DROP_VIEW, folded
from bot.store.syncing import Syncer
from bot.store.writer import BUSY_SECONDS, BadWrite, Transaction, Writer

LOG_PAGES = 16_000
"""A log that the syncer never catches up with is copied by its writer, who waits for the disk."""

_BEGIN = "BEGIN"
# macOS reaches the disk only with fullfsync. The size limit shrinks a log that grew during a
# long read, such as a backup.
_SETTINGS = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON;
PRAGMA wal_autocheckpoint = {pages}; PRAGMA journal_size_limit = {size}; PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY;
"""


class _OneTrip(sqlite3.Connection):
    """Each call to aiosqlite is a trip to its thread, so here one call is a whole transaction."""

    _has_view = False

    def executemany(self, opening: str, statements: Iterable[Any], /) -> sqlite3.Cursor:
        if opening != _BEGIN:
            # A script may rename or drop the tables that the view names.
            self.executescript(DROP_VIEW)
            self._has_view = False
            return self._transaction(opening, statements)
        if not self._has_view:
            self.executescript(CREATE_VIEW)
            self._has_view = True
        statements = folded(statements)
        if len(statements) != 1:
            return self._transaction(opening, statements)
        # A statement alone is a transaction. Closed, its cursor is safe to free anywhere.
        cursor = self.execute(*statements[0])
        cursor.close()
        return cursor

    def _transaction(self, opening: str, statements: Iterable[Any]) -> sqlite3.Cursor:
        with self:
            # Unlike a statement's cursor, a script's is safe to free on the event loop.
            cursor = self.executescript(opening)
            for sql, values in statements:
                self.execute(sql, values)
        return cursor


class Sqlite:
    def __init__(
        self,
        name: str,
        writing: aiosqlite.Connection,
        reading: aiosqlite.Connection,
        on_commit: Callable[[], None],
    ) -> None:
        self.name = name
        self._writing = writing
        self._reading = reading
        self._on_commit = on_commit
        writer = Writer(partial(self._transact, _BEGIN))
        self.commit, self.flush = writer.commit, writer.flush

    async def fetch(self, sql: str, *values: Value) -> Sequence[Any]:
        try:
            return list(await self._reading.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def commit_script(self, sql: str) -> None:
        await self._transact(f"BEGIN IMMEDIATE;\n{sql}", ())

    async def _transact(self, opening: str, batch: Sequence[Transaction]) -> None:
        try:
            await self._writing.executemany(opening, chain.from_iterable(batch))
        except Exception as error:
            # A lock or a full disk would fail each write alike. SQLITE_ERROR is faulty SQL.
            shared = isinstance(error, sqlite3.OperationalError) and (
                getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR
            )
            raise (StoreError if shared else BadWrite)(str(error)) from error
        self._on_commit()


def _create_or_try(path: Path) -> None:
    """A new database is private, since it holds the seeds of live matches."""
    if not path.exists():
        path.touch(0o600)
    sqlite3.connect(path).close()


async def _notice_a_backup(connection: aiosqlite.Connection) -> None:
    """One that was put in the database's place by hand is a restore too. It is still sealed."""
    found = "SELECT 1 FROM pragma_user_version, pragma_journal_mode"
    if await connection.execute_fetchall(f"{found} WHERE user_version AND journal_mode <> 'wal'"):
        await connection.executescript(f"BEGIN; {marking_script()} PRAGMA user_version = 0; COMMIT")


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Sqlite]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Tried here first: aiosqlite's thread reports a failure again, as a traceback.
            _create_or_try(path)
            stack.enter_context(FileLock(f"{path}.lock", timeout=0))
            opened = partial(aiosqlite.connect, path, timeout=BUSY_SECONDS)
            one_trip = opened(factory=_OneTrip, isolation_level=None)
            writing = await stack.enter_async_context(one_trip)
            reading = await stack.enter_async_context(opened())
            await _notice_a_backup(writing)
            await writing.executescript(_SETTINGS.format(pages=LOG_PAGES, size=LOG_PAGES * 5000))
        except Timeout:
            raise HostError(
                f"Another Fourhand is using the database {path}; "
                "stop it, or give this one its own FOURHAND_DATABASE."
            ) from None
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise HostError(
                f"The database {path} cannot be opened ({cause}); "
                "set FOURHAND_DATABASE to a Fourhand database, or to a new file, "
                "in a folder that you can write to."
            ) from None
        # One row with damaged text must not fail the query that reads them all.
        reading.text_factory = partial(str, encoding="utf-8", errors="replace")
        syncer = Syncer(path, LOG_PAGES // 4)
        stack.push_async_callback(asyncio.to_thread, syncer.close)
        database = Sqlite(str(path), writing, reading, syncer.committed)
        stack.push_async_callback(database.flush)
        yield database
