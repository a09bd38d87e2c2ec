"""Members' preferences and servers' settings. Every press reads them, so they are cached."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import TTLCache
from pydantic import BaseModel, ValidationError

from bot.store.database import Database

Record = TypeVar("Record", bound=BaseModel)

# Another process can change a member's preferences; this is how long that can go unseen.
_FRESH_SECONDS = 120
_MOST_CACHED = 20_000


class Choices(Generic[Record]):
    """One JSON record for each id, with defaults for an id that has none."""

    def __init__(self, database: Database, kind: type[Record], table: str, key: str, column: str):
        self._database = database
        self._kind = kind
        self._defaults = kind()
        self._select = f"SELECT {column} FROM {table} WHERE {key} = ?"
        self._upsert = (
            f"INSERT INTO {table} ({key}, {column}) VALUES (?, ?)"
            f" ON CONFLICT ({key}) DO UPDATE SET {column} = excluded.{column}"
        )
        self._cache: TTLCache[int, Record] = TTLCache(_MOST_CACHED, _FRESH_SECONDS)
        self._changing = asyncio.Lock()

    async def of(self, owner: int) -> Record:
        """The record of one member or server."""
        try:
            return self._cache[owner]
        except KeyError:
            # A change that overtook this read is the newer.
            return self._cache.setdefault(owner, await self._read(owner))

    async def change(self, owner: int, change: Callable[[Record], Record]) -> Record:
        """Store a changed record. Quick presses build on each other, and on another process's."""
        async with self._changing:
            record = change(await self._read(owner))
            await self._database.commit((self._upsert, (owner, record.model_dump_json())))
            self._cache[owner] = record
            return record

    def forget(self, owner: int) -> None:
        """Drop the cached copy of a record that has been deleted."""
        self._cache.pop(owner, None)

    async def _read(self, owner: int) -> Record:
        rows = await self._database.fetch(self._select, owner)
        try:
            return self._kind.model_validate_json(rows[0][0]) if rows else self._defaults
        except ValidationError:
            return self._defaults
