"""Asking for a hint, and for a review."""

from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.tables.clock import Clock
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from engine.errors import Refused
from engine.table import advice, play
from engine.table.state import Table


@dataclass
class Coach:
    tables: Tables
    thinker: Thinker
    clock: Clock

    async def hint(self, caller: Caller, table: Table, step: int | None, *, sure: bool) -> Table:
        """Until the caller is `sure`, one that would cost their rating is only a warning."""
        seat = advice.asking_seat(table, caller.id)
        if step is None or not play.owes(table, seat, step):
            return table
        hint = await self.thinker.hint(table, seat) if sure or not table.seats[seat].rated else None
        return await self.tables.change(table, lambda t, _: advice.advise(t, seat, step, hint))

    async def review(
        self, caller: Caller, table: Table, deal: int, *, judged: bool = True
    ) -> object:
        """The game's findings; None for somebody who did not play that deal."""
        table.kind.require_reviewable(self.clock.now())
        if table.match is None or not 1 <= deal <= table.match.progress.deals_scored:
            raise Refused("unknown-button")
        seat = table.seat_of(caller.id)
        if not judged or seat is None or deal < table.seats[seat].first_deal:
            return None
        return await self.thinker.review(table, seat, deal)
