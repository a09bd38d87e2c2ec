"""People missing turns, going away, coming back and leaving; and the pause that follows."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.table import endings
from engine.table.lobby import LOBBY_SECONDS
from engine.table.state import Member, Table

MISSES_TO_BE_AWAY = 2
PAUSE_SECONDS = 30 * 60


def missed(table: Table, seat: int, now: float) -> Table:
    """Count a miss under `cover`, once the move has been made for the seat."""
    misses = table.seats[seat].misses + 1
    if table.ending is not None or misses < MISSES_TO_BE_AWAY:
        return table.with_seat(seat, misses=misses)
    return _pause_if_empty(table.with_seat(seat, misses=misses, presence="away"), now)


def forfeit(table: Table, seat: int, now: float) -> Table:
    table = table.with_seat(seat, presence="forfeited")
    sides = table.rules.sides
    if len(set(sides)) == 2 or not any(other.held for other in table.seats):
        return endings.concede(table, {sides[seat]}, "forfeit")
    return _pause_if_empty(table, now)


def leave(table: Table, member: int, now: float) -> Table:
    """Hand a seat in a running match to a computer, for good."""
    table.live_match()
    if table.kind.private:
        raise Refused("no-such-move")
    table = table.with_seat(table.held_seat(member), presence="left", wants_stop=False)
    return _pause_if_empty(table, now)


def seen(table: Table, member: Member, now: float) -> Table:
    """Any press brings a player's name and wishes up to date, and an away player back."""
    seat = table.seat_of(member.id)
    if table.ending is not None or seat is None:
        return table
    table = _with_member(table, member.id, name=member.name)
    table = with_wishes(table, member)
    if table.seats[seat].presence != "away":
        return table
    table = table.with_seat(seat, presence="present", misses=0)
    if table.paused:
        return afresh(replace(table, closes_at=None), now)
    return _wind_clock(table, seat, now)


def with_wishes(table: Table, member: Member) -> Table:
    return _with_member(table, member.id, pings=member.pings, auto_play=member.auto_play)


def _with_member(table: Table, member: int, **changes: Any) -> Table:
    """The very same table if nothing differs, so that nothing is stored."""
    seat = table.seat_of(member)
    if table.ending is not None or seat is None or (known := table.seats[seat].member) is None:
        return table
    latest = replace(known, **changes)
    return table if latest == known else table.with_seat(seat, member=latest)


def afresh(table: Table, now: float) -> Table:
    """Start every clock again, after a time in which nobody could move."""
    if table.ending is not None:
        return table
    if table.match is None:
        return replace(table, closes_at=now + LOBBY_SECONDS)
    if table.paused:
        return _pause(table, now)
    for seat in range(len(table.seats)):
        table = _wind_clock(table, seat, now)
    return replace(table, moved_at=now)


def _wind_clock(table: Table, seat: int, now: float) -> Table:
    turn = table.seats[seat].turn
    if turn is None:
        return table
    return table.with_seat(seat, turn=replace(turn, deadline=now + table.options.clock))


def _pause_if_empty(table: Table, now: float) -> Table:
    if not any(seat.held for seat in table.seats):
        return endings.abandon(table)
    if table.paused or any(seat.present for seat in table.seats):
        return table
    return _pause(table, now)


def _pause(table: Table, now: float) -> Table:
    return replace(table, closes_at=now + max(PAUSE_SECONDS, table.options.clock))
