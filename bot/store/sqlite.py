"""SQLite, for one process.

A move's transaction takes a tenth of a millisecond, and a trip to a thread takes many on a busy
bot, so a write is first tried on the spot. One that would wait or run long goes to the writer's
thread, where transactions that queue share a commit.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from bot.hosting.errors import HostError
from bot.store.database import Statement, StoreError, Value

# Short, so that a click behind a locked database is still answered in Discord's three seconds.
_BUSY_SECONDS = 0.4
_LONGEST_ON_THE_SPOT_SECONDS = 0.005
# Emptying the write-ahead log makes every write wait for the disk, so it is rare.
_WRITES_BETWEEN_CHECKPOINTS = 1000
_SECONDS_BETWEEN_CHECKPOINTS = 60
_SETTINGS = "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"


class _Write(NamedTuple):
    statements: tuple[Statement, ...]
    done: asyncio.Future[None]


class Sqlite:
    def __init__(
        self,
        name: str,
        on_the_spot: sqlite3.Connection,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
    ) -> None:
        self.name = name
        self._on_the_spot = on_the_spot
        self._writes = 0
        self._next_checkpoint = 0.0
        self._checkpoint: asyncio.Task[None] | None = None
        self._writer = writer
        self._reader = reader
        self._queue: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None

    async def fetch(self, sql: str, *values: Value) -> Sequence[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def commit(self, *statements: Statement) -> None:
        idle = self._draining is None or self._draining.done()
        if idle and not self._checkpoint_is_due() and self._commit_on_the_spot(statements):
            return
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if idle:
            self._draining = asyncio.create_task(self._drain())
        await write.done

    async def commit_script(self, sql: str) -> None:
        try:
            script = f"BEGIN IMMEDIATE;\n{sql}\nCOMMIT;"
            await _on_its_thread(self._writer, lambda connection: connection.executescript(script))
        except sqlite3.Error as error:
            await self._writer.rollback()
            raise StoreError(str(error)) from error

    async def flush(self) -> None:
        if unfinished := [task for task in (self._draining, self._checkpoint) if task]:
            await asyncio.wait(unfinished)

    def _commit_on_the_spot(self, statements: Sequence[Statement]) -> bool:
        """False, with nothing changed, at any failure: the thread tries again and reports it."""
        deadline = time.perf_counter() + _LONGEST_ON_THE_SPOT_SECONDS
        self._on_the_spot.set_progress_handler(lambda: time.perf_counter() > deadline, 1000)
        try:
            for sql, values in statements:
                self._on_the_spot.execute(sql, values)
            # An interrupted COMMIT could report a failure after it had taken effect.
            self._on_the_spot.set_progress_handler(None, 0)
            self._on_the_spot.commit()
        except Exception:
            self._on_the_spot.set_progress_handler(None, 0)
            self._on_the_spot.rollback()
            return False
        return True

    def _checkpoint_is_due(self) -> bool:
        """Whether this write must take the thread, whose own checkpoint finishes the job."""
        self._writes += 1
        if self._writes < _WRITES_BETWEEN_CHECKPOINTS or time.monotonic() < self._next_checkpoint:
            return False
        self._checkpoint = self._checkpoint or asyncio.create_task(self._empty_the_log())
        if not self._checkpoint.done():
            return False
        self._writes, self._checkpoint = 0, None
        self._next_checkpoint = time.monotonic() + _SECONDS_BETWEEN_CHECKPOINTS
        return True

    async def _empty_the_log(self) -> None:
        """Most of a checkpoint, while writes go on. Each pass takes what they have added."""
        with suppress(sqlite3.Error):
            for _ in range(4):
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        failure = None
        try:
            await self._write(batch)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
                # One bad transaction must not fail those that happened to queue with it.
                for write in batch:
                    await self._settle([write])
                return
            failure = str(error)
        for write in batch:
            if write.done.cancelled():
                continue
            if failure is None:
                write.done.set_result(None)
            else:
                write.done.set_exception(StoreError(failure))

    async def _write(self, batch: list[_Write]) -> None:
        statements = [statement for write in batch for statement in write.statements]
        await _on_its_thread(self._writer, lambda connection: _transact(connection, statements))


async def _on_its_thread(
    connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], object]
) -> None:
    """Do all of `work` in one trip, through aiosqlite's inner API, and bring back no cursor.

    A cursor freed on the event loop resets its statement under the thread that is reusing it.
    """
    inner: Any = connection

    def run() -> None:
        work(inner._conn)

    await inner._execute(run)


def _transact(connection: sqlite3.Connection, statements: list[Statement]) -> None:
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)


def _create_or_try(path: Path) -> None:
    """A new database is private, since it holds the seeds of live matches."""
    if not path.exists():
        path.touch(0o600)
    sqlite3.connect(path).close()


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Sqlite]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Tried here first: aiosqlite's thread reports a failure again, as a traceback.
            _create_or_try(path)
            stack.enter_context(FileLock(f"{path}.lock", timeout=0))
            writer, reader = [
                await stack.enter_async_context(aiosqlite.connect(path, timeout=_BUSY_SECONDS))
                for _ in range(2)
            ]
            await writer.executescript(f"PRAGMA journal_mode = WAL; {_SETTINGS}")
            on_the_spot = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            on_the_spot.executescript(f"PRAGMA wal_autocheckpoint = 0; {_SETTINGS}")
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
        reader.text_factory = partial(str, encoding="utf-8", errors="replace")
        database = Sqlite(str(path), on_the_spot, writer, reader)
        stack.push_async_callback(database.flush)
        yield database
