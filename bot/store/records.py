"""What is stored as JSON beside a table's own state. A new field needs a default."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from bot.values.places import Access
from engine.table.state import Table

TABLE_JSON = TypeAdapter(Table)


def table_json(table: Table) -> str:
    return TABLE_JSON.dump_json(table).decode()


def parsed_table(state: str) -> Table | None:
    """A stored table without its match; None if it cannot be read."""
    try:
        return TABLE_JSON.validate_json(state)
    except ValidationError:
        return None


class Ping(BaseModel):
    """The message that told a player of their turn."""

    step: int
    message: int | None
    """Its id, or None once removed; the step stays, so that a turn is pinged only once."""


class Posted(BaseModel):
    """The public messages of a table or an event, so that a restart can go on editing them."""

    model_config = ConfigDict(hide_input_in_errors=True)

    board: int | None = None
    """The main one."""
    bare: bool = False
    """Whether the board is plain text, which Discord treats as another kind of message."""
    pings: dict[int, Ping] = {}
    """The latest ping of each seat."""
    leftovers: list[int] = []
    """Old boards and pings that are yet to be deleted."""
    access: Access = "channel"
    refused_since: float | None = None
    """Since when Discord has taken no form of the board."""


class StoredTable(NamedTuple):
    """A table with its public messages."""

    table: Table
    posted: Posted
