"""Computer players, run off the event loop. Only a live move is ever cut short by load."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from bot.base.logs import about
from bot.base.metrics import EXPERT_EFFORT, EXPERT_STRENGTH_LOST, THINKING_SECONDS
from bot.base.tasks import origin_of
from bot.tables import compiling
from bot.tables.budget import Budget
from bot.tables.child import USUAL_LIMIT, Child, ChildGone, TimeLimit
from bot.tables.cores import cores
from bot.tables.lanes import Lane, threads, timed
from bot.tables.thinking_process import NotRunning, ThinkingProcess
from engine.errors import Refused
from engine.game import SEATS, AnyGame, Hint, Level
from engine.games import GAMES
from engine.table.computers import Computer, SeatMove
from engine.table.duties import Duty
from engine.table.state import Table

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_MOST_CORES = 6
"""With more, the threads would mostly wait for the interpreter."""
_LONG_JOBS = (Lane.REVIEWS, Lane.BACKGROUND)
_WAIT_FOR_EXPERT_SECONDS = 8.0
_PRESSED_FOR_SECONDS = 10
_LIMITS = {
    Lane.COVERS: USUAL_LIMIT,
    Lane.RUNS: USUAL_LIMIT,
    Lane.MOVES: USUAL_LIMIT,
    Lane.HINTS: USUAL_LIMIT,
    Lane.SEEDED: TimeLimit(60),
    Lane.REVIEWS: TimeLimit(120),
    Lane.BACKGROUND: TimeLimit(300),
}


class Thought(NamedTuple):
    """Computers' moves, and how they were really played."""

    moves: list[SeatMove]
    level: Level
    effort: float


