"""An event's teams in order, and what broke each tie."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from engine.event.state import Event
from engine.games import GAMES

Measure: TypeAlias = Literal["wins", "points", "meetings", "margin", "share"]


class Row(NamedTuple):
    place: int
    """Shared by those whom nothing separates."""
    team: int
    played: int
    wins: int
    points: int
    margin: int
    tie_break: Measure | None
    """What put it above the next row, if they were level on the first measure."""
    share: Fraction = Fraction(0)
    """The part that it got of the matchpoints that could be had."""


class DealScore(NamedTuple):
    """How a team did on a deal that stood alone."""

    team: int
    share: Fraction
    counted: int = 0
    """What it adds to the team's sum of results."""
    own: int | None = None
    experts: int | None = None
    """The results of the team and of the experts' table, if each played it."""


def ranked(event: Event, order: Sequence[Measure], bye_wins: Mapping[int, int]) -> list[Row]:
    played, wins, points, margin = (Counter[int]() for _ in range(4))
    for fixture in event.played():
        for team, finish in fixture.finishes.items():
            played[team] += 1
            wins[team] += finish.won
            points[team] += finish.points
            margin[team] += finish.margin
    wins.update(bye_wins)
    merit = GAMES[event.plan.game].merit
    values: dict[Measure, Mapping[int, float]] = {
        "wins": wins,
        "points": {team: merit(points[team]) for team in event.teams},
        "meetings": _meetings(event, wins),
        "margin": margin,
    }
    key = {team: [values[measure][team] for measure in order] for team in event.teams}
    teams = sorted(event.teams, key=key.__getitem__, reverse=True)
    rows: list[Row] = []
    for n, team in enumerate(teams):
        level = n > 0 and key[team] == key[teams[n - 1]]
        depth = _first_difference(key[team], key[teams[min(n + 1, len(teams) - 1)]])
        place, tally = rows[-1].place if level else n + 1, (wins[team], points[team], margin[team])
        rows.append(Row(place, team, played[team], *tally, order[depth] if depth else None))
    return rows


def _first_difference(one: list[float], other: list[float]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=True)) if a != b), 0)


def _meetings(event: Event, wins: Mapping[int, int]) -> Counter[int]:
    """How often each team finished ahead of one that has as many wins, less the reverse.

    It counts only among tied teams that have all met each other.
    """
    balance, met = Counter[int](), defaultdict[int, set[int]](set)
    for fixture in event.played():
        for (team, finish), (other, theirs) in permutations(fixture.finishes.items(), 2):
            if wins[team] == wins[other]:
                met[team].add(other)
                balance[team] += (finish.place < theirs.place) - (finish.place > theirs.place)
    tied = Counter(wins[team] for team in event.teams)
    strangers = {wins[team] for team in event.teams if len(met[team]) < tied[wins[team]] - 1}
    return Counter({team: net for team, net in balance.items() if wins[team] not in strangers})
