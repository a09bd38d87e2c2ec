"""Computers' moves at tables that share their cards: each position is worked out once for all."""

import asyncio
import logging
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.tasks import origin_of
from bot.store.answers import AnswerStore
from bot.tables.thinker import Thinker
from engine.challenge.dealing import answer
from engine.shuffle import commitment
from engine.table.state import Table

log = logging.getLogger(__name__)


class Answers:
    """The experts' moves by position. They are stored, so that an upgrade changes none."""

    def __init__(self, store: AnswerStore, thinker: Thinker, clock: Clock) -> None:
        self._store, self._thinker, self._clock = store, thinker, clock
        self._recent: LRUCache[str, str] = LRUCache(20_000)
        self._working: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def move(self, table: Table, seat: int, computers: str) -> str:
        """The move of a seat that is on turn. `computers` is their seed. Raises StoreError."""
        game = table.engine
        view = game.view(table.live_match().state, seat)
        if game.is_forced(view):
            return game.move_for(view, game.actions(view)[0])
        position = commitment(f"{computers}:{table.guild}:{seat}:{game.position(view)}")[:32]
        async with self._working.setdefault(position, asyncio.Lock()):
            move = self._recent.get(position) or await self._store.find(table.guild, position)
            if move is None:
                move = await self._think(table, seat, computers)
                await self._store.keep(table.guild, position, move, self._clock.now())
            self._recent[position] = move
        return move

    async def _think(self, table: Table, seat: int, computers: str) -> str:
        game, state = table.engine, table.live_match().state
        try:
            return await self._thinker.in_full(game, partial(answer, game, state, seat, computers))
        except Exception as error:
            log.error(
                "A computer player failed, so everybody meets a plain move: %s",
                origin_of(error),
                extra=about(table.guild, table.id),
            )
            return game.fallback(game.view(state, seat))
