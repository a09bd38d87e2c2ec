"""The moves of computer players, one or a whole run, and how well they were really played."""

from collections.abc import Container, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias

from engine.game import AnyGame, Level
from engine.table.play import as_one_change, make_move
from engine.table.state import Table

SeatMove: TypeAlias = tuple[int, str]


class Computer(NamedTuple):
    game: AnyGame
    level: Level | None
    """The computer's level; None to cover for a person."""
    seed: int
    effort: float = 1.0

    def moves(self, state: object, seat: int, others: Container[int]) -> list[SeatMove]:
        """A seat's move, then those of the `others` for as long as one of them is on turn."""
        game, level, rng, effort = self.game, self.level, Random(self.seed), self.effort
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


def played(
    table: Table, moves: Sequence[SeatMove], level: Level, effort: float, now: float
) -> Table:
    """The table after a run of computers' moves."""
    tables = [having_played(table, len(moves), level, effort)]
    for seat, move in moves:
        tables.append(make_move(tables[-1], seat, move, "computer", now))
    return as_one_change(tables[1:])


def having_played(table: Table, moves: int, level: Level, effort: float) -> Table:
    """The table, with a note of computers' moves that were made at this level and effort."""
    if table.options.level != "expert":
        return table
    lost = table.engine.strength_lost(effort) if level == "expert" else 1.0
    return replace(
        table,
        expert_moves=table.expert_moves + moves,
        strength_lost=round(table.strength_lost + moves * lost, 4),
    )


def weakness(table: Table) -> float:
    """How far the match's experts fell short: 0 for not at all, and 1 for as far as `normal`."""
    return table.strength_lost / max(table.expert_moves, 1)
