"""Looking back at matches, and taking a record away."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.actions.caller import Caller
from bot.events.registry import Events
from bot.store import Store
from bot.tables.registry import Tables
from bot.values.history import HistoryPage
from engine.errors import Refused
from engine.record.write import write_record
from engine.table.play import without_taps
from engine.table.state import Table


@dataclass
class Archive:
    store: Store
    tables: Tables
    events: Events

    async def has_played(self, caller: Caller) -> bool:
        return bool(await self.store.careers.matches_played(caller.guild, caller.id))

    async def matches(self, caller: Caller, member: int | None, page: int) -> HistoryPage:
        return await self.store.history.page(caller.guild, member, page)

    async def match(self, caller: Caller, table_id: str) -> Table:
        table = await self.tables.find(caller.guild, table_id)
        # A daily deal's cards are a secret for as long as others may still play them.
        if table.match is None or table.private:
            raise Refused("no-history")
        await self.require_unsealed(table)
        return table

    async def require_unsealed(self, table: Table) -> None:
        """Refuse a look back at a table while another may still play its cards."""
        await self.events.require_unsealed(table)

    async def record(self, table: Table) -> tuple[str, bytes]:
        """A file's name and its content."""
        if table.kind.sealed:
            raise Refused("unknown-button")
        if table.ending is None:
            raise Refused("record-not-ready")
        moves = without_taps(table, await self.store.tables.moves(table.id))
        date = f"{datetime.fromtimestamp(table.moved_at, UTC):%Y-%m-%d}"
        record = await asyncio.to_thread(write_record, table, moves, date)
        return f"{table.game}-{date}-{table.id[:6]}.txt", record.encode()
