"""The moves of computer players, one or a whole run."""

from collections.abc import Container
from random import Random
from typing import NamedTuple, TypeAlias

from engine.game import AnyGame, Level

SeatMove: TypeAlias = tuple[int, str]


class Computer(NamedTuple):
    game: AnyGame
    level: Level | None
    """The computer's level; None to cover for a person."""
    rng: Random
    effort: float = 1.0

    def moves(self, state: object, seat: int, others: Container[int]) -> list[SeatMove]:
        """A seat's move, then those of the `others` for as long as one of them is on turn."""
        game, level, rng, effort = self
        moves: list[SeatMove] = []
        while True:
            view = game.view(state, seat)
            move = game.choose(view, level, rng, effort) if level else game.cover(view, rng)
            state = game.apply(state, seat, move)
            moves.append((seat, move))
            waiting = game.progress(state).waiting if others else ()
            if not (following := [each for each in waiting if each in others]):
                return moves
            seat = following[0]
