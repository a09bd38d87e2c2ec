"""What members and servers choose. It is stored as JSON, so a new field needs a default."""

import unicodedata
from hashlib import sha256

from pydantic import BaseModel, ConfigDict

from engine.game import Json
from engine.table.state import Speed, Timeout
from engine.table.terms import Terms

CLOCKS_OFFERED = (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 3600, 12 * 3600, 24 * 3600)
UNTIMED = "usual"
"""The choice among timeouts that takes back a chosen clock and timeout."""
MOST_SAVED, LONGEST_SAVED_NAME = 25, 40
"""The limits on each game's saved rules; a menu holds no more."""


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
    target_chosen: bool = False
    minutes: int | None = None

    @property
    def is_timed(self) -> bool:
        """Whether the server chose a clock or a timeout."""
        return self.clock is not None or self.timeout_chosen or self.timeout != "cover"


def saved_key(name: str) -> str:
    """A short key for saved rules, the same however the name is spaced or capitalised."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return sha256(plain.encode(errors="replace")).hexdigest()[:6]


class SavedRules(BaseModel):
    model_config = ConfigDict(frozen=True)

    game: str
    name: str
    rules: Json
    minutes: int | None = None

    @property
    def key(self) -> str:
        return saved_key(self.name)

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, minutes=self.minutes)


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    games: dict[str, GameDefaults] = {}
    language: str | None = None
    channels: tuple[int, ...] = ()
    """The channels where tables may open, with their threads; empty for everywhere."""
    threads: bool = False
    """Whether each table opens its own."""
    call_role: int | None = None
    """Pinged when a lobby calls for players."""
    champion_role: int | None = None
    managers_organise: bool = False
    """Whether only managers may create events."""
    time_zone: str = "UTC"
    saved: tuple[SavedRules, ...] = ()

    def saved_for(self, game: str) -> list[SavedRules]:
        return sorted((s for s in self.saved if s.game == game), key=lambda s: s.name.casefold())

    def defaults(self, game: str) -> GameDefaults:
        return self.games.get(game) or GameDefaults()
