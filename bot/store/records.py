"""What is stored as JSON beside a table's own state. A new field needs a default."""

from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter

from engine.game import Json
from engine.table.state import Table, Timeout

TABLE_JSON = TypeAdapter(Table)


class Ping(BaseModel):
    step: int
    message: int | None
    """None once it has been removed; the step stays, so that a turn is pinged only once."""


class Posted(BaseModel):
    """A table's public messages, so that a restart can go on editing them."""

    model_config = ConfigDict(hide_input_in_errors=True)

    board: int | None = None
    deal: int = 1
    """The deal that the board is for. The lobby becomes the first deal's board."""
    pings: dict[int, Ping] = {}
    """By seat."""


class StoredTable(NamedTuple):
    table: Table
    posted: Posted


class Preferences(BaseModel):
    """A member's, in every server."""

    model_config = ConfigDict(frozen=True)

    language: str | None = None
    four_colours: bool = True
    text_only: bool = False
    pings: bool = True
    auto_play: bool = False


class GameDefaults(BaseModel):
    model_config = ConfigDict(frozen=True)

    rules: Json = {}
    clock: int | None = None
    timeout: Timeout = "cover"


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    games: dict[str, GameDefaults] = {}
    language: str | None = None
    channels: tuple[int, ...] = ()
    """Where tables may open, with their threads; empty for everywhere."""
    threads: bool = False
    """Whether each table opens its own."""

    def defaults(self, game: str) -> GameDefaults:
        return self.games.get(game) or GameDefaults()
