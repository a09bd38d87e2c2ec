"""Asking for a hint, and for a review."""

from dataclasses import dataclass
from heapq import nlargest

from bot.actions.caller import Caller
from bot.tables.clock import Clock
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from engine.errors import Refused
from engine.game import Slip
from engine.table import advice, play
from engine.table.state import Table

_COSTLIEST = 3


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
        if (seat := table.seat_of(caller.id)) is None:
            table.kind.require_reviewable(self.clock.now())
        if table.match is None or not 1 <= deal <= table.match.progress.deals_scored:
            raise Refused("unknown-button")
        if not judged or seat is None or deal < table.seats[seat].first_deal:
            return None
        return await self.thinker.review(table, seat, deal)

    async def costliest(self, caller: Caller, table: Table) -> list[Slip] | None:
        """Of an ended match. None for somebody who did not play, or a game that weighs nothing."""
        if table.match is None or table.ending is None or not table.match.progress.deals_scored:
            raise Refused("unknown-button")
        if (seat := table.seat_of(caller.id)) is None:
            table.kind.require_reviewable(self.clock.now())
            return None
        found: list[Slip] = []
        # Deal by deal, so that other people's reviews get their turn in between.
        for deal in range(table.seats[seat].first_deal, table.match.progress.deals_scored + 1):
            if (slips := await self.thinker.slips(table, seat, deal)) is None:
                return None
            found += slips
        return nlargest(_COSTLIEST, found, key=lambda slip: slip.weight)
