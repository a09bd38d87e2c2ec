"""Hint: when it is allowed, and what it costs."""

from engine.errors import Refused
from engine.game import Hint
from engine.table.play import owes
from engine.table.state import Advice, Table


def hints_are_on(table: Table) -> bool:
    return table.kind.hints and (table.options.hints or table.alone)


def asking_seat(table: Table, member: int) -> int:
    """The seat of a member who may have hints. Raises Refused."""
    seat = table.held_seat(member)
    if not hints_are_on(table):
        raise Refused("hints-are-off")
    game = table.engine
    if table.match is not None and not game.may_hint(game.view(table.match.state, seat)):
        raise Refused("no-such-move")
    return seat


def advise(table: Table, seat: int, step: int, hint: Hint | None) -> Table:
    """Show a hint, after which the seat can gain no rating, or with None the warning of that."""
    if not owes(table, seat, step):
        return table
    table, steps = table.with_seat(seat, advice=Advice(step, hint)), table.seats[seat].hinted_steps
    if hint is None or step in steps:
        return table
    return table.with_seat(seat, hinted=True, hinted_steps=(*steps, step))
