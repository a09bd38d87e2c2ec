"""Computer players, run off the event loop."""

import asyncio
import logging
import secrets
import traceback
from concurrent.futures import ThreadPoolExecutor
from random import Random

from engine.table.duties import Duty
from engine.table.state import Table

log = logging.getLogger(__name__)


class Thinker:
    def __init__(self, rng: Random | None = None) -> None:
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="thinker")
        # Unrelated to any shuffle seed, so that a computer's choices reveal nothing of the deal.
        self._rng = rng or Random(secrets.randbits(128))

    async def move(self, table: Table, duty: Duty) -> str:
        """A legal move for the duty's seat."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, self._move, table, duty)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _move(self, table: Table, duty: Duty) -> str:
        game, state = table.engine, table.live_match().state
        view = game.view(state, duty.seat)
        try:
            if duty.kind == "cover":
                move = game.cover(view, self._rng)
            else:
                move = game.choose(view, table.options.level, self._rng)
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
