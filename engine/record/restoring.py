"""A table that comes back from a backup. Its match may have ended since, and shown its seed."""

from collections.abc import Sequence
from dataclasses import replace

from engine.record.format import WatchedShuffle
from engine.table.play import replayed
from engine.table.state import Move, Table


def reseeded(table: Table, log: Sequence[Move], at: int, seed: str, next_seed: str) -> Table:
    """The table with a new seed for every card that has yet to be dealt."""
    table = replace(table, restored_at=at, next_seed=next_seed)
    if table.salt is None:
        return replace(table, seed=seed)
    game, shuffle = table.engine, WatchedShuffle(table.seed, table.salt, reseeds=table.reseeds)
    state = game.start(table.rules, shuffle)
    for move in log:
        state = game.apply(state, move.seat, move.text)
    last = shuffle.draws[-1][0] if shuffle.draws else 0
    # Its players may have finished it long ago, so each is awaited anew.
    seats = tuple(replace(seat, arrived=False) for seat in table.seats)
    table = replace(table, seats=seats, reseeds=(*table.reseeds, (last, seed)))
    return replace(table, match=replayed(table, log))
