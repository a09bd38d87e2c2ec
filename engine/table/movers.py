"""Which of a seat's decisions its person made, so that a review blames them for no other."""

from collections.abc import Sequence
from dataclasses import replace

from engine.table import play
from engine.table.state import Move, Table


def made_in_person(table: Table, log: Sequence[Move], seat: int) -> dict[int, dict[int, bool]]:
    """The decisions that a person made themselves, by deal, as `Game.decision` numbers them."""
    game, state = table.engine, play.replayed(replace(table, drafts=()), ()).state
    by_person: dict[int, dict[int, bool]] = {}
    for move in play.without_taps(table, log):
        if move.seat == seat and (decision := game.decision(game.view(state, seat))) is not None:
            by_person.setdefault(game.progress(state).deal, {})[decision] = move.mover == "person"
        state = game.apply(state, move.seat, move.text)
    return by_person
