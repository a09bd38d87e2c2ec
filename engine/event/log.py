"""What can happen in an event. Entries are stored by their class's name, with their fields as JSON.

An entry holds its outcome, such as a round's seating, so replaying one decides nothing anew.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Any

from engine.event.formats import format_of
from engine.event.state import (
    Chore,
    Closing,
    Crowning,
    Event,
    Finish,
    Fixture,
    How,
    Note,
    Plan,
    Round,
    Seating,
)
from engine.table.state import DAY_SECONDS

_MOST_NOTES = 100
_PINGS_IN_A_MESSAGE = 50
_REPLAY_SECONDS = 2 * DAY_SECONDS


class Entry(ABC):
    @abstractmethod
    def apply(self, event: Event) -> Event: ...


def after(event: Event, entries: Iterable[Entry]) -> Event:
    for entry in entries:
        event = replace(entry.apply(event), length=event.length + 1)
    return event


@dataclass(frozen=True)
class Replanned(Entry):
    plan: Plan

    def apply(self, event: Event) -> Event:
        return replace(event, plan=self.plan)


@dataclass(frozen=True)
class HandedOver(Entry):
    organiser: int

    def apply(self, event: Event) -> Event:
        return replace(event, organiser=self.organiser)


@dataclass(frozen=True)
class Joined(Entry):
    person: int

    def apply(self, event: Event) -> Event:
        person = self.person
        event = _without_absence(event, {person})
        if event.begun and event.team_of(person) is None:
            # Whoever was replaced has left their number with the old team.
            team = -person - 1 if person in event.teams else person
            event = replace(event, teams={**event.teams, team: (person,)})
        if event.check_in_at is not None:
            event = replace(event, checked_in=event.checked_in | {person})
        entrants = tuple(dict.fromkeys((*event.entrants, person)))
        return replace(event, entrants=entrants, barred=event.barred - {person})


@dataclass(frozen=True)
class Left(Entry):
    person: int
    barred: bool = False

    def apply(self, event: Event) -> Event:
        for number, fixture in enumerate(event.fixtures):
            if self.person in fixture.ready:
                event = _amended(event, number, ready=fixture.ready - {self.person})
        return replace(
            _without_absence(event, {self.person}) if self.barred else event,
            entrants=tuple(other for other in event.entrants if other != self.person),
            wishes={who: whom for who, whom in event.wishes.items() if who != self.person},
            barred=event.barred | {self.person} if self.barred else event.barred,
        )


@dataclass(frozen=True)
class Wished(Entry):
    person: int
    partner: int | None

    def apply(self, event: Event) -> Event:
        wishes = {**event.wishes, self.person: self.partner}
        kept = {who: whom for who, whom in wishes.items() if whom is not None}
        return replace(event, wishes=kept, asked=event.asked | {(self.person, self.partner)})


@dataclass(frozen=True)
class Regrouped(Entry):
    team: int
    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        return replace(event, teams={**event.teams, self.team: self.people})


@dataclass(frozen=True)
class CheckInOpened(Entry):
    at: float

    def apply(self, event: Event) -> Event:
        return _pinging(replace(event, check_in_at=self.at), Chore("check-in", event.entrants))


@dataclass(frozen=True)
class Began(Entry):
    teams: tuple[tuple[int, ...], ...]

    def apply(self, event: Event) -> Event:
        entrants = tuple(person for team in self.teams for person in team)
        teams = {team[0]: team for team in self.teams}
        return replace(event, begun=True, teams=teams, entrants=entrants, wishes={})


@dataclass(frozen=True)
class Seated(Entry):
    at: float
    tables: tuple[Seating, ...]
    byes: tuple[int, ...] = ()

    def apply(self, event: Event) -> Event:
        new = Round(self.at, tuple(map(Fixture, self.tables)), self.byes, self.at)
        event = replace(event, rounds=(*event.rounds, new))
        if not format_of(event).has_windows:
            return event
        return _pinging(event, Chore("round", _awaited(event)))


@dataclass(frozen=True)
class Readied(Entry):
    fixture: int
    person: int
    ready: bool = True

    def apply(self, event: Event) -> Event:
        fixture, own = event.fixtures[self.fixture], {self.person}
        ready = fixture.ready | own if self.ready else fixture.ready - own
        return _amended(event, self.fixture, ready=ready, asked_again=fixture.asked_again - own)


@dataclass(frozen=True)
class AskedAgain(Entry):
    fixture: int
    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        event = _amended(event, self.fixture, asked_again=frozenset(self.people))
        return _pinging(event, Chore("changed", self.people))


@dataclass(frozen=True)
class Reminded(Entry):
    def apply(self, event: Event) -> Event:
        event = _with_round(event, reminded=True)
        return _pinging(event, Chore("reminder", _awaited(event)))


@dataclass(frozen=True)
class Placed(Entry):
    fixture: int
    channel: int
    seated: Seating

    def apply(self, event: Event) -> Event:
        return _amended(event, self.fixture, channel=self.channel, seated=self.seated)


@dataclass(frozen=True)
class Opened(Entry):
    fixture: int

    def apply(self, event: Event) -> Event:
        fixture = event.fixtures[self.fixture]
        people = tuple(person for person in fixture.seated if person is not None)
        ping = Chore("table", people, event.table_id(self.fixture), fixture.channel)
        return _pinging(_amended(event, self.fixture, opened=True), ping)


@dataclass(frozen=True)
class Decided(Entry):
    at: float
    fixture: int
    how: How
    finishes: dict[int, Finish]

    def apply(self, event: Event) -> Event:
        if self.how == "decided":
            event = _closing_table(event, self.fixture)
        event = _amended(event, self.fixture, how=self.how, finishes=self.finishes)
        return _with_round(event, decided_at=self.at)


@dataclass(frozen=True)
class Replayed(Entry):
    fixture: int
    at: float | None = None

    def apply(self, event: Event) -> Event:
        event, old = _closing_table(event, self.fixture), event.fixtures[self.fixture]
        fixtures = list(event.fixtures)
        fixtures[self.fixture] = Fixture(old.teams, old.attempt + 1)
        event = _with_round(event, fixtures=tuple(fixtures))
        if self.at is None or not format_of(event).has_windows:
            return event
        # Its players must agree on a time again.
        until = self.at + min(_REPLAY_SECONDS, event.plan.window)
        if until > event.rounds[-1].began + event.plan.window:
            event = _with_round(event, open_until=until, reminded=False)
        return _pinging(event, Chore("replay", event.awaited(fixtures[self.fixture])))


@dataclass(frozen=True)
class Noted(Entry):
    note: Note

    def apply(self, event: Event) -> Event:
        note = self.note if self.note.table is None else self.note._replace(round=len(event.rounds))
        return replace(event, notes=(*event.notes, note)[-_MOST_NOTES:])


@dataclass(frozen=True)
class ChoreDone(Entry):
    def apply(self, event: Event) -> Event:
        return replace(event, chores=event.chores[1:], chores_done=event.chores_done + 1)


@dataclass(frozen=True)
class Closed(Entry):
    closing: Closing
    winners: tuple[int, ...] = ()

    def apply(self, event: Event) -> Event:
        event = _without_absence(event, range(len(event.people)))
        return replace(event, closing=self.closing, winners=self.winners)


@dataclass(frozen=True)
class CalledOff(Entry):
    """Tells people who were waiting for a start that will not come."""

    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        return _pinging(event, Chore("off", self.people))


@dataclass(frozen=True)
class Crowned(Entry):
    crowning: Crowning

    def apply(self, event: Event) -> Event:
        return replace(event, crowning=self.crowning)


ENTRIES = {kind.__name__: kind for kind in Entry.__subclasses__()}


def _with_round(event: Event, **changes: Any) -> Event:
    return replace(event, rounds=(*event.rounds[:-1], replace(event.rounds[-1], **changes)))


def _amended(event: Event, number: int, **changes: Any) -> Event:
    fixtures = list(event.fixtures)
    fixtures[number] = replace(fixtures[number], **changes)
    return _with_round(event, fixtures=tuple(fixtures))


def _closing_table(event: Event, number: int) -> Event:
    fixture = event.fixtures[number]
    if fixture.channel is None or fixture.how:
        return event
    return replace(event, chores=(*event.chores, Chore("close", table=event.table_id(number))))


def _without_absence(event: Event, people: Container[int]) -> Event:
    """The note of an absence says how things stand, so it goes once it is untrue."""
    notes = []
    for note in event.notes:
        if note.kind != "absent":
            notes.append(note)
        elif still := tuple(person for person in note.people if person not in people):
            notes.append(note._replace(people=still))
    return replace(event, notes=tuple(notes))


def _awaited(event: Event) -> tuple[int, ...]:
    return tuple(person for fixture in event.fixtures for person in event.awaited(fixture))


def _pinging(event: Event, ping: Chore) -> Event:
    starts = range(0, len(ping.people), _PINGS_IN_A_MESSAGE)
    pings = (ping._replace(people=ping.people[n : n + _PINGS_IN_A_MESSAGE]) for n in starts)
    return replace(event, chores=(*event.chores, *pings))
