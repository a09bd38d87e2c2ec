"""Choosing a table's options, one menu at a time."""

from typing import Any

from engine.game import LEVELS
from engine.table import lobby
from engine.table.state import CLOCKS, Table
from engine.table.terms import after_choice


def choose(
    table: Table, member: int, option: str, choice: Any, now: float, *, in_thread: bool
) -> Table:
    return lobby.adjust(table, member, now, **_changes(table, option, choice, in_thread))


def _changes(table: Table, option: str, choice: Any, in_thread: bool) -> dict[str, Any]:
    if option in ("options", "group"):
        return {}
    if option == "hints" or (option == "level" and choice in LEVELS):
        return {option: choice}
    if option == "clock" and CLOCKS[0] <= (choice or 0) <= CLOCKS[1]:
        lobby.require_room_for_clock(choice, in_thread=in_thread)
        return {"clock": choice, "waits": False}
    if option == "invite":
        # Those who are seated stay invited, so that they can come back for a rematch.
        seated = {seat.member.id for seat in table.seats if seat.member}
        return {"invited": tuple(sorted({*choice, *seated})) if choice else None}
    return after_choice(table.game, table.options, option, choice)._asdict()
