"""SQLite: one process, one writer, and transactions that share a commit when they queue."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from bot.errors import HostError
from bot.store.database import Statement, StoreError, Value

# Short, so that a click behind a locked database is still answered in Discord's three seconds.
_BUSY_SECONDS = 0.4


class _Write(NamedTuple):
    statements: tuple[Statement, ...]
    done: asyncio.Future[None]


class Sqlite:
    def __init__(self, name: str, writer: aiosqlite.Connection, reader: aiosqlite.Connection):
        self.name = name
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
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if self._draining is None or self._draining.done():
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
        if self._draining is not None:
            await asyncio.wait([self._draining])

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


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Sqlite]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(f"{path}.lock", timeout=0))
            writer, reader = [
                await stack.enter_async_context(aiosqlite.connect(path, timeout=_BUSY_SECONDS))
                for _ in range(2)
            ]
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
            )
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
        database = Sqlite(str(path), writer, reader)
        stack.push_async_callback(database.flush)
        yield database
