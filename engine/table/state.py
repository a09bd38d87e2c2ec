"""What a table is made of. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field

from engine.errors import Refused
from engine.game import AnyGame, Json, Level, Progress, Rules
from engine.games import GAMES
from engine.shuffle import VERSION

CLOCKS = (10, 24 * 60 * 60)

Timeout: TypeAlias = Literal["cover", "forfeit"]
Mover: TypeAlias = Literal["person", "computer", "clock", "table"]
Ending: TypeAlias = Literal[
    "won",  # played to the end
    "forfeit",  # a clock ran out under the forfeit policy
    "conceded",  # stopped by one side
    "void",  # stopped with no winner
    "abandoned",  # nobody was left to play
    "expired",  # a lobby that nobody started
    "cancelled",  # a lobby that was left or stopped
]


@dataclass(frozen=True, slots=True)
class Options:
    rules: Json
    """Every house rule, spelt out, so that a later default cannot change a stored match."""
    clock: int
    timeout: Timeout = "cover"
    level: Level = "expert"


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat's latest decision and its clock."""

    step: int
    deadline: float
    reminded: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    member: Member | None = None
    """None for an empty seat, which a computer plays once the match begins."""
    presence: Literal["present", "away", "left", "forfeited"] = "present"
    turn: Turn | None = None
    decisions: int = 0
    covered: int = 0
    """How many of those decisions were made for the person."""
    misses: int = 0
    """In a row."""
    wants_stop: bool = False

    @property
    def present(self) -> bool:
        return self.member is not None and self.presence == "present"

    @property
    def held(self) -> bool:
        """Whether a person still has this seat, even if away."""
        return self.member is not None and self.presence in ("present", "away")


@dataclass(frozen=True, slots=True)
class Result:
    seat: int
    side: int
    score: int
    place: int
    """Of the seat's side, from 1; sides can share a place."""
    won: bool
    lapse: Literal["left", "away", "forfeited", "covered", "stopped"] | None = None
    """Why a person lost whatever their side did."""


class Move(NamedTuple):
    """One row of the move log."""

    number: int
    seat: int | None
    text: str
    mover: Mover


@dataclass(frozen=True, slots=True)
class Match:
    """What the move log comes to. It is replayed, never stored."""

    state: Any = field(repr=False)
    progress: Progress = field(repr=False)
    last: Move | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    game: str
    guild: int
    channel: int
    options: Options
    seed: str = field(repr=False)
    shuffle: int = VERSION
    salt: str | None = None
    """None until the match begins."""
    seats: tuple[Seat, ...] = (Seat(),) * 4
    closes_at: float | None = None
    """Set in the lobby and while the match is paused."""
    moved_at: float = 0.0
    ending: Ending | None = None
    results: tuple[Result, ...] = ()
    rematch_of: str | None = None
    expected: tuple[int | None, ...] = ()
    """In a rematch's lobby: who had each seat last time."""
    match: Annotated[Match | None, Field(exclude=True)] = None

    @property
    def engine(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def rules(self) -> Rules:
        rules: Rules = self.engine.rules_type.model_validate(self.options.rules, strict=False)
        return rules

    @property
    def paused(self) -> bool:
        return self.match is not None and self.closes_at is not None

    def seat_of(self, member: int) -> int | None:
        """The seat that a member has, or had until they left the match."""
        for number, seat in enumerate(self.seats):
            if seat.member is not None and seat.member.id == member:
                return number
        return None

    def held_seat(self, member: int) -> int:
        """The seat that a member may act for. Raises Refused."""
        number = self.seat_of(member)
        if number is None:
            raise Refused("not-seated" if self.match else "not-in-lobby")
        if not self.seats[number].held:
            raise Refused("seat-given-up")
        return number

    def require_open(self) -> None:
        if self.ending is not None:
            raise Refused("table-closed")

    def live_match(self) -> Match:
        """The match in progress. Raises Refused."""
        self.require_open()
        if self.match is None:
            raise Refused("not-started")
        return self.match

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
