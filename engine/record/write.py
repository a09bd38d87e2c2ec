"""Writing an ended match as a record."""

from collections.abc import Iterable, Iterator

from engine.record.format import (
    TITLE,
    VERSION,
    WatchedShuffle,
    printable,
    spell_move,
    spell_numbers,
    spell_rule,
)
from engine.shuffle import commitment
from engine.table.state import DECIDED, Move, Table


def write_record(table: Table, log: Iterable[Move], date: str) -> str:
    """The record's text. Raises ValueError for a table whose seed is still a secret."""
    if table.ending is None or table.salt is None or table.kind.private:
        raise ValueError("only a match that has ended has a record")
    shuffle = WatchedShuffle(table.seed, table.salt, reseeds=table.reseeds)
    lines = (*_heading(table, date), *_play(table, shuffle, log), *_result(table))
    return "\n".join(lines) + "\n"


def _heading(table: Table, date: str) -> Iterator[str]:
    yield f"{TITLE} {VERSION}"
    yield "# Check this file with: fourhand replay FILE"
    yield f"game: {table.game}"
    yield f"date: {date}"
    yield f"shuffle: {table.shuffle}"
    yield f"hash: {commitment(table.seed)}"
    yield f"seed: {table.seed}"
    yield f"salt: {table.salt}"
    for last, seed in table.reseeds:
        yield "# The host restored a backup, so the deals after this one have a new seed."
        yield f"reseed: {last} {seed}"
    yield ""
    for key, value in table.rules.model_dump(mode="json").items():
        yield f"rule {key}: {spell_rule(value)}"
    yield ""
    for number, seat in enumerate(table.seats, 1):
        if seat.member is None:
            yield f"seat {number}: computer {table.options.level}"
        else:
            yield f"seat {number}: person {printable(seat.member.name) or '?'}"
        if seat.taken_over:
            yield f"# A computer had seat {number} until deal {seat.first_deal} began."


def _play(table: Table, shuffle: WatchedShuffle, log: Iterable[Move]) -> Iterator[str]:
    game = table.engine
    state = game.start(table.rules, shuffle)
    yield from _draws(shuffle)
    scored = 0
    for number, seat, move, mover in log:
        state = game.apply(state, seat, move)
        line = f"{number}. {'table' if seat is None else f'seat {seat + 1}'}: {spell_move(move)}"
        if seat is not None and table.seats[seat].member and mover in ("clock", "computer"):
            line += f"  # made by the {mover}"
        yield line
        progress = game.progress(state)
        if progress.deals_scored > scored:
            scored = progress.deals_scored
            yield f"score: {spell_numbers(progress.score)}"
        yield from _draws(shuffle)


def _draws(shuffle: WatchedShuffle) -> Iterator[str]:
    while shuffle.draws:
        deal, hands = shuffle.draws.pop(0)
        yield ""
        yield f"deal: {deal}"
        for seat, hand in enumerate(hands, 1):
            yield f"hand {seat}: {' '.join(hand)}"


def _result(table: Table) -> Iterator[str]:
    yield ""
    # To a record, any other way to end without a result is the same as being stopped.
    yield f"ending: {table.ending if table.ending in (*DECIDED, 'abandoned') else 'void'}"
    for result in table.results:
        if result.lapse:
            yield f"lapse {result.seat + 1}: {result.lapse}"
    places = [result.place for result in table.results]
    yield f"places: {spell_numbers(places) if table.ending in DECIDED else 'none'}"
