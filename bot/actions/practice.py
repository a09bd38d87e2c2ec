"""Trying a decision of an ended match again."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.actions.caller import Caller
from bot.base.clock import Clock
from bot.store import Store
from bot.tables.registry import Tables, new_table_id
from engine.errors import Refused
from engine.table import endings
from engine.table.practice import practice_table
from engine.table.state import Table


@dataclass
class PracticeActions:
    store: Store
    tables: Tables
    clock: Clock
    _opening: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def begin(self, caller: Caller, source: Table, deal: int, decision: int) -> Table:
        """A member has one practice table in a server, so this closes any other."""
        async with self._opening.setdefault(caller.id, asyncio.Lock()):
            table = await asyncio.to_thread(
                practice_table,
                source,
                await self.store.tables.moves(source.id),
                caller.member,
                (deal, decision),
                new_table_id(),
                caller.place.channel,
                self.clock.now(),
            )
            for other in self.tables.in_guild(caller.guild):
                if other.practice is not None and other.is_held_by(caller.id):
                    with suppress(Refused):
                        await self.tables.change(other, _closed)
            await self.tables.open(table)
        return table


def _closed(table: Table, _: float) -> Table:
    table.require_open()
    return endings.close(table, "cancelled")
