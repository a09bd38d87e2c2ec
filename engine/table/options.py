"""Choosing a table's options, one menu at a time."""

from typing import Any

from engine.game import LEVELS
from engine.table import lobby
from engine.table.state import CLOCKS, Table
from engine.table.terms import after_choice


def choose(table: Table, member: int, option: str, choice: Any, now: float) -> Table:
    return lobby.adjust(table, member, now, **_changes(table, option, choice))


def _changes(table: Table, option: str, choice: Any) -> dict[str, Any]:
    if option in ("options", "group"):
        return {}
    if option == "hints" or (option == "level" and choice in LEVELS):
        return {option: choice}
    if option == "clock" and CLOCKS[0] <= (choice or 0) <= CLOCKS[1]:
        return {"clock": choice, "waits": False}
    if option == "invite":
        # Those who are seated stay invited, so that they can come back for a rematch.
        seated = {seat.member.id for seat in table.seats if seat.member}
        return {"invited": tuple(sorted({*choice, *seated})) if choice else None}
    return after_choice(table.game, table.options, option, choice)._asdict()
