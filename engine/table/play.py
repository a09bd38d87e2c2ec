"""Moves: the one door that people, computers and the clock all use."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from engine.errors import AlreadyDone, Refused
from engine.shuffle import VERSION, Shuffle
from engine.table import clocks, deals_alone, endings, takeover
from engine.table.state import Match, Move, Mover, Rest, Seat, Table, Turn

CLAIM = "claim"
MOST_TAKEN_BACK = 20
"""The most take-backs in one turn. Each is logged, and a log must not grow without end."""


def begin(table: Table, now: float, log: Sequence[Move] = ()) -> Table:
    """Begin the match; with a `log`, from where those moves lead. They are stored with it."""
    if gathering := table.kind.gathering_seconds:
        table = replace(table, rest=Rest(now + gathering))
    if minutes := table.options.minutes:
        table = replace(table, time_up_at=now + gathering + 60 * minutes)
    return _showing(table, replace(replayed(table, log), run=tuple(log[:-1])), now)


def replayed(table: Table, log: Iterable[Move]) -> Match:
    """The match that a started table's seed and moves come to."""
    if table.salt is None or table.shuffle != VERSION:
        raise ValueError("the table has no shuffle that this release knows")
    game = table.engine
    state = game.start(table.rules, Shuffle(table.seed, table.salt, reseeds=table.reseeds))
    last = None
    for number, last in enumerate(log, 1):
        if last.number != number:
            raise ValueError(f"move {number} is missing from the log")
        # Older logs hold every tap, and an ended match has no use for them.
        if table.ending is None or not game.is_tap(last.text):
            state = game.apply(state, last.seat, last.text)
    for seat, draft in table.drafts:
        state = game.with_draft(state, seat, draft)
    return Match(state, deals_alone.progress_of(table, state), last)


def without_taps(table: Table, log: Iterable[Move]) -> list[Move]:
    """A log as it is kept now. An older one holds every tap."""
    decisions = (move for move in log if not table.engine.is_tap(move.text))
    return [move._replace(number=number) for number, move in enumerate(decisions, 1)]


def press(table: Table, member: int, step: int | None, action: str, now: float) -> Table:
    """A person's button action. One that is stale or repeated changes nothing."""
    number = table.held_seat(member)
    if table.ending is not None:
        return table
    before = table.live_match().progress
    if step is None or step != before.steps[number]:
        return table
    try:
        after = clocks.end_break(_pressed(table, number, action, now), number, now)
    except AlreadyDone:
        return table
    if number in before.waiting:
        if after.seats[number].late:
            after = after.with_seat(number, moved=True)
        if owes(after, number, step) and (turn := after.seats[number].turn):
            return after.with_seat(number, turn=replace(turn, busy_at=now))
        if table.seats[number].misses:
            return after.with_seat(number, misses=0)
    elif owes(after, number, step) and (turn := after.seats[number].turn):
        if turn.deadline <= now:
            raise Refused("too-late-to-take-back")
        if turn.taken_back >= MOST_TAKEN_BACK:
            raise Refused("taken-back-too-often", most=MOST_TAKEN_BACK)
        return _reopened(after, number, turn)
    return after


def take_back_cover(table: Table, seat: int, now: float) -> Table:
    """Undo a move that was made for a person who has come back, if the game still allows that."""
    match, turn = table.live_match(), table.seats[seat].turn
    if turn is None or not turn.covered or turn.step != match.progress.steps[seat]:
        return table
    if (move := table.engine.taking_back(table.engine.view(match.state, seat))) is None:
        return table
    return _reopened(make_move(table, seat, move, "table", now), seat, turn)


def _reopened(table: Table, seat: int, turn: Turn) -> Table:
    """Count a decision as taken back. If it was made for the person, that is forgiven."""
    reopened = replace(turn, taken_back=turn.taken_back + 1, covered=False)
    return table.with_seat(seat, turn=reopened, covered=table.seats[seat].covered - turn.covered)


def _pressed(table: Table, seat: int, action: str, now: float) -> Table:
    match, game = table.live_match(), table.engine
    view = game.view(match.state, seat)
    if action == CLAIM:
        if not game.may_claim(view):
            raise Refused("no-such-move")
        return as_one_change(_played_out(table, now))
    move = game.move_for(view, action)
    if not game.is_tap(move):
        return make_move(table, seat, move, "person", now)
    state = game.apply(match.state, seat, move)
    drafts = dict(table.drafts) | {seat: game.draft(state, seat)}
    tapped = Match(state, game.progress(state), match.last)
    return replace(table, match=tapped, drafts=tuple(drafts.items()))


def _played_out(table: Table, now: float) -> Iterator[Table]:
    """The rest of a claimed deal, as ordinary moves: none of them can change its score."""
    game, match = table.engine, table.live_match()
    while match.progress.deals_scored < match.progress.deal:
        if (automatic := match.progress.automatic) is not None:
            seat, move = automatic.seat, automatic.move
        else:
            seat = match.progress.waiting[0]
            move = game.fallback(game.view(match.state, seat))
        table = make_move(table, seat, move, "table", now)
        match = table.match or match
        yield table


def as_one_change(after_each_move: Iterable[Table]) -> Table:
    """The last of these tables, with the earlier ones' moves to be stored along with its own."""
    *earlier, table = after_each_move
    run = tuple(filter(None, [each.live_match().last for each in earlier]))
    return replace(table, match=replace(table.match, run=run)) if run and table.match else table


def make_move(table: Table, seat: int | None, text: str, mover: Mover, now: float) -> Table:
    match, game = table.live_match(), table.engine
    state = game.apply(match.state, seat, text)
    move = Move(match.last.number + 1 if match.last else 1, seat, text, mover)
    progress = deals_alone.progress_of(table, state)
    table = _showing(table, Match(state, progress, move), now)
    if table.drafts:
        table = replace(table, drafts=tuple((s, game.draft(state, s)) for s, _ in table.drafts))
    if seat is not None and mover == "clock" and not owes(table, seat, match.progress.steps[seat]):
        table = _count_as_covered(table, seat, match.progress.steps[seat])
    if table.kind.deals_alone and progress.deals_scored > match.progress.deals_scored:
        table = deals_alone.with_results(table)
    last_deal = table.kind.one_deal or progress.deal == table.kind.deals_alone
    if last_deal and progress.deals_scored == progress.deal:
        return endings.close(table, "played")
    return table if progress.winner is None else endings.finish(table)


def _count_as_covered(table: Table, number: int, step: int) -> Table:
    seat = table.seats[number]
    turn = replace(seat.turn, covered=True) if seat.turn and seat.turn.step == step else seat.turn
    return table.with_seat(number, covered=seat.covered + 1, turn=turn)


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
        table = replace(table, drafts=(), declined=())
    for number in progress.waiting:
        seat, step = seats[number], progress.steps[number]
        if seat.turn is None or seat.turn.step != step:
            turn = clocks.new_turn(table, step, now)
            seats[number] = replace(seat, turn=turn, decisions=seat.decisions + 1)
    return replace(table, match=match, seats=tuple(seats), moved_at=now)
