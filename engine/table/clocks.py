"""The clocks charge only time in which a player could click: breaks and outages are given back."""

from dataclasses import replace

from engine.errors import Refused
from engine.game import SEATS
from engine.table.state import Rest, Table, Turn

BREAK_SECONDS = 3 * 60
TOP_UP_SECONDS = 10


def new_turn(table: Table, step: int, now: float) -> Turn:
    return Turn(step, _running_from(table, now) + table.options.clock, began=now)


def wind(table: Table, seat: int, now: float) -> Table:
    """Give a seat its whole clock again."""
    table = uncharged(table, now)
    if (turn := table.seats[seat].turn) is None:
        return table
    whole = new_turn(table, turn.step, now)
    return table.with_seat(seat, turn=replace(turn, deadline=whole.deadline, began=now))


def uncharged(table: Table, now: float) -> Table:
    """Take the time since the last move off the match's `minutes`."""
    if table.time_up_at is None:
        return table
    return replace(_match_later(table, max(now - table.moved_at, 0)), moved_at=now)


def _match_later(table: Table, seconds: float) -> Table:
    ends = table.time_up_at
    return table if ends is None else replace(table, time_up_at=ends + seconds)


def give_back(table: Table, since: float, now: float) -> Table:
    """Stop the clocks for a spell that is over, and top each up, once a turn."""
    start, clock = _running_from(table, now), table.options.clock
    lost = max(start - _running_from(table, since), 0)
    for number in SEATS:
        if (turn := table.seats[number].turn) is None:
            continue
        turn = replace(turn, deadline=min(turn.deadline + lost, start + clock))
        if turn.deadline < start + TOP_UP_SECONDS and not turn.topped_up:
            turn = replace(turn, deadline=start + TOP_UP_SECONDS, topped_up=True)
        table = table.with_seat(number, turn=turn)
    return _match_later(table, lost)


def take_break(table: Table, member: int, now: float) -> Table:
    table.live_match()
    seat = table.held_seat(member)
    if table.rest is not None and table.rest.seat == seat:
        return table
    if table.seats[seat].took_break:
        raise Refused("break-taken")
    if table.rest is not None or table.paused or not table.kind.timed:
        raise Refused("clocks-stopped")
    table = _shifted(table.with_seat(seat, took_break=True), BREAK_SECONDS)
    return replace(table, rest=Rest(now + BREAK_SECONDS, seat))


def end_break(table: Table, seat: int, now: float) -> Table:
    """Cut a break short, which only whoever took it can do."""
    return end_rest(table, now) if table.rest and table.rest.seat == seat else table


def arrive(table: Table, seat: int, now: float) -> Table:
    """Note that a player has come. Where they gather first, the last starts the clocks."""
    if not table.awaits_arrivals or table.seats[seat].arrived:
        return table
    if table.match is not None and not table.restored:
        progress = table.match.progress
        begun = progress.underway and seat in progress.begun
        table = table.with_seat(seat, late=begun or progress.deals_scored > 0)
    table = table.with_seat(seat, arrived=True)
    gathering = table.rest is not None and table.rest.seat is None
    all_here = all(each.arrived for each in table.seats if each.held)
    return end_rest(table, now) if gathering and all_here else table


def end_rest(table: Table, now: float) -> Table:
    unused = _running_from(table, now) - now
    return replace(_shifted(table, -unused), rest=None)


def _running_from(table: Table, now: float) -> float:
    return max(now, table.rest.until) if table.rest else now


def _shifted(table: Table, seconds: float) -> Table:
    """Deadlines allow for the whole of a rest, so that a countdown on show is always true."""
    for number in SEATS:
        if (turn := table.seats[number].turn) is not None:
            began = turn.deadline - table.options.clock if turn.began is None else turn.began
            later = replace(turn, deadline=turn.deadline + seconds, began=began)
            table = table.with_seat(number, turn=later)
    return _match_later(table, seconds)
