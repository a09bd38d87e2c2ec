"""Every way that a table ends, and the results that each gives."""

from collections.abc import Set
from dataclasses import replace

from engine.errors import Refused
from engine.game import SEATS
from engine.table.state import Ending, Result, Table


def close(table: Table, ending: Ending) -> Table:
    """End with no results: a lobby, or a daily deal."""
    return _ended(table, ending, ())


def finish(table: Table) -> Table:
    return _ended(table, "won", _results(table, frozenset()))


def concede(table: Table, sides: Set[int], ending: Ending) -> Table:
    """End now, with `sides` placed last and the others by their score."""
    return _ended(table, ending, _results(table, sides))


def abandon(table: Table) -> Table:
    return _unfinished(table, "abandoned")


def unreachable(table: Table) -> Table:
    """The bot has lost the channel. That costs nobody, but excuses nobody who had left."""
    if table.match is None:
        return close(table, "unreachable")
    gone = (r for r in _results(table, frozenset()) if r.lapse in ("left", "forfeited"))
    return _ended(table, "unreachable", tuple(gone))


def void(table: Table) -> Table:
    return _unfinished(table, "void") if table.match else close(table, "cancelled")


def stop(table: Table, member: int, *, moderator: bool) -> Table:
    """Ask to stop. The table ends for a moderator, or once every present player has asked."""
    table.require_open()
    seat = table.seat_of(member)
    if moderator and (seat is None or not table.seats[seat].held):
        return void(table)
    if seat is None:
        raise Refused("cannot-stop")
    table = table.with_seat(table.held_seat(member), wants_stop=True)
    if not moderator and any(other.present and not other.wants_stop for other in table.seats):
        return table
    if table.match is None or not table.match.progress.underway or not table.kind.rated:
        return void(table)
    sides, seats = table.rules.sides, table.seats
    asking = [s for s in SEATS if seats[s].wants_stop and (seats[s].present or s == seat)]
    # Whoever took a seat over has nothing at stake, so cannot excuse another's loss.
    if len({sides[s] for s in asking if not seats[s].taken_over}) > 1:
        return void(table)
    return concede(table, {sides[s] for s in asking}, "conceded")


def _unfinished(table: Table, ending: Ending) -> Table:
    """No side wins, but whoever had left or was away still loses."""
    absent = {s for s in SEATS if table.seats[s].member and not table.seats[s].present}
    results = _results(table, frozenset())
    return _ended(table, ending, tuple(result for result in results if result.seat in absent))


def _results(table: Table, conceding: Set[int]) -> tuple[Result, ...]:
    if not table.kind.rated:
        return ()
    sides, score = table.rules.sides, table.live_match().progress.score
    last = conceding | {sides[s] for s in SEATS if table.seats[s].presence == "forfeited"}
    # A match can be won from behind on points, as by a Boston or on sets.
    winner = table.live_match().progress.winner
    merit = [(s not in last, s == winner, table.engine.merit(n)) for s, n in enumerate(score)]
    results = []
    for number, (seat, side) in enumerate(zip(table.seats, sides, strict=True)):
        place = 1 + sum(other > merit[side] for other in merit)
        result = Result(number, side, score[side], place, won=place == 1 and side not in last)
        if seat.presence != "present":
            result = replace(result, won=False, lapse=seat.presence)
        elif seat.wants_stop and side in conceding:
            result = replace(result, won=False, lapse="stopped")
        elif 4 * seat.covered > seat.decisions:
            result = replace(result, won=False, lapse="covered")
        results.append(result)
    return tuple(results)


def _ended(table: Table, ending: Ending, results: tuple[Result, ...]) -> Table:
    return replace(table, ending=ending, results=results, closes_at=None)
