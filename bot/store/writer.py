"""The one way into either database: transactions that wait together share a commit."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bot.store.database import Statement, StoreError, Value

Transaction: TypeAlias = tuple[Statement, ...]

# Short, so that a click behind a lock or an outage is still answered in Discord's three seconds.
BUSY_SECONDS = 0.4


class BadWrite(StoreError):
    """A failure that is one transaction's fault, and not the database's."""


class _Write(NamedTuple):
    statements: Transaction
    done: asyncio.Future[None]


class Writer:
    """The queue of writes. Those that arrive during a commit all go into the next."""

    def __init__(self, transact: Callable[[Sequence[Transaction]], Awaitable[None]]) -> None:
        """`transact` stores all that it is given, or raises and stores none."""
        self._transact = transact
        self._queue: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, *statements: Statement) -> None:
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain(), name="database writer")
        await write.done

    async def flush(self, most_seconds: float | None = None) -> None:
        """Wait until the queue is empty."""
        if self._draining:
            await asyncio.wait([self._draining], timeout=most_seconds)

    def refuse_waiting(self, cause: str) -> None:
        waiting, self._queue = self._queue, []
        _finish(waiting, cause)

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        try:
            await self._transact([write.statements for write in batch])
        except Exception as error:
            if isinstance(error, BadWrite) and len(batch) > 1:
                # Halving finds the bad one in few commits, and spares those that queued with it.
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])
            else:
                _finish(batch, str(error))
        else:
            _finish(batch, None)


def grouped(batch: Sequence[Transaction]) -> Iterator[tuple[str, list[tuple[Value, ...]]]]:
    """A batch as arguments for `executemany`, in which each transaction keeps its own order.

    Each call is a trip to the database, so transactions of one shape, such as moves at many
    tables, share theirs.
    """
    alike = defaultdict(list)
    for statements in batch:
        alike[tuple(sql for sql, _ in statements)].append(statements)
    for shape, transactions in alike.items():
        for place, sql in enumerate(shape):
            yield sql, [each[place][1] for each in transactions]


def _finish(batch: list[_Write], failure: str | None) -> None:
    for write in batch:
        if write.done.cancelled():
            continue
        if failure is None:
            write.done.set_result(None)
        else:
            write.done.set_exception(StoreError(failure))
