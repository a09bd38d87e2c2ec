"""All the open tables of this process, by id and by channel."""

import logging
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks
from bot.store.database import StoreError
from bot.store.tables import TableStore
from bot.tables.answers import Answers
from bot.tables.followers import Follower, Followers
from bot.tables.live import FairChance, LiveTable, Services, Transition
from bot.tables.thinker import Thinker
from bot.values.shards import Shards
from engine.errors import Refused
from engine.table import outages
from engine.table.erasure import named_members
from engine.table.kinds import KindName
from engine.table.state import Outage, Table

log = logging.getLogger(__name__)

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
    """What no two open tables share. One that is put aside leaves its channel free."""
    return table.channel if table.kind.claims_channel and not table.aside else table.id


def _sitters(table: Table) -> set[int]:
    """The members who have a seat or have asked for one, where that counts towards their limit."""
    if table.kind.locked or table.ending is not None:
        return set()
    people = (
        seat.member if seat.held else seat.claim and seat.claim.member for seat in table.seats
    )
    return {person.id for person in people if person}


class Onlooker(Protocol):
    def changed(self, table: Table) -> None: ...

    def table_failed(self, table: Table) -> None: ...


class Tables:
    def __init__(
        self,
        store: TableStore,
        clock: Clock,
        thinker: Thinker,
        scheduler: Scheduler,
        pace: float,
        onlooker: Onlooker,
        had_a_chance: FairChance,
        shards: Shards,
    ) -> None:
        self._services = Services(
            store,
            clock,
            thinker,
            Answers(store.answers, thinker, clock),
            Tasks(),
            scheduler,
            pace,
            self._require_room,
            self._changed,
            had_a_chance,
            self._table_failed,
        )
        self._followers = Followers(self._services)
        self._onlooker = onlooker
        self._shards = shards
        self._by_id: dict[str, LiveTable] = {}
        self._by_claim: dict[int | str, LiveTable] = {}
        self._by_guild: dict[int, dict[str, LiveTable]] = {}
        self._reserved: Counter[tuple[int, int]] = Counter()
        self._shards_down = set(shards.ids)
        self._unavailable: set[int] = set()

    def __len__(self) -> int:
        return len(self._by_id)

    @property
    def connected(self) -> bool:
        return not self._shards_down

    def recover(self, table: Table) -> None:
        """Take on a stored table. Its clocks start afresh at `resume`."""
        if table.ending is None:
            live = self._by_id[table.id] = self._enter(table)
            live.restart()

    async def follow(self, kind: KindName, follower: Follower) -> None:
        """Tell `follower` of this kind's untold endings, past and to come. Call after `recover`."""
        self._followers.by_kind[kind] = follower
        for guild, table_id in await self._services.store.untold(kind):
            if self._shards.owns(guild):
                self._followers.tell(kind, guild, table_id)

    async def open(self, table: Table) -> None:
        """A lobby, or a match that has begun. Its board is posted even if nobody asked for it."""
        if (holder := self._by_claim.get(_claim(table))) is not None:
            raise ChannelTaken(holder.table)
        for member in _sitters(table):
            self.require_room_for(table, member)
        # Claimed before the first await, so that of two at once only one gets this far.
        live = self._enter(table)
        try:
            await self._services.store.create(table, self._services.clock.now())
        except BaseException:
            self._remove(table)
            raise
        self._by_id[table.id] = live
        self._onlooker.changed(table)
        if self.is_down(table.guild):
            live.restart()
        else:
            live.resume()

    def require_room_for(self, table: Table, member: int) -> None:
        """Refuse a seat to a member who already has too many others in the server."""
        seats = self._reserved[table.guild, member] + sum(
            any(member in _sitters(each) for each in (live.table, live.committing) if each)
            for live in self._by_guild.get(table.guild, {}).values()
            if live.table.id != table.id
        )
        if seats >= MOST_TABLES_EACH:
            raise Refused("too-many-tables", most=MOST_TABLES_EACH)

    @contextmanager
    def reserving(self, table: Table) -> Iterator[None]:
        """Count the seats of a table that is about to open, while something is made for it."""
        for member in (members := _sitters(table)):
            self.require_room_for(table, member)
        seats = Counter((table.guild, member) for member in members)
        self._reserved += seats
        try:
            yield
        finally:
            self._reserved -= seats

    def of_member(self, member: int) -> list[Table]:
        """The open tables, in any server, that name a member."""
        tables = (live.table for live in self._by_id.values())
        return [table for table in tables if member in named_members(table)]

    def in_guild(self, guild: int) -> list[Table]:
        return [live.table for live in self._by_guild.get(guild, {}).values()]

    def latest(self, table: Table) -> Table:
        """The table as it is now, if it is still open."""
        live = self._by_id.get(table.id)
        return live.table if live else table

    def in_channel(self, channel: int) -> Table | None:
        live = self._by_claim.get(channel)
        return live.table if live else None

    async def find(self, guild: int, table_id: str, *, replay: bool = True) -> Table:
        """One of a server's tables, open or ended; see `TableStore.load`. Raises Refused."""
        if (live := self._by_id.get(table_id)) is not None:
            if live.table.guild == guild:
                return live.table
        elif (
            table := await self._services.store.load(guild, table_id, replay=replay)
        ) and table.ending:
            return table
        raise Refused("unknown-table")

    async def change(self, table: Table, transition: Transition) -> Table:
        """Apply a transition to the latest state of a table, and commit it."""
        if (live := self._by_id.get(table.id)) is None:
            raise Refused("table-closed")
        return await live.change(transition)

    async def move(self, table: Table, transition: Transition) -> Table:
        """`change`, for a table that comes to claim another channel. Raises ChannelTaken."""
        if (live := self._by_id.get(table.id)) is None:
            raise Refused("table-closed")
        claimed: list[int | str] = []

        def claiming(before: Table, now: float) -> Table:
            after = transition(before, now)
            if (holder := self._by_claim.setdefault(_claim(after), live)) is not live:
                raise ChannelTaken(holder.table)
            claimed.extend((_claim(before), _claim(after)))
            return after

        try:
            return await live.change(claiming)
        finally:
            self._release(live, *claimed)

    async def cut_off(self, table: Table, outage: Outage | None, *, server: bool = False) -> None:
        """Pause a table for an outage, or with None close it as its channel or `server` is gone."""
        subject = about(table.guild, table.id)
        try:
            if outage is None:
                await self.change(table, lambda t, _: outages.lose(t, whole_server=server))
            else:
                await self.change(table, lambda t, now: outages.pause(t, outage, now))
        except Refused:
            return
        except StoreError as error:
            # The board's next request is refused too, and that leads back here.
            log.warning("The table could not be paused or closed: %s", error, extra=subject)
            return
        log.info("The table is cut off from its channel (%s)", outage or "gone", extra=subject)

    def suspend(self, shard: int | None = None, seconds_ago: float = 0) -> None:
        """Stop the clocks of a shard that is off the gateway, or with None of every shard."""
        for each in self._shards.ids if shard is None else (shard,):
            self._shards_down.add(each)
            for live in self._of_shard(each):
                live.suspend(seconds_ago)

    def resume(self, shard: int) -> None:
        self._shards_down.discard(shard)
        for live in self._of_shard(shard):
            if not self.is_down(live.table.guild):
                live.resume()

    def set_available(self, guild: int, available: bool) -> None:
        """Stop or start the clocks of one server that Discord has trouble with."""
        (self._unavailable.discard if available else self._unavailable.add)(guild)
        for live in self._by_guild.get(guild, {}).values():
            if not available:
                live.suspend()
            elif live.suspended and not self.is_down(live.table.guild):
                live.resume()

    def is_down(self, guild: int) -> bool:
        """Whether nothing that a server's members press can arrive."""
        return self._shards.shard_of(guild) in self._shards_down or guild in self._unavailable

    async def close(self) -> None:
        self.suspend()
        await self._services.tasks.cancel_all()
        self._services.thinker.close()

    def _require_room(self, before: Table, after: Table) -> None:
        for member in _sitters(after) - _sitters(before):
            self.require_room_for(after, member)

    def _of_shard(self, shard: int) -> list[LiveTable]:
        shard_of = self._shards.shard_of
        return [live for live in self._by_id.values() if shard_of(live.table.guild) == shard]

    def _enter(self, table: Table) -> LiveTable:
        live = LiveTable(table, self._services)
        # One that failed may come back to a channel that has a new table. Both play on.
        self._by_claim.setdefault(_claim(table), live)
        self._by_guild.setdefault(table.guild, {})[table.id] = live
        return live

    def _release(self, live: LiveTable, *claims: int | str) -> None:
        """Give up those of these claims that the table no longer makes."""
        for claim in claims:
            if claim != _claim(live.table) and self._by_claim.get(claim) is live:
                del self._by_claim[claim]

    def _remove(self, table: Table) -> None:
        self._by_id.pop(table.id, None)
        live = self._by_guild[table.guild].pop(table.id)
        live.timer.stop()
        for claim in (table.id, table.channel):
            if self._by_claim.get(claim) is live:
                del self._by_claim[claim]
        if not self._by_guild[table.guild]:
            del self._by_guild[table.guild]

    def _changed(self, table: Table) -> None:
        if table.id in self._by_id:
            if table.ending is not None:
                self._remove(table)
                self._followers.tell(table.kind.name, table.guild, table.id)
            elif table.aside:
                self._release(self._by_id[table.id], table.channel)
            self._onlooker.changed(table)

    def _table_failed(self, table: Table) -> None:
        if table.id in self._by_id:
            self._remove(table)
        self._onlooker.table_failed(table)
