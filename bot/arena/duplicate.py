"""Duplicate play: the same cards once for each place that player A can sit."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import NamedTuple

from bot.arena.players import Player
from bot.base.errors import HostError
from engine.errors import IllegalMove
from engine.game import SEATS, AnyGame, Rules, Tally
from engine.shuffle import Shuffle

MAX_DEALS = 200
"""Where a match is given up: players who never score would never finish."""

A, B, PARTNER = "a", "b", "partner"


class Outcome(NamedTuple):
    """One match or single deal."""

    won: float
    """By A's side: 1 or 0, or a fraction for a single deal whose best score was shared."""
    capped: bool
    deals: int
    points: Mapping[str, float]
    """For A's side, and on average for B's sides."""
    tallies: Mapping[str, list[Mapping[str, Tally]]]
    """For each side of A and of B."""


@dataclass
class Contest:
    game: AnyGame
    rules: Rules
    players: Mapping[str, Player]
    """By role: A, B and perhaps PARTNER."""
    seed: int
    single_deals: bool
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By role, the time of each decision."""

    @property
    def seatings(self) -> list[tuple[str, ...]]:
        """Each seat's role, for every distinct way to seat A."""
        sides = self.rules.sides
        ally = PARTNER if PARTNER in self.players else A
        every = (
            tuple(A if seat == own else ally if sides[seat] == sides[own] else B for seat in SEATS)
            for own in SEATS
        )
        return list(dict.fromkeys(every))

    def warm_up(self) -> None:
        """Play a deal that does not count, so that no start-up or compile is timed."""
        self._play("warm-up", self.seatings[0], max_deals=1)
        self.seconds.clear()

    def play_set(self, number: int) -> Iterator[Outcome]:
        """One shuffle, in every seating."""
        for seating in self.seatings:
            state = self._play(str(number), seating, 1 if self.single_deals else MAX_DEALS)
            yield self._outcome(state, self.rules.sides[seating.index(A)])

    def _play(self, label: str, seating: tuple[str, ...], max_deals: int) -> object:
        game = self.game
        state = game.start(self.rules, Shuffle(f"arena-{self.seed}", label))
        rngs = [Random(f"player:{self.seed}:{label}:{seat}") for seat in SEATS]
        progress = game.progress(state)
        while progress.winner is None and progress.deals_scored < max_deals:
            if progress.automatic:
                state = game.apply(state, progress.automatic.seat, progress.automatic.move)
                progress = game.progress(state)
                continue
            seat = progress.waiting[0]
            step, role, view = progress.steps[seat], seating[seat], game.view(state, seat)
            player = self.players[role]
            try:
                began = perf_counter()
                move = player.move(view, rngs[seat])
                took = perf_counter() - began
                state = game.apply(state, seat, move)
            except IllegalMove as error:
                raise HostError(
                    f"The player {player.name!r} made an illegal move: {error.sentence}"
                ) from None
            progress = game.progress(state)
            # A look at the cards or a forced card takes no thought, and would flatter the times.
            decided = seat not in progress.waiting or progress.steps[seat] != step
            if decided and not game.is_forced(view):
                self.seconds[role].append(took)
        return state

    def _outcome(self, state: object, own: int) -> Outcome:
        progress, view = self.game.progress(state), self.game.view(state, None)
        score = progress.score
        sides = {A: [own], B: [side for side in range(len(score)) if side != own]}
        if self.single_deals:
            best = max(score, key=self.game.merit)
            won = (score[own] == best) / score.count(best)
        else:
            won = progress.winner == own
        return Outcome(
            won=won,
            capped=not self.single_deals and progress.winner is None,
            deals=progress.deals_scored,
            points={role: sum(score[s] for s in its) / len(its) for role, its in sides.items()},
            tallies={
                role: [self.game.tallies(view, side) for side in its] for role, its in sides.items()
            },
        )
