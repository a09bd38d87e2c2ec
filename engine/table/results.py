"""Places, wins and lapses, as they would stand if the match ended now."""

from collections.abc import Sequence, Set

from engine.game import SEATS
from engine.table.state import Lapse, Result, Seat, Table

FEWEST_COVERED_TO_LOSE = 3


def missed_too_much(covered: int, decisions: int) -> bool:
    return covered >= FEWEST_COVERED_TO_LOSE and 4 * covered > decisions


def results(table: Table, conceding: Set[int] = frozenset()) -> tuple[Result, ...]:
    """Each seat's result, with the sides in `conceding` placed last."""
    if not table.kind.rated:
        return ()
    sides, score, seats = table.rules.sides, table.live_match().progress.score, table.seats
    lapses = [_lapse(seats[s], sides[s] in conceding) for s in SEATS]
    for seat in filter(table.is_no_show, SEATS):
        # A match that the others gave up may have ended before there was time to come.
        if not conceding or sides[seat] in conceding:
            lapses[seat] = "forfeited" if lapses[seat] == "forfeited" else "away"
    stayed_away = {s for s in SEATS if lapses[s] in ("away", "forfeited", "covered")}
    last = {*conceding, *(sides[s] for s in SEATS if lapses[s] == "forfeited")}
    if not table.has_teams:
        # Not a seat that was taken over: a friend could sink a computer that was ahead.
        last |= {sides[s] for s in SEATS if lapses[s] and not seats[s].taken_over}
    if not table.kind.waits_for_the_absent:
        last |= deserted_sides(table)
    # A match can be won from behind on points, as by a Boston or on sets.
    winner = table.live_match().progress.winner
    merit = [(s not in last, s == winner, table.engine.merit(n)) for s, n in enumerate(score)]

    def result(seat: int, side: int) -> Result:
        place = 1 + sum(other > merit[side] for other in merit)
        won = place == 1 and side not in last and lapses[seat] is None
        forfeited = any(sides[s] == side and lapses[s] == "forfeited" for s in SEATS)
        spared = table.restored and (seat in stayed_away or (forfeited and not lapses[seat]))
        excused = table.is_no_show(seat) or (spared and seats[seat].member is not None)
        return Result(seat, side, score[side], place, won, lapses[seat], excused=excused)

    return tuple(map(result, SEATS, sides))


def lapse_name(result: Result, seats: Sequence[Seat]) -> str | None:
    """A result's lapse, with a concession told apart from a stop."""
    conceded = result.lapse == "stopped" and seats[result.seat].concedes
    return "conceded" if conceded else result.lapse


def deserted_sides(table: Table) -> set[int]:
    """The sides that have people, of whom none is present."""
    seated = list(zip(table.rules.sides, table.seats, strict=True))
    peopled = {side for side, seat in seated if seat.member}
    return peopled - {side for side, seat in seated if seat.present}


def _lapse(seat: Seat, conceding: bool) -> Lapse | None:
    if seat.presence != "present":
        return seat.presence
    if seat.wants_stop and conceding:
        return "stopped"
    return "covered" if missed_too_much(seat.covered, seat.decisions) else None
