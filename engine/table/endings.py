"""Every way that a table ends, and the results that each gives."""

from collections.abc import Set
from dataclasses import replace

from engine.errors import Refused
from engine.game import SEATS
from engine.table.results import deserted_sides, results
from engine.table.state import Ending, Result, StopTerms, Table


def close(table: Table, ending: Ending) -> Table:
    """End with no results: a lobby, or a daily deal."""
    return _ended(table, ending, ())


def finish(table: Table) -> Table:
    return _ended(table, "won", results(table))


def concede(table: Table, sides: Set[int], ending: Ending) -> Table:
    """End now, with `sides` placed last and the others by their score."""
    return _ended(table, ending, results(table, sides))


def abandon(table: Table) -> Table:
    return _unfinished(table, "abandoned")


def unreachable(table: Table, *, by_owner: bool = False) -> Table:
    """The bot has lost the channel. That excuses nobody who had left.

    `by_owner` is for a loss that the owner of a thread can bring about, and so must pay for.
    """
    if table.match is None:
        return close(table, "unreachable")
    losses = []
    for result in results(table):
        seat = table.seats[result.seat]
        if result.lapse in ("left", "forfeited"):
            losses.append(result)
        elif by_owner and table.at_stake and seat.member and seat.member.owns_thread:
            losses.append(replace(results(table, {result.side})[result.seat], lapse="thread"))
    return _ended(table, "unreachable", tuple(losses))


def void(table: Table) -> Table:
    return _unfinished(table, "void") if table.match else close(table, "cancelled")


def stop(table: Table, member: int, *, moderator: bool) -> Table:
    """Ask to stop. The table ends for a moderator, or once every present player has asked."""
    table.require_open()
    seat = table.seat_of(member)
    if moderator and (seat is None or not table.seats[seat].held):
        return void(table)
    if seat is None:
        raise Refused("cannot-stop-event" if table.kind.stop_is_concede else "cannot-stop")
    seat = table.held_seat(member)
    if table.kind.stop_is_concede and table.match is not None:
        if table.may_concede(seat):
            return offer_to_concede(table, seat)
        return reconsider(table.with_seat(seat, presence="left", wants_stop=False))
    table = _wishing(table, seat, "loss" if table.at_stake else "free")
    asking = {s for s in SEATS if table.seats[s].wants_stop and table.seats[s].present} | {seat}
    if moderator or asking >= _present(table):
        return _stopped_by(table, asking, insist=moderator)
    return table


def offer_to_concede(table: Table, seat: int) -> Table:
    """The match ends once everybody present on the seat's side has offered."""
    return reconsider(_wishing(table, seat, "concede"))


def withdraw(table: Table, member: int) -> Table:
    """Take back a wish to stop or to concede."""
    table.require_open()
    seat = table.held_seat(member)
    return table.with_seat(seat, wants_stop=False) if table.seats[seat].wants_stop else table


def reconsider(table: Table) -> Table:
    """End the table if that is what follows from who is present, and from what they wish."""
    if table.ending is not None:
        return table
    present, seats, sides = _present(table), table.seats, table.rules.sides
    if table.match is not None:
        waits = table.kind.waits_for_the_absent
        if not any(seat.held if waits else seat.present for seat in seats):
            return abandon(table)
        if not waits and table.kind.rated and (no_shows := _no_shows(table)):
            return concede(table, no_shows, "forfeit")
    conceding = {s for s in present if seats[s].concedes}
    if given_up := {sides[s] for s in conceding} - {sides[s] for s in present - conceding}:
        return concede(table, given_up, "conceded")
    if present and all(seats[s].wants_stop for s in present) and not table.kind.stop_is_concede:
        return _stopped_by(table, present)
    return table


def _present(table: Table) -> set[int]:
    return {s for s in SEATS if table.seats[s].present}


def _no_shows(table: Table) -> set[int]:
    """A team that never came, if the other did. One that came may be back before the end."""
    sides, seats = table.rules.sides, table.seats
    if not table.has_teams or not any(seat.present and seat.arrived for seat in seats):
        return set()
    return deserted_sides(table) - {sides[s] for s in SEATS if seats[s].held and seats[s].arrived}


def _wishing(table: Table, seat: int, terms: StopTerms) -> Table:
    return table.with_seat(seat, wants_stop=True, stop_terms=terms)


def _stopped_by(table: Table, asking: Set[int], *, insist: bool = False) -> Table:
    sides, seats = table.rules.sides, table.seats
    # Whoever took a seat over has nothing at stake, so cannot excuse another's loss.
    staked = {sides[s] for s in asking if not seats[s].taken_over}
    if not table.at_stake or len(staked) > 1:
        return void(table)
    # A wish that was free when it was made must not turn into a loss.
    unwarned = {s for s in asking if seats[s].stop_terms == "free"}
    for seat in unwarned:
        table = table.with_seat(seat, wants_stop=False)
    if unwarned and not insist:
        return table
    if not staked:
        return void(table)
    return concede(table, {sides[s] for s in asking - unwarned}, "conceded")


def _unfinished(table: Table, ending: Ending) -> Table:
    """No side wins, but whoever had left or was away still loses."""
    absent = {s for s in SEATS if table.seats[s].member and not table.seats[s].present}
    return _ended(table, ending, tuple(each for each in results(table) if each.seat in absent))


def _ended(table: Table, ending: Ending, outcome: tuple[Result, ...]) -> Table:
    return replace(
        table, ending=ending, results=outcome, closes_at=None, rest=None, drafts=(), barred=()
    )
