"""The pause of a match that is played alone: its deadline pauses it, and frees its channel."""

from dataclasses import replace

from engine.game import SEATS
from engine.table import clocks, endings
from engine.table.state import DAY_SECONDS, Member, Table

WAITS_SECONDS = 7 * DAY_SECONDS


def waits(table: Table) -> bool:
    if not (table.options.waits and table.kind.waits_for_the_absent):
        return False
    began_it = [seat for seat in table.seats if seat.member and seat.began_it]
    return len(began_it) == 1 and began_it[0].held and table.alone


def pause(table: Table, now: float) -> Table:
    return replace(table, aside=True, closes_at=now + WAITS_SECONDS, rest=None)


def resume(table: Table, member: Member, channel: int, now: float) -> Table:
    table.live_match()
    seat = table.held_seat(member.id)
    if not table.aside:
        return table
    sitter = replace(table.seats[seat].member or member, owns_thread=member.owns_thread)
    table = clocks.uncharged(table.with_seat(seat, member=sitter), now)
    table = replace(table, aside=False, closes_at=None, channel=channel, moved_at=now)
    for each in SEATS:
        if (turn := table.seats[each].turn) is not None:
            table = table.with_seat(each, turn=clocks.new_turn(table, turn.step, now))
    return table


def give_up(table: Table) -> Table:
    """End it as a Stop of its player's would."""
    if not table.aside or table.ending is not None:
        return table
    [member] = [seat.member for seat in table.seats if seat.member and seat.held]
    return endings.stop(table, member.id, moderator=False)
