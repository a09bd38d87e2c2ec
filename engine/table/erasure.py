"""Who a table names, and the table with one of them forgotten."""

from dataclasses import replace

from engine.errors import Refused
from engine.table import endings, takeover
from engine.table.state import Member, Table

ERASED = Member(0, "")


def named_members(table: Table) -> set[int]:
    seated = [seat.member.id for seat in table.seats if seat.member]
    others = (*table.claimants, *(table.options.invited or ()), *table.expected)
    return set(filter(None, (*seated, *others)))


def without(table: Table, member: int) -> Table:
    """The seat, its moves and its result stay, so that the others' match is whole."""
    for number, seat in enumerate(table.seats):
        if seat.member is not None and seat.member.id == member:
            table = table.with_seat(number, member=ERASED, advice=None)
            results = (replace(r, rating=None) if r.seat == number else r for r in table.results)
            table = replace(table, results=tuple(results))
        if seat.claim is not None and seat.claim.member.id == member:
            table = table.with_seat(number, claim=None)
    if (invited := table.options.invited) is not None:
        invited = tuple(other for other in invited if other != member)
    return replace(
        table,
        options=replace(table.options, invited=invited),
        claimants=tuple(other for other in table.claimants if other != member),
        declined=tuple(other for other in table.declined if other != member),
        expected=tuple(None if other == member else other for other in table.expected),
    )


def require_not_playing(table: Table, member: int) -> None:
    """Erasing must be no way out of a match."""
    if table.is_held_by(member) and not table.kind.private:
        raise Refused("erase-while-seated", channel=f"<#{table.channel}>")


def forgetting(table: Table, member: int) -> Table:
    """A table that is still open, without an erased member. Raises Refused."""
    require_not_playing(table, member)
    if table.kind.private:
        return endings.close(table, "cancelled")
    if member in table.claimants or table.seat_of(member) is not None:
        table = replace(table, barred=(*table.barred, takeover.digest(table, member)))
    return without(table, member)
