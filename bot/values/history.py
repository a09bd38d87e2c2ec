"""What has been played: past matches, and goes at a challenge or a daily deal."""

from typing import NamedTuple

from engine.challenge.scoring import Standing
from engine.challenge.state import Challenge, Entrant
from engine.game import Step


class PastSeat(NamedTuple):
    seat: int
    side: int
    score: int
    place: int
    won: bool
    member: int | None
    """The member's id; none for a computer."""
    name: str
    lapse: str | None = None
    """Why they lost whatever the score, as the end of the words' key `lapse-`."""


class PastMatch(NamedTuple):
    table: str
    game: str
    ending: str
    finished_at: float
    seats: list[PastSeat]
    """The seats with a result, best place first."""


class HistoryPage(NamedTuple):
    number: int
    """The page's number, from 1."""
    matches: list[PastMatch]
    more: bool


class DailyDeal(NamedTuple):
    game: str
    day: int
    today: bool
    challenge: Challenge | None
    """None if nobody has begun it."""


class Week(NamedTuple):
    """The table of some days' daily deals."""

    game: str
    days: range
    rows: list[Standing[str]]
    people: dict[str, tuple[int, str]]
    """Each row's member and name."""


class Comparison(NamedTuple):
    """Two entrants' goes at one deal."""

    deal: int
    own: Entrant
    other: Entrant
    own_story: tuple[Step, ...]
    other_story: tuple[Step, ...]
