"""Coming to a table, by one of its buttons or by a command in its channel."""

from cachetools import TTLCache

from bot.actions.caller import Caller
from bot.actions.opening import TableLinks
from bot.base.clock import Clock
from bot.tables.registry import Tables
from engine.errors import Refused
from engine.table import outages, presence
from engine.table.kinds import KindName
from engine.table.state import Table
from engine.table.terms import Terms, terms_of

# Each try at a channel that still refuses counts towards Discord's ban on bad requests.
_RESUME_AGAIN_SECONDS = 10
# Moving the board moves every panel too, so a bystander may not do it over and over.
_BETWEEN_BYSTANDERS_SECONDS = 30


class TableFinder:
    def __init__(self, tables: Tables, clock: Clock, links: TableLinks) -> None:
        self._tables, self._venue = tables, links
        self._clock = clock
        self._resumed: TTLCache[str, None] = TTLCache(10_000, _RESUME_AGAIN_SECONDS, clock.now)
        self._moved: TTLCache[str, None] = TTLCache(10_000, _BETWEEN_BYSTANDERS_SECONDS, clock.now)

    async def arrive(self, caller: Caller, table_id: str, *, replay: bool = True) -> Table:
        """The table of a press, which ends an outage that is over and brings a player back."""
        table = await self._tables.find(caller.guild, table_id, replay=replay)
        if table.private and table.seat_of(caller.id) is None:
            table.kind.require_reviewable(self._clock.now())
        return await self.greet(caller, await self._resume(caller, table))

    async def greet(self, caller: Caller, table: Table) -> Table:
        """A player who presses or types anything is present."""
        if presence.seen(table, caller.member, 0) is table:
            return table
        return await self._tables.change(table, lambda t, now: presence.seen(t, caller.member, now))

    def here(self, caller: Caller, game: str, *, or_own: bool = False) -> Table:
        """The table in the caller's channel.

        Their one table will do if it is paused for them, or with `or_own`.
        """
        guild, table = caller.guild, self._tables.in_channel(caller.place.channel)
        here = table if table is not None and table.guild == guild else None
        if here is not None and here.game == game:
            return here
        own = [
            table
            for table in self._tables.in_guild(guild)
            if table.game == game and not table.private and table.is_held_by(caller.id)
        ]
        if here is not None and not own:
            raise Refused("other-game", game=here.game)
        if shared := [
            table for table in own if table.channel == caller.place.channel and not table.aside
        ]:
            return shared[0]
        if not own:
            raise Refused("no-table", game=game)
        if len(own) == 1 and (or_own or own[0].aside):
            return own[0]
        raise Refused("table-elsewhere", channel=f"<#{own[0].channel}>")

    def terms_here(self, caller: Caller, game: str) -> tuple[Terms, KindName]:
        """The terms and kind of the table in this channel, or else the server's defaults."""
        table = self._tables.in_channel(caller.place.channel)
        if table is not None and table.game == game:
            return terms_of(game, table.options), table.kind.name
        return terms_of(game, caller.place.settings.defaults(game)), "open"

    def terms_at_hand(self, caller: Caller, game: str) -> Terms | None:
        """The terms of the table here, or of the caller's own in a thread or another channel."""
        try:
            table = self.here(caller, game, or_own=True)
        except Refused:
            return None
        return None if table.aside else terms_of(game, table.options)

    async def bring_down(self, caller: Caller, game: str) -> Table:
        """The table here, if the caller may have its board posted anew."""
        table = self.here(caller, game)
        if table.aside:
            raise Refused("match-waiting", game=game)
        caller.place.require_board()
        table = await self.greet(caller, await self._resume(caller, table))
        if table.seat_of(caller.id) is None:
            if table.id in self._moved:
                raise Refused("board-just-moved", link=self._venue.link_to(table))
            self._moved[table.id] = None
        return table

    async def _resume(self, caller: Caller, table: Table) -> Table:
        if table.outage is None or table.ending is not None:
            return table
        if table.outage == "out-of-reach":
            seated = table.is_held_by(caller.id)
            return await self._tables.change(table, outages.lift) if seated else table
        table.held_seat(caller.id)
        caller.place.require_board()
        if caller.place.archived:
            raise Refused("thread-closed")
        if table.id in self._resumed:
            raise Refused("still-cut-off")
        table = await self._tables.change(table, outages.lift)
        self._resumed[table.id] = None
        return table
