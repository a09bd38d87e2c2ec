"""Spells in which a table cannot be shown in its channel, or a player cannot be reached."""

from collections.abc import Iterable
from dataclasses import replace

from engine.errors import Refused
from engine.table import endings, presence
from engine.table.state import DAY_SECONDS, Outage, Seat, Table

OUT_OF_REACH_SECONDS = 7 * DAY_SECONDS
OTHERS_MAY_END_SECONDS = DAY_SECONDS


def pause(table: Table, outage: Outage, now: float) -> Table:
    """Stop a match until the fault is mended. A lobby is left to expire."""
    if table.ending is not None or table.match is None or table.outage is not None or table.aside:
        return table
    return presence.afresh(replace(table, outage=outage, closes_at=now, outage_at=now), now)


def out_of_reach(table: Table, seat: int, now: float, others: Iterable[int] = ()) -> Table:
    """Pause, rather than time out a player who can be neither shown their turn nor pinged.

    The days count from the first such pause since that player's last press, whoever resumes.
    `others` are on turn too, and cannot be reached either.
    """
    if table.ending is not None or table.match is None or table.paused:
        return table
    earliest = now
    for each in (seat, *others):
        if (since := table.seats[each].unreached_since) is None:
            table = table.with_seat(each, unreached_since=now)
        else:
            earliest = min(earliest, since)
    return replace(table, outage="out-of-reach", closes_at=earliest + OUT_OF_REACH_SECONDS)


def may_end_at(seats: tuple[Seat, ...]) -> float | None:
    """The time from which the others may end a match that waits for somebody out of reach."""
    waits = [s.unreached_since for s in seats if s.present and s.unreached_since is not None]
    return min(waits) + OTHERS_MAY_END_SECONDS if waits else None


def end_wait(table: Table, member: int, now: float) -> Table:
    """Another player ends it, as a loss for those who have been out of reach for a day."""
    table.live_match()
    own = table.held_seat(member)
    overdue = [
        number
        for number, seat in enumerate(table.seats)
        if number != own and (due := may_end_at((seat,))) is not None and due <= now
    ]
    if not overdue:
        raise Refused("wait-a-day")
    return _forfeited(table, overdue)


def lift(table: Table, now: float) -> Table:
    if table.ending is not None or table.outage is None:
        return table
    anybody, since = any(seat.present for seat in table.seats), table.outage_at
    closes_at = None if anybody else table.closes_at
    table = replace(table, outage=None, closes_at=closes_at, outage_at=None)
    return presence.afresh(table, now) if since is None else presence.excuse(table, since, now)


def expire(table: Table) -> Table:
    """Close a table whose outage has lasted too long."""
    if table.outage != "out-of-reach":
        return endings.unreachable(table, by_owner=table.outage == "archived")
    on_turn = [s for s in table.live_match().progress.waiting if table.seats[s].present]
    waits = {seat: table.seats[seat].unreached_since for seat in on_turn}
    longest = min((since for since in waits.values() if since is not None), default=None)
    overdue = [seat for seat, since in waits.items() if since == longest]
    return _forfeited(table, overdue) if overdue else endings.void(table)


def lose(table: Table, *, whole_server: bool = False) -> Table:
    """Close a table whose channel or server is gone. One that is paused alone needs no channel."""
    if table.ending is not None or (table.aside and not whole_server):
        return table
    return endings.unreachable(replace(table, outage=None), by_owner=not whole_server)


def _forfeited(table: Table, seats: list[int]) -> Table:
    for seat in seats:
        table = table.with_seat(seat, presence="forfeited")
    sides = {table.rules.sides[seat] for seat in seats}
    return endings.concede(replace(table, outage=None), sides, "forfeit")
