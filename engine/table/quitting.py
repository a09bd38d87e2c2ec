"""Stop, Concede and Leave. None costs a player the match until they say that they are sure."""

from typing import Literal, TypeAlias

from engine.table import endings, presence
from engine.table.state import Table

Way: TypeAlias = Literal["stop", "concede", "leave"]


class MustAsk(Exception):
    """The choice could be a loss, and the player has not been told so."""


def quit_match(
    table: Table, member: int, way: Way, now: float, *, sure: bool, moderator: bool = False
) -> Table:
    """Stop, concede or leave. Raises Refused, or MustAsk unless it is free or they are `sure`."""
    if way == "stop":
        stopped = endings.stop(table, member, moderator=moderator)
        if sure or not _could_cost(table, stopped, member):
            return stopped
        raise MustAsk
    table.live_match()
    seat = table.held_seat(member)
    if not sure:
        raise MustAsk
    if way == "concede" and table.may_concede(seat):
        return endings.offer_to_concede(table, seat)
    return presence.leave(table, member, now)


def _could_cost(table: Table, stopped: Table, member: int) -> bool:
    if table.match is None or not table.is_held_by(member):
        return False
    if stopped.ending is None or table.kind.stop_is_concede:
        return table.at_stake
    return any(result.seat == table.seat_of(member) for result in stopped.results)
