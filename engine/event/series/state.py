"""A series' state, which is what its log comes to. It names people by number, as an event does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from engine.event.state import Crowning, Edition, Home, Person, Plan

Outcome: TypeAlias = Literal["counted", "skipped", "missed", "too-few", "empty"]
Ending: TypeAlias = Literal["finished", "ended", "deserted", "gone"]


class Result(NamedTuple):
    """An event that counts."""

    date: float
    points: Mapping[int, int]
    """What each person who came has earned."""


@dataclass(frozen=True, slots=True)
class Series:
    id: str
    home: Home
    current: str
    """The id of its latest event, from which the next four fields are taken."""
    plan: Plan
    edition: Edition
    organiser: int = 0
    approved: bool = False
    people: tuple[Person, ...] = ()
    length: int = 0
    """The number of entries in the log."""
    results: tuple[Result, ...] = ()
    empty_run: int = 0
    """How many events running nobody has come to."""
    regulars: tuple[int, ...] = ()
    """The people to remind of the current event."""
    reminded: bool = False
    muted: frozenset[int] = frozenset()
    ending: Ending | None = None
    champions: tuple[int, ...] = ()
    crowning: Crowning | None = None
    announced: bool = False

    def number_of(self, member: int) -> int | None:
        return next((n for n, person in enumerate(self.people) if person.member == member), None)

    def knowing(self, person: Person) -> tuple["Series", int]:
        """The series with a person listed under their latest name, and their number."""
        number = self.number_of(person.member)
        number = len(self.people) if number is None else number
        return self.with_person(number, person), number

    def with_person(self, number: int, person: Person) -> "Series":
        return replace(self, people=(*self.people[:number], person, *self.people[number + 1 :]))
