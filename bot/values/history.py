"""What has been played: past matches, and goes at a daily deal."""

from typing import NamedTuple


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


class DailyPlay(NamedTuple):
    member: int
    name: str
    table: str
    score: int | None


class DailyScores(NamedTuple):
    game: str
    day: int
    today: bool
    par: int | None
    plays: list[DailyPlay]
    """The day's plays, best first."""
