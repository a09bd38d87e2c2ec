"""Standings. A ladder is one set of them: a server's matches of one game, in one period."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias, get_args

from engine.errors import Refused
from engine.game import SEATS
from engine.games import GAMES
from engine.ratings import FIRST_RATING, Skill, rate
from engine.table.state import RatingChange, Result, Table

ALL_TIME, THIS_MONTH = "all", "month"


class Ladder(NamedTuple):
    guild: int
    game: str
    period: str
    people_only: int = 0


def season_period(season: int) -> str:
    return f"s{season}"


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
    """What ranks it. Without a rated match it is 0, or for a winner where they are listed."""

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    def after(self, won: bool, skill: Skill | None) -> "Form":
        """The standing after one more match; `skill` is None if it was unrated."""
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
    provisional: bool
    rated: bool = True
    """False if `rating` only places the row, and is not to be shown."""


class StandingsPage(NamedTuple):
    number: int
    """The page's number, from 1."""
    pages: int
    rows: list[Standing]
    own: Standing | None
    """The reader's, or that of their best partnership."""


class Rivalry(NamedTuple):
    """The challenges between a member and one other."""

    member: int
    name: str
    won: int
    lost: int
    played: int


class ChallengeRecord(NamedTuple):
    """A member's challenges in which two people finished a deal."""

    played: int = 0
    won: int = 0
    rivals: tuple[Rivalry, ...] = ()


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
    events_won: int = 0
    last_place: int | None = None
    """The place in the latest match, if that was lost in a game that gives places."""
    losses_in_a_row: int = 0
    challenges: ChallengeRecord = ChallengeRecord()


class Query(NamedTuple):
    """What a leaderboard shows. In an id: `GAME:PAGE[:ORDER:PERIOD:all|people]`."""

    game: str
    page: int = 1
    order: Order = "rating"
    period: str = ""
    """The period: `all`, `month` or a season such as `s2`; empty for whichever season it is."""
    people_only: bool = False

    def in_season(self, current: int) -> "Query":
        """The same with its period settled.

        Until there is a second season, the first is all time.
        """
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


def members_of(table: Table) -> list[int]:
    return [seat.member.id for seat in table.seats if seat.member and seat.member.id]


def results_of_members(table: Table) -> Iterator[tuple[int, Result]]:
    """The results of members, by id. An erased member, whose id is 0, is on no ladder."""
    for result in table.results:
        if (member := table.seats[result.seat].member) and member.id and not result.excused:
            yield member.id, result


def ladders_of(table: Table, season: int, month: str) -> list[Ladder]:
    """The ladders that the match counts on, the one that players are shown first."""
    among_people = all(table.seats[s].began_it and not table.was_empty(s) for s in SEATS)
    return [
        Ladder(table.guild, table.game, period, people_only)
        for people_only in range(1 + among_people)
        for period in (season_period(season), month, ALL_TIME)
    ]


def rated_skills(
    table: Table, forms: Mapping[int, Form], wins_today: Mapping[tuple[int, int], int]
) -> dict[int, Skill]:
    skills = rate(table, {member: form.skill for member, form in forms.items()}, wins_today)
    return {member: skill for member, skill in skills.items() if member in forms}


def forms_after(
    table: Table, forms: Mapping[int, Form], skills: Mapping[int, Skill]
) -> dict[int, Form]:
    """Each member's row after a match.

    A winner with no rating is listed at the first rating, or level with any newcomer whom they
    beat to a higher one. Their win then puts them ahead.
    """
    results = dict(results_of_members(table))
    after = {m: forms[m].after(result.won, skills.get(m)) for m, result in results.items()}
    newcomers = [after[m].rating for m in results if not forms[m].matches and not results[m].won]
    for member, form in after.items():
        if results[member].won and not form.rated_matches:
            after[member] = form._replace(rating=max(form.rating, FIRST_RATING, *newcomers))
    return after


def with_rating_changes(
    table: Table, forms: Mapping[int, Form], skills: Mapping[int, Skill]
) -> Table:
    changes = {
        result.seat: RatingChange(forms[member].skill.rating, skills[member].rating)
        for member, result in results_of_members(table)
        if member in skills
    }
    results = tuple(replace(result, rating=changes.get(result.seat)) for result in table.results)
    return replace(table, results=results)


def wins_between(results: Iterable[tuple[str, int, int, int, int]]) -> Counter[tuple[int, int]]:
    """How often each member beat each other one, from rows of match, member, side, place, won."""
    met: dict[str, list[tuple[int, int, int]]] = {}
    for match, member, side, place, won in results:
        # A place of 1 with no win is a lapse, which is behind everybody.
        rank = len(SEATS) + 1 if place == 1 and not won else place
        met.setdefault(match, []).append((rank, side, member))
    wins: Counter[tuple[int, int]] = Counter()
    for players in met.values():
        for (rank, side, ahead), (lower, other_side, behind) in permutations(players, 2):
            wins[ahead, behind] += rank < lower and side != other_side
    return wins
