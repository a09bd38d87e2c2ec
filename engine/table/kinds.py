"""The kinds of table. Whatever differs between them is asked of `table.kind`."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from engine.errors import Refused

DAY_SECONDS = 24 * 60 * 60

KindName: TypeAlias = Literal["open", "daily", "event", "practice", "challenge", "duplicate"]


class GoAt(NamedTuple):
    """Which entrant of which challenge plays at a table, and which of its deals."""

    challenge: str
    entrant: str
    deal: int
    deals: int


def daily_id(guild: int, game: str, day: int) -> str:
    """The id of the challenge that is a day's deal."""
    return f"d{day}-{game}-{guild}"


class Kind:
    """An open table, which a person starts in a channel. The other kinds say how they differ."""

    name: ClassVar[KindName] = "open"
    private: ClassVar[bool] = False
    """Whether it is one member's alone, with no board, claim on a channel or history."""
    locked: ClassVar[bool] = False
    """Whether it opens with its seats given out, so that nobody joins or takes one over."""
    timed: ClassVar[bool] = True
    """Whether each decision has a clock."""
    hints: ClassVar[bool] = True
    one_deal: ClassVar[bool] = False
    rated: ClassVar[bool] = True
    """Whether its end has results, which count for ratings and standings."""
    graded: ClassVar[bool] = True
    rematch: ClassVar[bool] = True
    followed: ClassVar[bool] = False
    """Whether whatever opened it has to be told of its end."""
    stop_is_concede: ClassVar[bool] = False
    gathering_seconds: ClassVar[int] = 0
    """How long the first clock waits for everybody to press something."""
    waits_for_the_absent: ClassVar[bool] = True
    """Whether it pauses when nobody is present. If not, it ends, and an absent side loses."""
    pause_seconds: ClassVar[int] = 30 * 60
    """How long it stays paused before it closes, unless its clock is longer."""
    sealed: ClassVar[bool] = False
    """Whether the public sees nothing of its cards, because another table holds them too."""
    par: int | None = None
    """The total that a lone player's side is out to beat."""
    streak: int = 0
    by_points: bool = False
    """Whether its deal's result is the side's own points, whatever the game's measure is."""

    @property
    def claims_channel(self) -> bool:
        """Whether no other table may open in its channel."""
        return not self.private

    @property
    def part_of(self) -> str | None:
        return None

    @property
    def ends_at(self) -> int | None:
        """When it closes, however far play has got."""
        return None

    @property
    def deals_alone(self) -> int | None:
        """How many deals it plays, if each is from a score of nothing."""
        return None

    @property
    def computers_seed(self) -> str | None:
        """The computers' seed, if they must play alike at every table that has these cards."""
        return None

    def go_at(self, guild: int, game: str, table_id: str) -> GoAt | None:
        """The go at a challenge that is played at this table, if one is."""
        return None

    def require_reviewable(self, now: float) -> None:
        """Refuse while a finished deal's cards are a secret from all but its players."""

    def is_disposable(self, now: float) -> bool:
        """Whether, having ended, it may be deleted with its player's data."""
        return False


OPEN = Kind()


class _Go(Kind):
    """One member's private go at cards that others play too, against the same experts."""

    computers: str
    private = locked = one_deal = True
    timed = hints = rated = rematch = False

    @property
    def computers_seed(self) -> str:
        return self.computers


@dataclass(frozen=True, slots=True)
class ChallengeDeal(_Go):
    """A go at one deal of a challenge, which closes the table at its own end."""

    challenge: str
    entrant: str
    deal: int
    deals: int
    computers: str = field(repr=False)
    par: int | None = None
    """The expert's result in the same seat, if it was ready to play."""

    name = "challenge"
    followed = True

    @property
    def part_of(self) -> str:
        return self.challenge

    def go_at(self, guild: int, game: str, table_id: str) -> GoAt:
        return GoAt(self.challenge, self.entrant, self.deal, self.deals)

    def require_reviewable(self, now: float) -> None:
        raise Refused("challenge-not-yours")


@dataclass(frozen=True, slots=True)
class Daily(_Go):
    """A go at the challenge that is the day's deal. It closes with the day."""

    day: int
    """Days since 1970, in UTC."""
    computers: str = field(repr=False)
    """Seeds the computer players, so that everybody meets the same ones."""
    par: int | None = None
    """What the expert scored in the same seat, if it was ready to play."""
    streak: int = 0
    """The days in a row that the member will have played, with this one."""
    by_points: bool = True
    """True by default, for the tables of releases that knew no other measure."""

    name = "daily"

    @property
    def ends_at(self) -> int:
        return (self.day + 1) * DAY_SECONDS

    def go_at(self, guild: int, game: str, table_id: str) -> GoAt:
        return GoAt(daily_id(guild, game, self.day), table_id, 1, 1)

    def require_reviewable(self, now: float) -> None:
        if now < self.ends_at:
            raise Refused("review-tomorrow")

    def is_disposable(self, now: float) -> bool:
        """Today's stays, nameless, because it is what allows one go each."""
        return self.ends_at <= now


@dataclass(frozen=True, slots=True)
class Practice(Kind):
    """A finished deal, played again in private from one of a member's decisions."""

    source: str
    """The table that it was first played at."""
    start: int
    """How many of that table's moves it begins with."""
    closes: int
    par: int | None = None
    """The side's total after the deal, the first time."""

    name = "practice"
    private = locked = one_deal = True
    timed = rated = rematch = graded = False

    @property
    def ends_at(self) -> int:
        return self.closes

    @property
    def part_of(self) -> str:
        return self.source

    def is_disposable(self, now: float) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Event(Kind):
    """A table that the bot opens and seats by itself, as a part of something larger."""

    owner: str
    """Names that larger thing to whatever follows the table's end."""
    shares_channel: bool = False
    """Whether it is in its event's channel, since it could have no thread."""

    name: ClassVar[KindName] = "event"
    locked = followed = stop_is_concede = True
    rematch = waits_for_the_absent = False
    gathering_seconds = 2 * 60
    pause_seconds = 5 * 60

    @property
    def claims_channel(self) -> bool:
        return not self.shares_channel

    @property
    def part_of(self) -> str:
        return self.owner


@dataclass(frozen=True, slots=True, kw_only=True)
class Duplicate(Event):
    """A table of a duplicate night. Its sides are compared with those of the other tables."""

    round: int
    deals: int
    computers: str = field(repr=False)

    name = "duplicate"
    sealed = True
    rated = hints = False

    @property
    def computers_seed(self) -> str:
        return self.computers

    @property
    def deals_alone(self) -> int:
        return self.deals
