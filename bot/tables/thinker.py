"""Computer players, run off the event loop. Under load they think less, so that nobody waits."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.base.logs import about
from bot.base.metrics import EXPERT_EFFORT, THINKING_SECONDS
from bot.base.tasks import origin_of
from bot.tables import child, compiling
from bot.tables.lanes import Lane, threads
from engine.errors import Refused
from engine.game import SEATS, AnyGame, Hint, Slip
from engine.games import GAMES
from engine.table.computers import Computer, SeatMove
from engine.table.daily import par_of, seeded_rng
from engine.table.duties import Duty
from engine.table.state import Table
from engine.table.view import table_view

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_TABLES_AT_FULL_EFFORT = 16
"""How many may ask within a second before they have to share."""
_LEAST_EFFORT = 0.01
_WAIT_FOR_WARMTH_SECONDS = 8.0


class Thinker:
    def __init__(self, rng: Random | None = None) -> None:
        self._threads = threads()
        self._child: child.Child | None = None
        self._jobs: Counter[Lane] = Counter()
        # Unrelated to any shuffle seed, so that a computer's choices reveal nothing of the deal.
        self._seeds = rng or Random(secrets.randbits(128))
        self._asking: TTLCache[str, None] = TTLCache(100_000, ttl=1)
        self._slips: TTLCache[tuple[str, int, int], tuple[Slip, ...] | None] = TTLCache(2000, 1800)
        """Kept, since a player comes back to a match's review after each try."""
        self._cold: dict[str, asyncio.Event] = {}
        """The games whose expert is not loaded. The event is set once there is no use waiting."""

    async def warm_up(self) -> None:
        """Get the experts ready. Until they are, `normal` plays in their place."""
        await self._load(await self._compile())

    async def think_apart(self) -> None:
        """`warm_up`, in a child process that does the thinking from then on. Ends if that does."""
        games = await self._compile()
        async with AsyncExitStack() as stack:
            with suppress(OSError):
                self._child = await stack.enter_async_context(child.started())
            await self._load(games)
            if self._child is not None:
                await asyncio.wait([self._child.listening])
        log.warning("The computer players' process is gone: they think in the bot's own instead")

    async def moves(self, table: Table, duty: Duty, *, run_on: bool = False) -> list[SeatMove]:
        """A computer's legal move, and with `run_on` those of the computers that follow it."""
        asked, level = time.perf_counter(), table.options.level
        if (seed := table.kind.computers_seed) is not None:
            if (warmth := self._cold.get(table.game)) is not None:
                await warmth.wait()
            lane, run_on = Lane.SEEDED, False
            rng, effort = seeded_rng(seed, duty.seat, duty.step), 1.0
        else:
            lane, rng = Lane.MOVES, self._rng()
            effort = max(self._effort(table) / (3 if run_on else 1), _LEAST_EFFORT)
        if level == "expert" and table.game in self._cold:
            level = "normal"
        if level == "expert":
            EXPERT_EFFORT.observe(effort)
        computer = Computer(table.engine, level, rng, effort)
        others = [seat for seat in SEATS if run_on and not table.seats[seat].held]
        moves = await self._play(lane, table, duty.seat, computer, others)
        THINKING_SECONDS.observe(time.perf_counter() - asked)
        return moves

    async def cover(self, table: Table, seat: int) -> str:
        """The move for a person who is away or out of time."""
        cover = Computer(table.engine, None, self._rng())
        [(_, move)] = await self._play(Lane.ASKED, table, seat, cover, ())
        return move

    async def hint(self, table: Table, seat: int) -> Hint:
        """Raises Refused."""
        game = await self._warm(table)
        view, effort = game.view(table.live_match().state, seat), self._effort(table)
        return await self._run(Lane.ASKED, game, partial(game.hint, view, self._rng(), effort))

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
        if table.game in self._cold:
            return None
        return await self._run(Lane.SEEDED, table.engine, partial(par_of, table))

    def close(self) -> None:
        for thread in self._threads:
            thread.shutdown(wait=False, cancel_futures=True)

    async def _compile(self) -> list[AnyGame]:
        games = [game for game in GAMES.values() if compiling.is_needed(game)]
        self._cold = {game.name: asyncio.Event() for game in games}
        for game in games:
            await compiling.in_a_child(game)
        return games

    async def _load(self, games: list[AnyGame]) -> None:
        for game in games:
            try:
                await self._run(Lane.REVIEWS, game, game.warm_up)
            except Exception:
                log.exception("The %s expert could not be loaded: normal plays instead", game.name)
                self._cold[game.name].set()
                continue
            self._cold.pop(game.name).set()
            log.info("The %s expert is ready", game.name)

    async def _run(
        self, lane: Lane, game: AnyGame, work: Callable[[], Answer], *, patient: bool = False
    ) -> Answer:
        self._jobs[lane] += 1
        try:
            # A game that was added at run time is known only to this process.
            if self._child is not None and type(game).__module__.startswith("engine."):
                with suppress(child.ChildGone):
                    return await self._child.run(lane, work, patient=patient)
            return await asyncio.get_running_loop().run_in_executor(self._threads[lane], work)
        finally:
            self._jobs[lane] -= 1

    async def _play(
        self, lane: Lane, table: Table, seat: int, computer: Computer, others: Sequence[int]
    ) -> list[SeatMove]:
        game, state = table.engine, table.live_match().state
        work = partial(computer.moves, state, seat, others)
        try:
            return await self._run(lane, game, work, patient=bool(others))
        except Exception as error:
            log.error(
                "A computer player failed, so a plain move is made: %s",
                origin_of(error),
                extra=about(table.guild, table.id),
            )
            return [(seat, game.fallback(game.view(state, seat)))]

    async def _judge(
        self, judge: Callable[[Any, int, Random, float], Answer], table: Table, seat: int, deal: int
    ) -> Answer:
        game = await self._warm(table)
        view, rng = table_view(table, seat).match, Random(f"{table.id}:{seat}:{deal}")
        share = min(self._effort(table), 4 / (1 + self._jobs[Lane.REVIEWS]) ** 2)
        work = partial(judge, view, deal, rng, max(share, _LEAST_EFFORT))
        return await self._run(Lane.REVIEWS, game, work)

    def _rng(self) -> Random:
        """One for each job, since a copy in the child would never move on."""
        return Random(self._seeds.getrandbits(128))

    def _effort(self, table: Table) -> float:
        """A share of the search that falls as more tables ask, and as the queue grows."""
        self._asking[table.id] = None
        queued = self._jobs[Lane.MOVES] + self._jobs[Lane.ASKED]
        share = _TABLES_AT_FULL_EFFORT / (len(self._asking) * (1 + queued))
        return min(max(share, _LEAST_EFFORT), 1.0)

    async def _warm(self, table: Table) -> AnyGame:
        if (warmth := self._cold.get(table.game)) is not None:
            try:
                await asyncio.wait_for(warmth.wait(), _WAIT_FOR_WARMTH_SECONDS)
            except TimeoutError:
                raise Refused("warming-up") from None
        return table.engine
