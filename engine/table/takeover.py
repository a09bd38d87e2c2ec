"""A bystander taking over a computer's seat, from the next deal, if the players agree."""

from dataclasses import replace

from engine.errors import Refused
from engine.game import SEATS
from engine.shuffle import id_from
from engine.table.state import Claim, Member, Seat, Table


def free_seats(seats: tuple[Seat, ...]) -> list[int]:
    """A seat that a person left is not free: it holds their loss."""
    return [s for s in SEATS if seats[s].member is None and seats[s].claim is None]


def digest(table: Table, member: int) -> str:
    """Stands for a member in one match, and names nobody."""
    return id_from(f"{table.seed}:barred:{member}")


def require_may_ask(table: Table, member: int) -> None:
    table.live_match()
    if table.kind.locked or table.aside:
        raise Refused("not-invited")
    if (seat := table.seat_of(member)) is not None:
        raise Refused("already-seated" if table.seats[seat].held else "seat-given-up")
    table.require_invited(member)
    if member in table.declined:
        raise Refused("seat-declined")
    if member in table.claimants or digest(table, member) in table.barred:
        raise Refused("asked-once")
    if not free_seats(table.seats):
        raise Refused("no-computer-seat")


def ask(table: Table, member: Member, seat: int) -> Table:
    require_may_ask(table, member.id)
    if seat not in free_seats(table.seats):
        raise Refused("no-computer-seat")
    table = replace(table, claimants=(*table.claimants, member.id))
    return table.with_seat(seat, claim=Claim(member))


def answer(table: Table, member: int, claimant: int, *, yes: bool) -> Table:
    """One player's word on a bystander's claim. Any no ends it."""
    table.live_match()
    voter = table.held_seat(member)
    for number, seat in enumerate(table.seats):
        if (claim := seat.claim) is not None and claim.member.id == claimant:
            agreed = replace(claim, agreed=tuple(sorted({*claim.agreed, voter})))
            if yes:
                return table.with_seat(number, claim=agreed)
            declined = (*table.declined, claimant)
            return replace(table.with_seat(number, claim=None), declined=declined)
    return table


def is_agreed(claim: Claim, seats: tuple[Seat, ...]) -> bool:
    return bool(claim.agreed) and all(s in claim.agreed for s in SEATS if seats[s].present)


def seated(seats: tuple[Seat, ...], deal: int) -> list[Seat]:
    """The seats as a new deal begins."""
    return [
        Seat(seat.claim.member, first_deal=deal)
        if seat.claim is not None and is_agreed(seat.claim, seats)
        else seat
        for seat in seats
    ]
