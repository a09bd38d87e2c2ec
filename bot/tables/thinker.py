"""Computer players, run off the event loop."""

import asyncio
import logging
import secrets
import traceback
from concurrent.futures import ThreadPoolExecutor
from random import Random

from engine.game import Hint
from engine.table.duties import Duty
from engine.table.state import Table
from engine.table.view import table_view

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, rng: Random | None = None) -> None:
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="thinker")
        # Unrelated to any shuffle seed, so that a computer's choices reveal nothing of the deal.
        self._rng = rng or Random(secrets.randbits(128))

    async def move(self, table: Table, duty: Duty) -> str:
        """A legal move for the duty's seat."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, self._move, table, duty)

    async def hint(self, table: Table, seat: int) -> Hint:
        """Raises Refused."""
        game = table.engine
        view = game.view(table.live_match().state, seat)
        return await asyncio.wrap_future(self._pool.submit(game.hint, view, self._rng))

    async def review(self, table: Table, seat: int, deal: int) -> object:
        """The same every time that it is asked for."""
        game, view = table.engine, table_view(table, seat).match
        rng = Random(f"{table.id}:{seat}:{deal}")
        return await asyncio.wrap_future(self._pool.submit(game.review, view, deal, rng))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _move(self, table: Table, duty: Duty) -> str:
        game, state = table.engine, table.live_match().state
        view = game.view(state, duty.seat)
        daily = table.daily
        rng = Random(f"{daily.computers}:{duty.seat}:{duty.step}") if daily else self._rng
        try:
            if duty.kind == "cover":
                move = game.cover(view, rng)
            else:
                move = game.choose(view, table.options.level, rng)
            game.apply(state, duty.seat, move)
        except Exception as error:
            # Where it failed but not what it said, which could quote a hidden card.
            log.error(
                "A computer player raised %s at table %s in server %s; using a plain move\n%s",
                type(error).__name__,
                table.id,
                table.guild,
                "".join(traceback.format_tb(error.__traceback__)),
            )
            return game.fallback(view)
        return move
