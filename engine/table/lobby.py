"""Opening a table, taking seats, and starting."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.game import SEATS
from engine.table import endings, play, takeover
from engine.table.state import DAY_SECONDS, LONGEST_CHANNEL_CLOCK, Member, Seat, Table

LOBBY_SECONDS, CALLED_LOBBY_SECONDS = 15 * 60, 60 * 60
HOLD_SECONDS = 2 * 60


def opened(table: Table, member: Member, now: float, *, in_thread: bool) -> Table:
    """A new table's lobby, with the caller seated."""
    require_room_for_clock(table.options.clock, in_thread=in_thread)
    return join(table, member, None, now)


def closing_time(table: Table, now: float) -> float:
    if table.options.slow:
        return now + DAY_SECONDS
    return now + (CALLED_LOBBY_SECONDS if table.called else LOBBY_SECONDS)


def call(table: Table, member: int, now: float) -> Table:
    _require_lobby(table)
    table.held_seat(member)
    if not table.open_seats:
        raise Refused("nobody-to-call")
    table = replace(table, called=True)
    return replace(table, closes_at=closing_time(table, now))


def hold_for(table: Table, partner: int, now: float) -> Table:
    """Keep the seat opposite the first for a while."""
    return replace(table, expected=(None, None, partner, None), held_until=now + HOLD_SECONDS)


def end_hold(table: Table) -> Table:
    return replace(table, expected=(), held_until=None)


def require_room_for_clock(clock: int, *, in_thread: bool) -> None:
    """One slow match must not hold a channel."""
    if clock > LONGEST_CHANNEL_CLOCK and not in_thread:
        raise Refused("clock-needs-thread", seconds=LONGEST_CHANNEL_CLOCK)


def join(table: Table, member: Member, side: int | None, now: float) -> Table:
    """Take a free seat, on `side` if one is named; a seated member changes sides."""
    _require_lobby(table)
    if table.seat_of(member.id) is None:
        table.require_invited(member.id)
    sides = table.rules.sides
    wanted = [seat for seat in SEATS if side in (None, sides[seat])]
    current = table.seat_of(member.id)
    if current is None or current not in wanted:
        free = [seat for seat in wanted if table.seats[seat].member is None]
        if not free:
            room = any(seat.member is None for seat in table.seats)
            raise Refused("team-full" if room or current is not None else "table-full")
        if (hold := table.hold) and hold[0] != member.id and now < hold[1]:
            free = [seat for seat in free if table.expected[seat] is None]
            if not free:
                raise Refused("seat-held", when=f"<t:{round(hold[1])}:R>")
        seat = _best_seat(table, member, free)
        if current is not None:
            table = _hold_following(table, current, seat)
            table = table.with_seat(current, member=None, wants_stop=False)
        table = table.with_seat(seat, member=member)
    return replace(table, closes_at=closing_time(table, now))


def leave(table: Table, member: int, now: float) -> Table:
    _require_lobby(table)
    table = table.with_seat(table.held_seat(member), member=None, wants_stop=False)
    if not any(seat.member for seat in table.seats):
        return endings.close(table, "cancelled")
    return endings.reconsider(replace(table, closes_at=closing_time(table, now)))


def adjust(table: Table, member: int, now: float, **changes: Any) -> Table:
    """Change the options, as any seated player may until the match starts."""
    _require_lobby(table)
    table.held_seat(member)
    table = replace(table, options=replace(table.options, **changes))
    return replace(table, closes_at=closing_time(table, now))


def start(table: Table, member: int, salt: str, now: float) -> Table:
    """Deal the first hand. Empty seats are the computers'."""
    _require_lobby(table)
    table.held_seat(member)
    return play.begin(replace(table, salt=salt, closes_at=None, expected=()), now)


def rematch_lobby(finished: Table, table_id: str, seed: str, next_seed: str) -> Table:
    """An empty lobby like the finished table. Nobody is seated without asking for it."""
    if finished.ending is None:
        raise Refused("still-playing")
    if not finished.kind.rematch:
        raise Refused("unknown-button")
    return Table(
        table_id,
        finished.game,
        finished.guild,
        finished.channel,
        finished.options,
        seed,
        next_seed,
        rematch_of=finished.id,
        expected=rematch_players(finished),
    )


def rematch_players(finished: Table) -> tuple[int | None, ...]:
    """Each seat's player: who stayed to the end, or was promised it from the next deal."""

    def player(seat: Seat) -> int | None:
        if seat.claim is not None and takeover.is_agreed(seat.claim, finished.seats):
            return seat.claim.member.id
        return (seat.member.id or None) if seat.member and seat.presence != "left" else None

    return tuple(map(player, finished.seats))


def is_rematched_alone(finished: Table, member: int) -> bool:
    """Whether a member's rematch would wait for nobody else."""
    players = {member, *filter(None, rematch_players(finished))}
    return replace(finished, seats=tuple(Seat(Member(each, "")) for each in players)).alone


def rejoin(table: Table, member: Member, salt: str, now: float) -> Table:
    """Press Rematch: take the old seat, and start once everybody is back."""
    table = join(table, member, None, now)
    if all(player is None or table.seat_of(player) is not None for player in table.expected):
        return start(table, member.id, salt, now)
    return table


def _hold_following(table: Table, old: int, new: int) -> Table:
    """A partner's seat stays opposite whoever asked for them, if that is free."""
    hold, opposite = table.hold, (new + 2) % 4
    if hold is None or table.expected[(old + 2) % 4] != hold[0] or table.seats[opposite].member:
        return table
    return replace(table, expected=tuple(hold[0] if seat == opposite else None for seat in SEATS))


def _best_seat(table: Table, member: Member, free: list[int]) -> int:
    """The member's own seat from the last match, else one that is kept for nobody."""
    kept_for = dict(enumerate(table.expected))
    return min(free, key=lambda s: (kept_for.get(s) != member.id, kept_for.get(s) is not None))


def _require_lobby(table: Table) -> None:
    table.require_open()
    if table.match is not None:
        raise Refused("already-started")
