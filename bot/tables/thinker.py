"""Computer players, run off the event loop. Under load they think less, so that nobody waits."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any, TypeAlias, TypeVar

from cachetools import TTLCache

from bot.hosting.logs import about
from bot.hosting.metrics import EXPERT_EFFORT, THINKING_SECONDS
from bot.hosting.tasks import origin_of
from bot.tables import compiling
from engine.errors import Refused
from engine.game import AnyGame, Hint, Slip
from engine.games import GAMES
from engine.table.daily import par_of, seeded_rng
from engine.table.duties import Duty
from engine.table.state import Table
from engine.table.view import table_view

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
SeatMove: TypeAlias = tuple[int, str]

_TABLES_AT_FULL_EFFORT = 16
"""How many may ask within a second before they have to share."""
_LEAST_EFFORT = 0.01
_WAIT_FOR_WARMTH_SECONDS = 8.0


class _Lane:
    """One thread, and its queue."""

    def __init__(self, name: str) -> None:
        self._pool = ThreadPoolExecutor(1, thread_name_prefix=name)
        self.jobs = 0

    async def run(self, work: Callable[[], Answer]) -> Answer:
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


class Thinker:
    def __init__(self, rng: Random | None = None) -> None:
        # Apart, because reviews are long, seeded moves are never cut short, and a click may be
        # waiting for a hint or a cover.
        self._lanes = [_Lane(name) for name in ("moves", "seeded", "reviews", "asked")]
        self._moves, self._seeded, self._reviews, self._asked = self._lanes
        # Unrelated to any shuffle seed, so that a computer's choices reveal nothing of the deal.
        self._rng = rng or Random(secrets.randbits(128))
        self._asking: TTLCache[str, None] = TTLCache(100_000, ttl=1)
        self._slips: TTLCache[tuple[str, int, int], tuple[Slip, ...] | None] = TTLCache(2000, 1800)
        """Kept, since a player comes back to a match's review after each try."""
        self._cold: dict[str, asyncio.Event] = {}
        """The games whose expert is not loaded. The event is set once there is no use waiting."""

    async def warm_up(self) -> None:
        """Get the experts ready. Until they are, `normal` plays in their place."""
        games = [game for game in GAMES.values() if compiling.is_needed(game)]
        self._cold = {game.name: asyncio.Event() for game in games}
        for game in games:
            try:
                await compiling.in_a_child(game)
                await self._reviews.run(game.warm_up)
            except Exception:
                log.exception("The %s expert could not be loaded: normal plays instead", game.name)
                self._cold[game.name].set()
                continue
            self._cold.pop(game.name).set()
            log.info("The %s expert is ready", game.name)

    async def moves(self, table: Table, duty: Duty, *, run_on: bool = False) -> list[SeatMove]:
        """A computer's legal move, and with `run_on` those of the computers that follow it."""
        asked, level = time.perf_counter(), table.options.level
        lane, rng, effort = self._moves, self._rng, 1.0
        if (seed := table.kind.computers_seed) is not None:
            if (warmth := self._cold.get(table.game)) is not None:
                await warmth.wait()
            lane, run_on = self._seeded, False
            rng = seeded_rng(seed, duty.seat, duty.step)
        else:
            effort = max(self._effort(table) / (3 if run_on else 1), _LEAST_EFFORT)
        if level == "expert" and table.game in self._cold:
            level = "normal"
        if level == "expert":
            EXPERT_EFFORT.observe(effort)

        def choose(view: object) -> str:
            return table.engine.choose(view, level, rng, effort)

        moves = await lane.run(lambda: _play(table, duty.seat, choose, run_on))
        THINKING_SECONDS.observe(time.perf_counter() - asked)
        return moves

    async def cover(self, table: Table, seat: int) -> str:
        """The move for a person who is away or out of time."""
        cover = partial(table.engine.cover, rng=self._rng)
        [(_, move)] = await self._asked.run(lambda: _play(table, seat, cover, False))
        return move

    async def hint(self, table: Table, seat: int) -> Hint:
        """Raises Refused."""
        game = await self._warm(table)
        view, effort = game.view(table.live_match().state, seat), self._effort(table)
        return await self._asked.run(lambda: game.hint(view, self._rng, effort))

    async def review(self, table: Table, seat: int, deal: int) -> object:
        """The same every time, unless load cuts it short. Raises Refused."""
        return await self._judge(table.engine.review, table, seat, deal)

    async def slips(self, table: Table, seat: int, deal: int) -> tuple[Slip, ...] | None:
        """Those of the deal's `review`. Raises Refused."""
        key = table.id, seat, deal
        found = self._slips.get(key)
        if found is None:
            found = self._slips[key] = await self._judge(table.engine.slips, table, seat, deal)
        return found

    async def par(self, table: Table) -> int | None:
        """For a daily deal that has not begun; None while the expert is not loaded."""
        return None if table.game in self._cold else await self._seeded.run(lambda: par_of(table))

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    async def _judge(
        self, judge: Callable[[Any, int, Random, float], Answer], table: Table, seat: int, deal: int
    ) -> Answer:
        await self._warm(table)
        view, rng = table_view(table, seat).match, Random(f"{table.id}:{seat}:{deal}")
        effort = max(min(self._effort(table), 4 / (1 + self._reviews.jobs) ** 2), _LEAST_EFFORT)
        return await self._reviews.run(lambda: judge(view, deal, rng, effort))

    def _effort(self, table: Table) -> float:
        """A share of the search that falls as more tables ask, and as the queue grows."""
        self._asking[table.id] = None
        queued = self._moves.jobs + self._asked.jobs
        share = _TABLES_AT_FULL_EFFORT / (len(self._asking) * (1 + queued))
        return min(max(share, _LEAST_EFFORT), 1.0)

    async def _warm(self, table: Table) -> AnyGame:
        if (warmth := self._cold.get(table.game)) is not None:
            try:
                await asyncio.wait_for(warmth.wait(), _WAIT_FOR_WARMTH_SECONDS)
            except TimeoutError:
                raise Refused("warming-up") from None
        return table.engine


def _play(table: Table, seat: int, choose: Callable[[object], str], run_on: bool) -> list[SeatMove]:
    game, state = table.engine, table.live_match().state
    moves: list[SeatMove] = []
    while True:
        view = game.view(state, seat)
        try:
            move = choose(view)
            state = game.apply(state, seat, move)
        except Exception as error:
            log.error(
                "A computer player failed, so a plain move is made: %s",
                origin_of(error),
                extra=about(table.guild, table.id),
            )
            return [*moves, (seat, game.fallback(view))]
        moves.append((seat, move))
        waiting = game.progress(state).waiting if run_on else ()
        if not (following := [each for each in waiting if not table.seats[each].held]):
            return moves
        seat = following[0]
