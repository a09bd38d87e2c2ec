"""Standings. A ladder is one set of them: a server's matches of one game, in one period."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeAlias, get_args

from engine.errors import Refused
from engine.games import GAMES
from engine.ratings import Skill

ALL_TIME, THIS_MONTH = "all", "month"


class Ladder(NamedTuple):
    guild: int
    game: str
    period: str
    people_only: int = 0


def season_period(season: int) -> str:
    return f"s{season}"


def month_period(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


class Form(NamedTuple):
    """A player's row on one ladder. The fields are its columns."""

    matches: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rated_matches: int = 0
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    rating: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    def after(self, won: bool, skill: Skill | None) -> "Form":
        """With one more match; `skill` is None if it was unrated."""
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        record = (self.matches + 1, self.wins + won, streak, max(self.best_streak, streak))
        if skill is None:
            return Form(*record, self.rated_matches, self.mu, self.sigma, self.rating)
        return Form(*record, self.rated_matches + 1, *skill, skill.rating)


Order: TypeAlias = Literal["rating", "wins", "partners"]
ORDERS: tuple[Order, ...] = get_args(Order)


class Standing(NamedTuple):
    place: int
    members: tuple[int, ...]
    """One, or the two of a partnership; so are `names`."""
    names: tuple[str, ...]
    matches: int
    wins: int
    rating: int
    """0 for none."""
    provisional: bool


class StandingsPage(NamedTuple):
    number: int
    """From 1."""
    pages: int
    rows: list[Standing]
    own: Standing | None
    """The reader's, or that of their best partnership."""


class Career(NamedTuple):
    game: str
    season: int
    all_time: Form
    standing: Standing | None
    """This season's, by rating."""
    ratings: list[tuple[int, int]]
    """This season's latest rated matches, oldest first: each one's number, and the rating after."""
    tallies: dict[str, tuple[int, int]]
    partnership: Standing | None
    """The one with the most wins."""


class Query(NamedTuple):
    """What a leaderboard shows. In an id: `GAME:PAGE[:ORDER:PERIOD:all|people]`."""

    game: str
    page: int = 1
    order: Order = "rating"
    period: str = ""
    """`all`, `month` or a season such as `s2`; empty for whichever season it is."""
    people_only: bool = False

    def in_season(self, current: int) -> "Query":
        """With its period settled. Until there is a second season, the first is all time."""
        if self.period.startswith("s") and not 1 <= int(self.period[1:]) <= current:
            raise Refused("no-such-season", current=current)
        if not self.period or (self.period == ALL_TIME and current == 1):
            return self._replace(period=season_period(current))
        return self

    def __str__(self) -> str:
        company = "people" if self.people_only else "all"
        return f"{self.game}:{self.page}:{self.order}:{self.period}:{company}"


def order_named(name: str) -> Order:
    return next((order for order in ORDERS if order == name), "rating")


def has_partners(game: str) -> bool:
    sides = GAMES[game].rules_from({}).sides
    return len(set(sides)) < len(sides)
