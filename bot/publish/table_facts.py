"""What a table's public messages should show, and when, as pure functions of the table."""

from bot.publish.fallback import WHOLE, Fallback
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.ui.table import frame as screens
from bot.ui.table.summary import summary
from engine.table import lone_pause
from engine.table.play import owes
from engine.table.state import Table
from engine.table.view import table_view


def board_for(table: Table, display: Display, fallback: Fallback = WHOLE) -> Message:
    view = fallback.view(table_view(table, None), display)
    view = view._replace(pictures=view.pictures and _is_at_rest(table))
    draw = summary if is_played_alone(table) and not view.sealed else screens.board
    return fallback.message(draw(view, fallback.display(display)))


def parting_for(table: Table, display: Display, fallback: Fallback = WHOLE) -> Message:
    view = fallback.view(table_view(table, None), display)
    return fallback.message(screens.parting(view, fallback.display(display)))


def would_go_stale(table: Table) -> bool:
    """Whether the board counts down a person's turn. A paused one has a warning worth keeping."""
    if table.match is None or is_played_alone(table):
        return False
    return any(awaited_step(table, seat) is not None for seat in table.match.progress.waiting)


def is_played_alone(table: Table) -> bool:
    """Whether a match is on whose only person has all of it on their panel."""
    playing = table.match is not None and table.ending is None
    return playing and table.alone


def gist(table: Table) -> object:
    """What the board of a lone player is redrawn for. Comparing it is cheaper than drawing."""
    seats = [(seat.member, seat.presence, seat.claim, seat.wants_stop) for seat in table.seats]
    return stage(table), table.closes_at, table.outage, table.rest, table.declined, seats


def stage(table: Table) -> int:
    """A number that rises with each deal, and at the end."""
    return (table.match.progress.deal if table.match else 1) + (table.ending is not None)


def computers_are_moving(table: Table) -> bool:
    """Whether the next move is one that no person makes, nor waits to read."""
    if table.match is None or table.ending is not None or table.paused:
        return False
    progress = table.match.progress
    if progress.automatic is not None:
        return progress.automatic.seat is not None
    return not [seat for seat in progress.waiting if table.seats[seat].present]


def is_left_to_the_board(before: Table, after: Table, seat: int) -> bool:
    """Whether all that a seat has missed is part of a trick, or others making up their minds."""
    if before.match is None or after.match is None or after.private or is_played_alone(after):
        return False
    then, now = before.match.progress, after.match.progress
    if now.sweeps or now.automatic or then.automatic or now.steps[seat] != then.steps[seat]:
        return False
    last = after.match.last
    if now.waiting == (seat,) or (last and last is not before.match.last and last.seat == seat):
        return False
    unmoved = (seat in now.waiting) == (seat in then.waiting)
    return unmoved and before.seats[seat] == after.seats[seat] and gist(before) == gist(after)


def awaited_step(table: Table, number: int) -> int | None:
    """The decision that a seat's person is being waited for, if any."""
    seat = table.seats[number]
    if seat.turn is None or not owes(table, number, seat.turn.step):
        return None
    return seat.turn.step if seat.present and table.closes_at is None else None


def needs_a_ping(table: Table, number: int, *, has_panel: bool) -> bool:
    """Whether a seat that is being waited for should be pinged."""
    member, turn = table.seats[number].member, table.seats[number].turn
    if member is None or turn is None or table.private or lone_pause.waits(table):
        return False
    if table.rest is not None:
        # A break may end early, so no deadline is sure; and a gathering has been called already.
        return False
    return member.pings and (turn.reminded or not has_panel)


def _is_at_rest(table: Table) -> bool:
    """Whether play has stopped for something to be looked at, which is worth an upload."""
    automatic = table.match.progress.automatic if table.match else None
    return table.ending is not None or (automatic is not None and automatic.seat is None)
