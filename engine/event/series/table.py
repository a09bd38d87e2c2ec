"""A series' table: what a finish earns, and everybody in order."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.event.formats import format_of
from engine.event.series.state import Result
from engine.event.state import Event

FINALISTS = 8


class Line(NamedTuple):
    place: int
    """Shared by those with the same points."""
    person: int
    points: int
    played: int


def points_of(event: Event) -> dict[int, int]:
    """Points by each person's number in the event: 1 for coming, and 1 for each side below."""
    came = {person for fixture in event.played() for person in fixture.players}
    places = format_of(event).places()
    sides = {team: places[team] for team, people in event.teams.items() if came & set(people)}
    # Somebody who was replaced has left their results with the team.
    points = dict.fromkeys(sorted(came), 1)
    for team, place in sides.items():
        for person in came.intersection(event.teams[team]):
            points[person] += sum(other > place for other in sides.values())
    return points


def best_of(events: int) -> int:
    """How many of a person's events count: two thirds, rounded up."""
    return -(-2 * events // 3)


def table_of(results: Sequence[Result]) -> list[Line]:
    earned: dict[int, list[int]] = {}
    for result in results:
        for person, points in result.points.items():
            earned.setdefault(person, []).append(points)
    counting = best_of(len(results))
    totals = {person: sum(sorted(each)[-counting:]) for person, each in earned.items()}
    lines: list[Line] = []
    for n, person in enumerate(sorted(totals, key=totals.__getitem__, reverse=True)):
        place = lines[-1].place if lines and lines[-1].points == totals[person] else n + 1
        lines.append(Line(place, person, totals[person], len(earned[person])))
    return lines
