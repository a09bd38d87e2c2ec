"""SQLite, for one process: one connection writes, and a read-only one reads.

A commit returns, and the reader sees it, only once it is on the disk. Each connection has its own
thread, so neither the event loop nor a read waits for a sync. The writer's is handed a whole
transaction at once: aiosqlite would hand it one statement on each pass of a busy loop.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import aiosqlite
from filelock import Timeout

from bot.base.errors import DatabaseDamaged, HostError
from bot.store import files, scrubbing, side_files
from bot.store.database import StoreError, Value
from bot.store.permissions import make_private
from bot.store.restores import marking_script
from bot.store.writer import BUSY_SECONDS, BadWrite, Transaction, Writer, grouped

Outcome = TypeVar("Outcome")

LOG_PAGES = 500
"""The length at which the writer checkpoints the write-ahead log. Every move waits for that.

No other connection may: that is what sets off the WAL-reset corruption in SQLite up to 3.51.2.
"""

_TRIES_TO_EMPTY_THE_LOG, _BETWEEN_TRIES_SECONDS = 60, 2

# macOS reaches the disk only with fullfsync. The size limit shrinks a log that grew during a
# long read, such as a backup.
_SETTINGS = """
PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = {pages}; PRAGMA journal_size_limit = {size}; PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;
"""


class Sqlite:
    """A `Database` in a SQLite file."""

    def __init__(
        self,
        name: str,
        writing: sqlite3.Connection,
        thread: ThreadPoolExecutor,
        reading: aiosqlite.Connection,
        file: BinaryIO,
    ) -> None:
        """`writing` is used on `thread` alone."""
        self.name = name
        self._writing, self._thread = writing, thread
        self._reading = reading
        self._file = file
        self._scrubs = asyncio.Lock()
        writer = Writer(self._transact)
        self.commit, self.flush = writer.commit, writer.flush

    async def fetch(self, sql: str, *values: Value) -> Sequence[Any]:
        try:
            return list(await self._reading.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def commit_script(self, sql: str) -> None:
        await self._write(lambda writing: writing.executescript(f"BEGIN IMMEDIATE;\n{sql}").close())

    async def scrub(self, member: int) -> None:
        async with self._scrubs:
            await self._empty_log()
            if await asyncio.to_thread(scrubbing.holds, self._file, scrubbing.traces_of(member)):
                # Only then, since every move waits while the whole file is written anew.
                await self._write(_vacuum)
                await self._empty_log()

    async def _empty_log(self) -> None:
        """Move the log into the file. A long read, such as a backup, has to end first."""
        emptying = "PRAGMA wal_checkpoint(TRUNCATE)"
        for _ in range(_TRIES_TO_EMPTY_THE_LOG):
            [(busy, _, _)] = await self._write(lambda writing: writing.execute(emptying).fetchall())
            if not busy:
                return
            await asyncio.sleep(_BETWEEN_TRIES_SECONDS)
        raise StoreError("another program is reading the database, so its log cannot be emptied")

    async def _transact(self, batch: Sequence[Transaction]) -> None:
        await self._write(partial(_execute, batch))

    async def _write(self, work: Callable[[sqlite3.Connection], Outcome]) -> Outcome:
        """Commit the transaction that `work` begins, or roll it back. Raises StoreError."""

        def whole() -> Outcome:
            with self._writing:
                return work(self._writing)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, whole)
        except Exception as error:
            # A lock or a full disk would fail each write alike. SQLITE_ERROR is faulty SQL.
            shared = isinstance(error, sqlite3.OperationalError) and (
                getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR
            )
            raise (StoreError if shared else BadWrite)(str(error)) from error


def _execute(batch: Sequence[Transaction], writing: sqlite3.Connection) -> None:
    writing.execute("BEGIN IMMEDIATE")
    for sql, rows in grouped(batch):
        writing.executemany(sql, rows)


def _vacuum(writing: sqlite3.Connection) -> None:
    try:
        writing.executescript("PRAGMA temp_store = FILE; VACUUM")
    finally:
        writing.execute("PRAGMA temp_store = MEMORY")


def _check(path: Path) -> None:
    """Refuse a file that playing on would ruin, or that could never be backed up."""
    side_files.refuse_strays(path)
    if not path.exists():
        path.touch(0o600)
    # So that a file which cannot be opened at all is not called damaged.
    sqlite3.connect(path).close()
    if path.stat().st_size and not side_files.has_journal(path):
        files.check_bytes(path)
        files.check_integrity(path)


def _prepare(writing: sqlite3.Connection) -> None:
    _record_restore_by_hand(writing)
    writing.executescript(_SETTINGS.format(pages=LOG_PAGES, size=LOG_PAGES * 5000))
    side_files.stamp(writing)


def _record_restore_by_hand(writing: sqlite3.Connection) -> None:
    """Record a restore if the file is a backup, still sealed, that was put in place by hand."""
    found = "SELECT 1 FROM pragma_user_version, pragma_journal_mode"
    if writing.execute(f"{found} WHERE user_version AND journal_mode <> 'wal'").fetchall():
        writing.executescript(f"BEGIN; {marking_script()} PRAGMA user_version = 0; COMMIT")


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Sqlite]:
    """Lock, check and open a file, creating it if need be. Raises HostError."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(side_files.lock_of(path))
            make_private(side_files.with_side_files(path))
            await asyncio.to_thread(_check, path)
            # Opened first and closed last, since closing it drops the connections' locks.
            file = stack.enter_context(path.open("rb", buffering=0))
            thread = stack.enter_context(ThreadPoolExecutor(1, "writer"))
            on_thread = partial(asyncio.get_running_loop().run_in_executor, thread)
            writing = await on_thread(
                partial(sqlite3.connect, path, timeout=BUSY_SECONDS, isolation_level=None)
            )
            stack.push_async_callback(on_thread, writing.close)
            await on_thread(_prepare, writing)
            reading = await stack.enter_async_context(
                aiosqlite.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS)
            )
        except Timeout:
            raise HostError(
                f"Another Fourhand is using the database {path}; "
                "stop it, or give this one its own FOURHAND_DATABASE."
            ) from None
        except files.BadDatabase as error:
            raise DatabaseDamaged(
                f"The database {path} cannot be opened: {error}; nothing was changed, so check "
                "FOURHAND_DATABASE, or restore a backup."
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
        database = Sqlite(str(path), writing, thread, reading, file)
        stack.push_async_callback(database.flush)
        yield database
