"""Asking for a hint, and for a review."""

import asyncio
from dataclasses import dataclass
from heapq import nlargest

from bot.actions.caller import Caller
from bot.base.clock import Clock
from bot.store import Store
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from engine.errors import Refused
from engine.game import Slip
from engine.table import advice, play
from engine.table.movers import made_in_person
from engine.table.state import Table

_COSTLIEST = 3


@dataclass
class Coach:
    store: Store
    tables: Tables
    thinker: Thinker
    clock: Clock

    async def hint(self, caller: Caller, table: Table, step: int | None, *, sure: bool) -> Table:
        """Give a hint.

        Until the caller is `sure`, one that would cost their rating is only a warning.
        """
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
        if not judged or seat is None:
            return None
        if (excused := (await self._own_deals(table, seat)).get(deal)) is None:
            return None
        return table.engine.excusing(await self.thinker.review(table, seat, deal), excused)

    async def costliest(self, caller: Caller, table: Table) -> list[Slip] | None:
        """The caller's costliest decisions in an ended match.

        None if they did not play, or the game weighs nothing.
        """
        if table.match is None or table.ending is None or not table.match.progress.deals_scored:
            raise Refused("unknown-button")
        if (seat := table.seat_of(caller.id)) is None:
            table.kind.require_reviewable(self.clock.now())
            return None
        found: list[Slip] = []
        deals = await self._own_deals(table, seat)
        # Deal by deal, so that other people's reviews get their turn in between.
        for deal, excused in deals.items():
            if (slips := await self.thinker.slips(table, seat, deal)) is None:
                return None
            found += [slip for slip in slips if slip.decision not in excused]
        return nlargest(_COSTLIEST, found, key=lambda slip: slip.weight) if deals else None

    async def _own_deals(self, table: Table, seat: int) -> dict[int, set[int]]:
        """The finished deals of the person's time there, with the decisions made for them."""
        theirs, scored = table.seats[seat], table.match.progress.deals_scored if table.match else 0
        made: dict[int, dict[int, bool]] = {}
        if theirs.covered or not theirs.present:
            log = await self.store.tables.moves(table.id)
            made = await asyncio.to_thread(made_in_person, table, log, seat)
        return {
            deal: {decision for decision, own in made.get(deal, {}).items() if not own}
            for deal in range(theirs.first_deal, scored + 1)
            if theirs.held or any(made.get(deal, {}).values())
        }