class Thinker:
    """Works out computers' moves, hints and reviews, in a child process or else in threads."""

    def __init__(self, rng: Random | None = None) -> None:
        self._threads = threads()
        self._width = min(max(int(cores()) - 1, 1), _MOST_CORES)
        """The cores to think on at once. One is the event loop's."""
        self._process = ThinkingProcess(self._width)
        self._budget = Budget()
        self._turns = {lane: asyncio.Semaphore(self._width) for lane in _LONG_JOBS}
        # Unrelated to any shuffle seed, so that a computer's choices reveal nothing of the deal.
        self._seeds = rng or Random(secrets.randbits(128))
        self._unloaded: dict[str, asyncio.Event] = {}
        """The games whose expert is not loaded. The event is set once there is no use waiting."""

    @property
    def short_of_processor(self) -> bool:
        """Whether an expert has lately had to think less, to move on time."""
        return self._budget.short

    @property
    def is_pressed(self) -> bool:
        """Whether that is so just now, so that work which can wait should."""
        return self._budget.cut_within(_PRESSED_FOR_SECONDS)

    async def warm_up(self) -> None:
        """Get the experts ready in this process. Until they are, `normal` plays in their place."""
        await self._load(await self._compile(), self._warm_up_here)

    async def think_apart(self) -> None:
        """Get the experts ready in a child process, and think there for as long as one starts."""
        games = await self._compile()
        self._budget = Budget(cores(), self._width)

        async def prepare(new: Child, limit: TimeLimit) -> None:
            await self._load(games, lambda game: self._warm_up_in(new, limit, game))

        await self._process.keep_running(prepare)
        log.warning("No process will start for the computer players: they think in the bot's own")
        await self._load(games, self._warm_up_here)

    async def moves(
        self, table: Table, duty: Duty, seconds_left: float = 0, *, run_on: bool = False
    ) -> Thought:
        """A computer's legal move, and with `run_on` those of the computers that follow it."""
        asked, level, effort = time.perf_counter(), table.options.level, 1.0
        if level == "expert" and table.game in self._unloaded:
            level = "normal"
        if level == "expert":
            effort = self._budget.effort(seconds_left)
            EXPERT_EFFORT.observe(effort)
            EXPERT_STRENGTH_LOST.observe(table.engine.strength_lost(effort))
        computer = Computer(table.engine, level, self._seed(), effort)
        others = [seat for seat in SEATS if run_on and not table.seats[seat].held]
        lane = Lane.RUNS if run_on else Lane.MOVES
        moves = await self._play(lane, table, duty.seat, computer, others)
        THINKING_SECONDS.observe(time.perf_counter() - asked)
        return Thought(moves, level, effort)

    async def cover(self, table: Table, seat: int) -> str:
        """The move for a person who is away or out of time."""
        cover = Computer(table.engine, None, self._seed())
        [(_, move)] = await self._play(Lane.COVERS, table, seat, cover, ())
        return move

    async def hint(self, table: Table, seat: int) -> Hint:
        """What the expert would do in the seat's place. Raises Refused."""
        await self._wait_for_expert(game := table.engine)
        view = game.view(table.live_match().state, seat)
        return await self._run(Lane.HINTS, game, partial(game.hint, view, Random(self._seed())))

    async def for_review(self, game: AnyGame, work: Callable[[], Answer]) -> Answer:
        """Do a long job that somebody is waiting for. Raises Refused."""
        await self._wait_for_expert(game)
        return await self._run(Lane.REVIEWS, game, work)

    def has_expert(self, game: AnyGame) -> bool:
        return game.name not in self._unloaded

    async def in_full(self, game: AnyGame, work: Callable[[], Answer]) -> Answer:
        """Do a job that must come out the same every time, behind live tables' moves.

        It waits for the game's expert, since nothing may stand in. A job that fails raises.
        """
        while (loading := self._unloaded.get(game.name)) is not None:
            await (asyncio.sleep(_WAIT_FOR_EXPERT_SECONDS) if loading.is_set() else loading.wait())
        return await self._run(Lane.SEEDED, game, work)

    async def in_background(self, game: AnyGame, work: Callable[[], Answer]) -> Answer:
        """Do a job that nobody is waiting for, once the game's expert is loaded.

        It runs behind all other thinking, though never held back for ever. `work` and its answer
        must pickle, and it should take about a second at most. A job that fails raises.
        """
        if (loading := self._unloaded.get(game.name)) is not None:
            await loading.wait()
        return await self._run(Lane.BACKGROUND, game, work)

    def close(self) -> None:
        for thread in self._threads:
            thread.shutdown(wait=False, cancel_futures=True)

    async def _compile(self) -> list[AnyGame]:
        """Compile the experts that need it, and return their games."""
        games = [game for game in GAMES.values() if compiling.is_needed(game)]
        self._mark_unloaded(games)
        for game in games:
            await compiling.in_a_child(game)
        return games

    def _mark_unloaded(self, games: list[AnyGame]) -> None:
        for game in games:
            self._unloaded.setdefault(game.name, asyncio.Event()).clear()

    async def _load(
        self, games: list[AnyGame], warm_up: Callable[[AnyGame], Awaitable[None]]
    ) -> None:
        """Load the games' experts. Raises ChildGone."""
        self._mark_unloaded(games)
        for game in games:
            try:
                await warm_up(game)
            except ChildGone:
                raise
            except Exception:
                log.exception("The %s expert could not be loaded: normal plays instead", game.name)
                self._unloaded[game.name].set()
                continue
            self._unloaded.pop(game.name).set()
            log.info("The %s expert is ready", game.name)

    async def _warm_up_here(self, game: AnyGame) -> None:
        await self._in_a_thread(Lane.REVIEWS, game.warm_up)

    async def _warm_up_in(self, process: Child, limit: TimeLimit, game: AnyGame) -> None:
        if _is_built_in(game):
            await process.run(Lane.SEEDED, game.warm_up, limit)
        else:
            await self._warm_up_here(game)

    async def _run(self, lane: Lane, game: AnyGame, work: Callable[[], Answer]) -> Answer:
        return (await self._run_timed(lane, game, work))[0]

    async def _run_timed(
        self, lane: Lane, game: AnyGame, work: Callable[[], Answer]
    ) -> tuple[Answer, float]:
        """The job's answer, and the seconds that it took once its turn had come."""
        # Long jobs are let in one by one, so that each looks at the load as it is by then.
        async with self._turns.get(lane) or nullcontext():
            if pause := self._budget.pause_before(lane):
                await asyncio.sleep(pause)
            answer, seconds, used = await self._wherever(lane, game, partial(timed, work))
            self._budget.charge(lane, seconds, used)
        return answer, seconds

    async def _wherever(self, lane: Lane, game: AnyGame, work: Callable[[], Answer]) -> Answer:
        if _is_built_in(game):
            with suppress(NotRunning):
                return await self._process.run(lane, work, _LIMITS[lane])
        return await self._in_a_thread(lane, work)

    async def _in_a_thread(self, lane: Lane, work: Callable[[], Answer]) -> Answer:
        return await asyncio.get_running_loop().run_in_executor(self._threads[lane], work)

    async def _play(
        self, lane: Lane, table: Table, seat: int, computer: Computer, others: Sequence[int]
    ) -> list[SeatMove]:
        game, state = table.engine, table.live_match().state
        work = partial(computer.moves, state, seat, others)
        kind, expected = f"{table.game} {computer.level}", max(len(others), 1)
        try:
            if lane == Lane.COVERS:
                return await self._run(lane, game, work)
            with self._budget.queued(kind, expected, computer.effort):
                moves, seconds = await self._run_timed(lane, game, work)
            self._budget.learn(kind, expected, computer.effort, seconds)
            return moves
        except Exception as error:
            log.error(
                "A computer player failed, so a plain move is made: %s",
                origin_of(error),
                extra=about(table.guild, table.id),
            )
            return [(seat, game.fallback(game.view(state, seat)))]

    def _seed(self) -> int:
        """A new one for each job, since a source of chance in the child would never move on."""
        return self._seeds.getrandbits(128)

    async def _wait_for_expert(self, game: AnyGame) -> None:
        """Wait a little for the game's expert to load. Raises Refused."""
        if (loading := self._unloaded.get(game.name)) is not None:
            try:
                await asyncio.wait_for(loading.wait(), _WAIT_FOR_EXPERT_SECONDS)
            except TimeoutError:
                raise Refused("warming-up") from None


def _is_built_in(game: AnyGame) -> bool:
    """Whether a child knows the game: one that was added at run time is known only here."""
    return type(game).__module__.startswith("engine.")
