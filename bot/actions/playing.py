"""In a match: moving, leaving, stopping, and taking over a computer's seat."""

from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.actions.opening import Opening
from bot.tables.registry import Tables
from engine.table import endings, play, presence, takeover
from engine.table.state import Table


@dataclass
class Playing:
    tables: Tables
    opening: Opening

    def require_hand(self, caller: Caller, table: Table) -> None:
        if table.match is None:
            table.live_match()
        table.held_seat(caller.id)

    async def move(self, caller: Caller, table: Table, step: int | None, action: str) -> Table:
        table.held_seat(caller.id)
        if table.ending is not None:
            return table
        return await self.tables.change(
            table, lambda t, now: play.press(t, caller.id, step, action, now)
        )

    def seat_to_leave(self, caller: Caller, table: Table) -> int:
        table.require_open()
        return table.held_seat(caller.id)

    async def leave(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(table, lambda t, now: presence.leave(t, caller.id, now))

    async def stop(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(
            table, lambda t, _: endings.stop(t, caller.id, moderator=caller.moderator)
        )

    def require_may_sit(self, caller: Caller, table: Table) -> None:
        takeover.require_may_ask(table, caller.id)
        self.tables.require_room_for(table, caller.id)

    async def ask_for_seat(self, caller: Caller, table: Table, seat: int) -> Table:
        self.require_may_sit(caller, table)
        member = await self.opening.player(caller, table.game)
        return await self.tables.change(table, lambda t, _: takeover.ask(t, member, seat))

    async def answer(self, caller: Caller, table: Table, claimant: int, *, yes: bool) -> Table:
        return await self.tables.change(
            table, lambda t, _: takeover.answer(t, caller.id, claimant, yes=yes)
        )
