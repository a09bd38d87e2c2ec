"""The table of four experts that plays each round of a duplicate night."""

import asyncio
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.tables.thinker import Thinker
from engine.challenge.dealing import played_out
from engine.game import AFRESH, SEATS
from engine.table.play import replayed
from engine.table.state import DealResults, Table


class ExpertsTable:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._recent: LRUCache[str, DealResults] = LRUCache(1000)
        self._working: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def results(self, table: Table) -> DealResults:
        """Theirs with a table's cards, worked out once for all the tables that have those."""
        game, deals, computers = table.engine, table.kind.deals_alone, table.kind.computers_seed
        if deals is None or computers is None:
            return ()
        async with self._working.setdefault(computers, asyncio.Lock()):
            if (results := self._recent.get(computers)) is None:
                state, results = replayed(replace(table, drafts=()), ()).state, ()
                # Deal by deal, so that other work has its turn in between.
                for _ in range(deals):
                    work = partial(played_out, game, state, computers)
                    state = await self._thinker.in_full(game, work)
                    results += (tuple(game.deal_result(state, seat) for seat in SEATS),)
                    state = game.apply(state, None, AFRESH)
                self._recent[computers] = results
        return results
