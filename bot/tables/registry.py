"""All the open tables of this process, by id and by channel."""

import secrets
from collections.abc import Callable

from bot.clock import Clock
from bot.store.tables import TableStore
from bot.tables.live import LiveTable, Services, Transition
from bot.tables.thinker import Thinker
from bot.tasks import Tasks
from engine.errors import Refused
from engine.table.state import Table

MOST_TABLES_EACH = 5
"""In one server, so that one member cannot take every channel."""


class ChannelTaken(Refused):
    def __init__(self, table: Table) -> None:
        super().__init__("channel-taken")
        self.table = table


def new_table_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return secrets.token_hex(32)


def _claim(table: Table) -> int | str:
    """What no two open tables share. A private table leaves its channel free."""
    return table.id if table.private else table.channel


class Tables:
    def __init__(
        self,
        store: TableStore,
        clock: Clock,
        thinker: Thinker,
        pace: float,
        on_change: Callable[[Table], None],
    ) -> None:
        self._services = Services(store, clock, thinker, Tasks(), pace, self._changed)
        self._on_change = on_change
        self._by_id: dict[str, LiveTable] = {}
        self._by_claim: dict[int | str, LiveTable] = {}
        self._connected = False

    def __len__(self) -> int:
        return len(self._by_id)

    def recover(self, table: Table) -> None:
        """Take on a stored table. Its clocks start afresh at `resume`."""
        if table.ending is None:
            live = LiveTable(table, self._services)
            self._by_id[table.id] = self._by_claim[_claim(table)] = live
            live.suspend()

    async def open(self, table: Table) -> None:
        if (holder := self._by_claim.get(_claim(table))) is not None:
            raise ChannelTaken(holder.table)
        for seat in table.seats:
            if seat.member is not None and not table.private:
                self.require_room_for(table, seat.member.id)
        # Claimed before the first await, so that of two at once only one gets this far.
        live = self._by_claim[_claim(table)] = LiveTable(table, self._services)
        try:
            await self._services.store.create(table, self._services.clock.now())
        except BaseException:
            del self._by_claim[_claim(table)]
            raise
        self._by_id[table.id] = live
        self._on_change(table)
        if self._connected:
            live.resume()
        else:
            live.suspend()

    def require_room_for(self, table: Table, member: int) -> None:
        """Refuse a seat to a member who already has too many others in the server."""
        seats = 0
        for live in self._by_claim.values():
            other = live.table
            if other.guild == table.guild and other.id != table.id and not other.private:
                seat = other.seat_of(member)
                seats += seat is not None and other.seats[seat].held
        if seats >= MOST_TABLES_EACH:
            raise Refused("too-many-tables", most=MOST_TABLES_EACH)

    def of_member(self, member: int) -> list[Table]:
        """The open tables, in any server, at which a member has or had a seat."""
        tables = (live.table for live in self._by_id.values())
        return [table for table in tables if table.seat_of(member) is not None]

    def in_channel(self, channel: int) -> Table | None:
        live = self._by_claim.get(channel)
        return live.table if live else None

    async def find(self, guild: int, table_id: str) -> Table:
        """One of a server's tables, open or ended. Raises Refused."""
        if (live := self._by_id.get(table_id)) is not None:
            if live.table.guild == guild:
                return live.table
        elif (table := await self._services.store.load(guild, table_id)) and table.ending:
            return table
        raise Refused("unknown-table")

    async def change(self, table: Table, transition: Transition) -> Table:
        """Apply a transition to the latest state of a table, and commit it."""
        if (live := self._by_id.get(table.id)) is None:
            raise Refused("table-closed")
        return await live.change(transition)

    def suspend(self) -> None:
        self._connected = False
        for live in self._by_id.values():
            live.suspend()

    def resume(self) -> None:
        self._connected = True
        for live in self._by_id.values():
            live.resume()

    async def close(self) -> None:
        self.suspend()
        await self._services.tasks.cancel_all()
        self._services.thinker.close()

    def _changed(self, table: Table) -> None:
        if table.ending is not None and table.id in self._by_id:
            del self._by_id[table.id], self._by_claim[_claim(table)]
        self._on_change(table)
