"""Which of a seat's decisions its person made, so that a review blames them for no other."""

from collections.abc import Sequence
from dataclasses import replace

from engine.table import play
from engine.table.state import Move, Table


def made_for(table: Table, log: Sequence[Move], seat: int) -> dict[int, set[int] | None]:
    """By deal, as `Game.decision` numbers them; None for a deal in which the person made none."""
    game, state = table.engine, play.replayed(replace(table, drafts=()), ()).state
    by_person: dict[int, dict[int, bool]] = {}
    for move in play.without_taps(table, log):
        if move.seat == seat and (decision := game.decision(game.view(state, seat))) is not None:
            by_person.setdefault(game.progress(state).deal, {})[decision] = move.mover == "person"
        state = game.apply(state, move.seat, move.text)
    return {
        deal: {each for each, own in made.items() if not own} if any(made.values()) else None
        for deal, made in by_person.items()
    }
