"""A member's own grade, and the drills that go with it."""

import asyncio
from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.base.clock import Clock
from bot.store import Store
from engine.errors import Refused
from engine.grading.drills import DAYS_UNTIL_AGAIN, KeptDrill, stock
from engine.grading.form import Form, form_of
from engine.table.kinds import DAY_SECONDS


@dataclass
class Drilling:
    store: Store
    clock: Clock

    async def form(self, caller: Caller, game: str) -> Form | None:
        return form_of(await self.store.grades.latest(caller.id, game))

    async def next_drill(self, caller: Caller, game: str) -> KeptDrill | None:
        """One of their own that is due, or else the next from the experts' play."""
        drills, now = self.store.drills, self.clock.now()
        if (due := await drills.next_due(caller.id, game, now)) is not None:
            return due
        met = await drills.met(caller.id, game)
        for number, drill in enumerate(await asyncio.to_thread(stock, game)):
            if (kept := KeptDrill(f"{game}{number}", drill)).id not in met:
                await drills.give(caller.id, kept, now)
                return kept
        return None

    async def answer(self, caller: Caller, drill_id: str, move: str) -> KeptDrill:
        """Note the answer, after which a missed drill comes back. Raises Refused."""
        now = self.clock.now()
        kept = await self.store.drills.find(caller.id, drill_id, now)
        if kept is None or move not in kept.drill.costs:
            raise Refused("unknown-button")
        again = None if kept.drill.is_right(move) else int(now) + DAYS_UNTIL_AGAIN * DAY_SECONDS
        await self.store.drills.answered(caller.id, drill_id, now, again)
        return kept
