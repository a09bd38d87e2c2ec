"""Moves: the one door that people, computers and the clock all use."""

from collections.abc import Iterable
from dataclasses import replace

from engine.errors import AlreadyDone, Refused
from engine.shuffle import VERSION, Shuffle
from engine.table import endings, takeover
from engine.table.state import Match, Move, Mover, Seat, Table, Turn


def begin(table: Table, now: float) -> Table:
    return _showing(table, replayed(table, ()), now)


def replayed(table: Table, log: Iterable[Move]) -> Match:
    """The match that a started table's seed and moves come to."""
    if table.salt is None or table.shuffle != VERSION:
        raise ValueError("the table has no shuffle that this release knows")
    game = table.engine
    state = game.start(table.rules, Shuffle(table.seed, table.salt))
    last = None
    for number, last in enumerate(log, 1):
        if last.number != number:
            raise ValueError(f"move {number} is missing from the log")
        state = game.apply(state, last.seat, last.text)
    return Match(state, game.progress(state), last)


def press(table: Table, member: int, step: int | None, action: str, now: float) -> Table:
    """A person's button action. One that is stale or repeated changes nothing."""
    number = table.held_seat(member)
    if table.ending is not None:
        return table
    match, game = table.live_match(), table.engine
    before = match.progress
    if step is None or step != before.steps[number]:
        return table
    try:
        move = game.move_for(game.view(match.state, number), action)
        after = make_move(table, number, move, "person", now)
    except AlreadyDone:
        return table
    if number in before.waiting:
        if owes(after, number, step) and (turn := after.seats[number].turn):
            return after.with_seat(number, turn=replace(turn, busy_at=now))
        if table.seats[number].misses:
            return after.with_seat(number, misses=0)
    elif owes(after, number, step) and (turn := after.seats[number].turn) and turn.deadline <= now:
        raise Refused("too-late-to-take-back")
    return after


def make_move(table: Table, seat: int | None, text: str, mover: Mover, now: float) -> Table:
    match, game = table.live_match(), table.engine
    state = game.apply(match.state, seat, text)
    move = Move(match.last.number + 1 if match.last else 1, seat, text, mover)
    progress = game.progress(state)
    table = _showing(table, Match(state, progress, move), now)
    if seat is not None and mover == "clock" and not owes(table, seat, match.progress.steps[seat]):
        table = table.with_seat(seat, covered=table.seats[seat].covered + 1)
    if table.kind.one_deal and progress.deals_scored:
        return endings.close(table, "played")
    return table if progress.winner is None else endings.finish(table)


def owes(table: Table, seat: int, step: int) -> bool:
    """Whether a seat has yet to make the decision numbered `step`."""
    if table.match is None or table.ending is not None:
        return False
    progress = table.match.progress
    return seat in progress.waiting and progress.steps[seat] == step


def _showing(table: Table, match: Match, now: float) -> Table:
    """Put a match on the table, and start a clock for each decision that is new."""
    progress = match.progress
    seats: list[Seat] = list(table.seats)
    if table.match is None or table.match.progress.deal != progress.deal:
        # A wish to stop belongs to the moment; it must not end the match an hour later.
        seats = [
            replace(seat, wants_stop=False) for seat in takeover.seated(table.seats, progress.deal)
        ]
    for number in progress.waiting:
        seat, step = seats[number], progress.steps[number]
        if seat.turn is None or seat.turn.step != step:
            turn = Turn(step, now + table.options.clock)
            seats[number] = replace(seat, turn=turn, decisions=seat.decisions + 1)
    return replace(table, match=match, seats=tuple(seats), moved_at=now)
