"""People missing turns, going away, coming back and leaving; and the pause that follows."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.game import SEATS
from engine.table import clocks, endings, play
from engine.table.lobby import closing_time
from engine.table.state import Member, Table

MISSES_TO_BE_AWAY = 2
AFRESH_AFTER_SECONDS = 60


def missed(table: Table, seat: int, now: float) -> Table:
    """Count a miss under `cover`, once the move has been made for the seat."""
    misses = table.seats[seat].misses + 1
    if table.ending is not None or misses < MISSES_TO_BE_AWAY:
        return table.with_seat(seat, misses=misses)
    table = table.with_seat(seat, misses=misses, presence="away", wants_stop=False)
    return _after_going(table, seat, now)


def forfeit(table: Table, seat: int, now: float) -> Table:
    table = table.with_seat(seat, presence="forfeited", wants_stop=False)
    sides = table.rules.sides
    if len(set(sides)) == 2 or not any(other.held for other in table.seats):
        return endings.concede(table, {sides[seat]}, "forfeit")
    return _after_going(table, seat, now)


def leave(table: Table, member: int, now: float) -> Table:
    """Hand a seat in a running match to a computer, for good."""
    table.live_match()
    if table.kind.private:
        raise Refused("no-such-move")
    seat = table.held_seat(member)
    return _after_going(table.with_seat(seat, presence="left", wants_stop=False), seat, now)


def seen(table: Table, member: Member, now: float) -> Table:
    """Note a press, which brings a player's name and wishes up to date, and an away one back."""
    seat = table.seat_of(member.id)
    if table.ending is not None or seat is None:
        return table
    if table.seats[seat].member != member:
        table = with_wishes(_with_member(table, member.id, name=member.name), member)
    if table.seats[seat].unreached_since is not None:
        table = table.with_seat(seat, unreached_since=None)
    arrived = clocks.arrive(table, seat, now)
    if table.seats[seat].presence != "away":
        return table if arrived is table else endings.reconsider(arrived)
    table = endings.reconsider(arrived.with_seat(seat, presence="present", misses=0))
    if table.ending is None and table.match is not None:
        table = play.take_back_cover(table, seat, now)
    if table.paused and table.outage is None:
        return afresh(replace(table, closes_at=None), now)
    return clocks.wind(table, seat, now)


def with_wishes(table: Table, member: Member) -> Table:
    return _with_member(
        table, member.id, pings=member.pings, auto_play=member.auto_play, speed=member.speed
    )


def _with_member(table: Table, member: int, **changes: Any) -> Table:
    """The very same table if nothing differs, so that nothing is stored."""
    seat = table.seat_of(member)
    if table.ending is not None or seat is None or (known := table.seats[seat].member) is None:
        return table
    latest = replace(known, **changes)
    return table if latest == known else table.with_seat(seat, member=latest)


def excuse(table: Table, since: float, now: float) -> Table:
    """Give back a spell in which nobody could click. A long one starts every turn afresh."""
    if now - since >= AFRESH_AFTER_SECONDS:
        return afresh(table, now)
    if table.ending is not None or _waits_for_days(table):
        return table
    if table.closes_at is not None:
        return replace(table, closes_at=table.closes_at + now - since)
    return clocks.give_back(table, since, now)


def afresh(table: Table, now: float) -> Table:
    """Start every clock again, after a time in which nobody could move."""
    if table.ending is not None or _waits_for_days(table):
        return table
    if table.match is None:
        return replace(table, closes_at=closing_time(table, now))
    if table.paused:
        return _pause(table, now)
    for seat in SEATS:
        table = clocks.wind(table, seat, now)
    return replace(table, moved_at=now)


def _waits_for_days(table: Table) -> bool:
    return table.aside or table.outage == "out-of-reach"


def _after_going(table: Table, seat: int, now: float) -> Table:
    table = endings.reconsider(clocks.end_break(table, seat, now))
    if table.ending is not None or table.paused or any(each.present for each in table.seats):
        return table
    return _pause(table, now)


def _pause(table: Table, now: float) -> Table:
    return replace(table, closes_at=now + max(table.kind.pause_seconds, table.options.clock))
