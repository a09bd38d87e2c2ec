"""What members and servers choose. It is stored as JSON, so a new field needs a default."""

from pydantic import BaseModel, ConfigDict

from engine.game import Json
from engine.table.state import Speed, Timeout

CLOCKS_OFFERED = (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 3600, 12 * 3600, 24 * 3600)


class Preferences(BaseModel):
    """A member's, in every server."""

    model_config = ConfigDict(frozen=True)

    language: str | None = None
    four_colours: bool = True
    text_only: bool = False
    pings: bool = True
    auto_play: bool = False
    speed: Speed = "normal"


class GameDefaults(BaseModel):
    model_config = ConfigDict(frozen=True)

    rules: Json = {}
    clock: int | None = None
    timeout: Timeout = "cover"
    timeout_chosen: bool = False

    @property
    def is_timed(self) -> bool:
        """Whether the server chose a clock or a timeout."""
        return self.clock is not None or self.timeout_chosen or self.timeout != "cover"


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    games: dict[str, GameDefaults] = {}
    language: str | None = None
    channels: tuple[int, ...] = ()
    """Where tables may open, with their threads; empty for everywhere."""
    threads: bool = False
    """Whether each table opens its own."""
    call_role: int | None = None
    """Pinged when a lobby calls for players."""
    champion_role: int | None = None
    managers_organise: bool = False
    """Whether only managers may create events."""
    time_zone: str = "UTC"

    def defaults(self, game: str) -> GameDefaults:
        return self.games.get(game) or GameDefaults()
