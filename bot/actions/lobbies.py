"""What people do in a lobby: take and leave seats, change the options, and start."""

from dataclasses import dataclass
from typing import Any

from bot.actions.caller import Caller
from bot.actions.opening import TableOpener
from bot.actions.saved_rules import looked_up
from bot.tables.registry import Tables
from engine.errors import Refused
from engine.table import lobby, options
from engine.table.state import Table


@dataclass
class Lobbies:
    tables: Tables
    opening: TableOpener

    async def join(self, caller: Caller, table: Table, side: int | None = None) -> Table:
        member = await self.opening.player(caller, table.game)
        if side not in (None, *table.rules.sides):
            raise Refused("unknown-button")
        return await self.tables.change(table, lambda t, now: lobby.join(t, member, side, now))

    async def leave(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(table, lambda t, now: lobby.leave(t, caller.id, now))

    async def start(self, caller: Caller, table: Table) -> Table:
        caller.place.require_board()
        return await self.tables.change(
            table, lambda t, now: lobby.start(t, caller.id, caller.salt, now)
        )

    async def adjust(self, caller: Caller, table: Table, option: str, choice: Any) -> Table:
        """Change an option. A slow clock takes the lobby from a server's channel to a thread."""
        choice = looked_up(caller, table.game, option, choice)
        place = caller.place

        def choose(before: Table, now: float) -> Table:
            return options.choose(before, caller.id, option, choice, now)

        wanted = choose(table, self.opening.clock.now()).options
        if table.options.slow or not wanted.slow:
            return await self.tables.change(table, choose)
        if place.channel != table.channel:
            raise Refused("table-elsewhere", channel=f"<#{table.channel}>")
        place.require_room_for(wanted)
        if place.gives_thread(wanted):
            return await self.opening.move_to_thread(table, choose)
        return await self.tables.change(table, choose)
