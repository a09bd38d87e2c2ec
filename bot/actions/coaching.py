"""Asking for a hint, and for a review."""

import asyncio
from dataclasses import dataclass
from heapq import nlargest
from typing import Any

from bot.actions.caller import Caller
from bot.base.clock import Clock
from bot.grading.grader import Grader
from bot.store import Store
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from engine.errors import Refused
from engine.game import Priced, Slip
from engine.grading.deals import deals_played, with_views
from engine.grading.form import Grade, grade_of
from engine.table import advice, play
from engine.table.state import Table
from engine.table.view import table_view

_COSTLIEST = 3


@dataclass
class Coach:
    store: Store
    tables: Tables
    thinker: Thinker
    clock: Clock
    grader: Grader

    async def hint(self, caller: Caller, table: Table, step: int | None, *, sure: bool) -> Table:
        """Give a hint.

        Until the caller is `sure`, one that would cost their rating is only a warning.
        """
        seat = advice.asking_seat(table, caller.id)
        if step is None or not play.owes(table, seat, step):
            return table
        if (given := table.seats[seat].advice) and given.step == step and given.hint:
            # Asked again, the search could name another of two close moves.
            return table
        hint = await self.thinker.hint(table, seat) if sure or not table.seats[seat].rated else None
        return await self.tables.change(table, lambda t, _: advice.advise(t, seat, step, hint))

    async def review(
        self, caller: Caller, table: Table, deal: int, *, judged: bool = True
    ) -> object:
        """The game's findings; None for somebody who made no decision of that deal."""
        if (seat := table.seat_of(caller.id)) is None:
            table.kind.require_reviewable(self.clock.now())
        if table.match is None or not 1 <= deal <= table.match.progress.deals_scored:
            raise Refused("unknown-button")
        if not judged or seat is None:
            return None
        if not (decisions := (await self._priced(table, seat, deal)).get(deal)):
            return None
        return table.engine.review(table_view(table, seat).match, deal, decisions)

    async def costliest(self, caller: Caller, table: Table) -> list[Slip] | None:
        """The caller's costliest decisions in an ended match; None if they made none."""
        if table.match is None or table.ending is None:
            raise Refused("unknown-button")
        if not table.match.progress.deals_scored:
            raise Refused("no-history")
        if (seat := table.seat_of(caller.id)) is None:
            table.kind.require_reviewable(self.clock.now())
            return None
        if not (deals := await self._priced(table, seat)):
            return None
        slips = (slip for each in deals.items() for slip in table.engine.slips(*each))
        return await asyncio.to_thread(nlargest, _COSTLIEST, slips, lambda slip: slip.weight)

    async def grade(self, table: Table, seat: int) -> Grade | None:
        """A seat's grade for a table of one deal, worked out now if need be."""
        deals = await self.grader.deals(table, seat, [1] if table.is_graded else [])
        return grade_of([*deals.values()])

    async def _priced(
        self, table: Table, seat: int, only: int | None = None
    ) -> dict[int, list[tuple[Any, Priced]]]:
        """By deal, the decisions that the person made themselves, with the grade's own prices."""
        if not table.is_graded:
            return {}
        log, first = await self.store.tables.moves(table.id), table.seats[seat].first_deal
        played = {
            each.deal: each
            for each in await asyncio.to_thread(lambda: list(deals_played(table, log, seat)))
            if each.deal >= first and only in (None, each.deal) and each.in_person
        }
        graded = await self.grader.deals(table, seat, list(played))
        return {deal: with_views(played[deal], each) for deal, each in graded.items()}
