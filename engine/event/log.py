"""What can happen in an event. Entries are stored by their class's name, with their fields as JSON.

An entry holds its outcome, such as a round's seating, so replaying one decides nothing anew.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from engine.event.formats import format_of
from engine.event.state import (
    MISSED_AFTER_SECONDS,
    Booking,
    Chore,
    Closing,
    Crowning,
    Edition,
    Event,
    Finish,
    Fixture,
    How,
    Listing,
    Note,
    Plan,
    Round,
    Seating,
)
from engine.table.state import DAY_SECONDS, DealResults

_MOST_NOTES = 100
PINGS_IN_A_MESSAGE = 50
_REPLAY_SECONDS = 2 * DAY_SECONDS
STOPPABLE = ("moved", "ready", "proposed", "booked", "booked-soon", "unbooked")
"""The pings that a person can stop and still play."""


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
class Moved(Entry):
    starts: float
    by: int
    soon: bool = False
    """Whether the check-in opens at once. It takes its whole time, and its ping tells the start."""

    def apply(self, event: Event) -> Event:
        event = replace(
            event,
            plan=replace(event.plan, starts=self.starts),
            check_in_at=None,
            checked_in=frozenset(),
            delay=0.0,
            missed_at=None,
        )
        others = tuple(person for person in event.entrants if person != self.by)
        told = Chore("moved", others, time=round(self.starts))
        return event if self.soon else _pinging(event, told)


@dataclass(frozen=True)
class Rescheduled(Entry):
    edition: Edition

    def apply(self, event: Event) -> Event:
        return replace(event, edition=self.edition)


@dataclass(frozen=True)
class Invited(Entry):
    """Enters a series' finalists, and keeps everybody else out."""

    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        event = replace(event, entrants=self.people, invited=frozenset(self.people))
        return _pinging(event, Chore("final", self.people))


@dataclass(frozen=True)
class Hushed(Entry):
    person: int
    hushed: bool

    def apply(self, event: Event) -> Event:
        own = {self.person}
        return replace(event, hushed=event.hushed | own if self.hushed else event.hushed - own)


@dataclass(frozen=True)
class Listed(Entry):
    listing: Listing

    def apply(self, event: Event) -> Event:
        return replace(event, listing=self.listing)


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
        dropped_by = {who: by for who, by in event.dropped_by.items() if who != person}
        barred = event.barred - {person}
        if event.digests:
            own = event.digest_of(event.people[person].member)
            event = replace(event, digests={n: d for n, d in event.digests.items() if d != own})
        return replace(event, entrants=entrants, barred=barred, dropped_by=dropped_by)


@dataclass(frozen=True)
class Left(Entry):
    person: int
    barred: bool = False
    by: int | None = None
    """Who took them out."""

    def apply(self, event: Event) -> Event:
        own, team = {self.person}, event.team_of(self.person)
        for number, fixture in enumerate(event.fixtures):
            if team is not None and team in fixture.rivals:
                # A pair that was never ready does not become so by losing a member.
                void = own if own <= fixture.ready | fixture.lapsed else set(event.teams[team])
                ready, lapsed = fixture.ready - own, fixture.lapsed - void
                offers = {t: left for t, able in fixture.offers.items() if (left := able - own)}
                event = _amended(event, number, ready=ready, lapsed=lapsed, offers=offers)
        if self.by is not None:
            event = replace(event, dropped_by={**event.dropped_by, self.person: self.by})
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
class Requested(Entry):
    asker: int
    asked: int

    def apply(self, event: Event) -> Event:
        return _pinging(event, Chore("request", (self.asker, self.asked)))


@dataclass(frozen=True)
class RequestShown(Entry):
    asker: int
    asked: int
    message: int | None
    """The message that offers Accept; None once it no longer does."""

    def apply(self, event: Event) -> Event:
        requests = {**event.requests, (self.asker, self.asked): self.message}
        return replace(event, requests={pair: m for pair, m in requests.items() if m is not None})


@dataclass(frozen=True)
class LeftAlone(Entry):
    """Tells somebody that their partner has gone."""

    person: int

    def apply(self, event: Event) -> Event:
        told = event.left_alone | {(self.person, len(event.rounds))}
        return _pinging(replace(event, left_alone=told), Chore("partner-left", (self.person,)))


@dataclass(frozen=True)
class Approved(Entry):
    def apply(self, event: Event) -> Event:
        return replace(event, approved=True)


@dataclass(frozen=True)
class StartMissed(Entry):
    """Leaves an event to wait for Begin."""

    at: float

    def apply(self, event: Event) -> Event:
        event = replace(
            event,
            plan=replace(event.plan, starts=None),
            check_in_at=None,
            checked_in=frozenset(),
            missed_at=self.at,
        )
        return _pinging(event, Chore("missed", (event.organiser,)))


@dataclass(frozen=True)
class TimeGivenBack(Entry):
    """Lengthens the sign-up, check-in or league's round by time that the bot could not serve."""

    seconds: float

    def apply(self, event: Event) -> Event:
        if not event.begun and event.plan.starts is None:
            return replace(event, longer_sign_up=event.longer_sign_up + self.seconds)
        if not event.begun:
            return replace(event, delay=event.delay + self.seconds)
        for number, fixture in enumerate(event.fixtures):
            if (booked := fixture.booking) and booked.closes:
                # After so long it is off, and nobody can be said to have stayed away.
                brief = self.seconds <= MISSED_AFTER_SECONDS
                longer = booked._replace(closes=booked.closes + self.seconds)
                given = longer if brief else booked._replace(came=frozenset())
                event = _amended(event, number, booking=given)
        return _with_round(event, open_until=event.window_ends + self.seconds)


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
    seed: str = field(default="", repr=False)
    pings: bool = True
    """True in an older entry, from before each of a league's tables was pinged in its thread."""

    def apply(self, event: Event) -> Event:
        new = Round(self.at, tuple(map(Fixture, self.tables)), self.byes, self.at, seed=self.seed)
        event = replace(event, rounds=(*event.rounds, new))
        if not (self.pings and format_of(event).has_windows):
            return event
        return _pinging(event, Chore("round", _awaited(event)))


@dataclass(frozen=True)
class ThreadOpened(Entry):
    """Gives a league's tables their place to agree on a time. Only the event's own has several."""

    fixtures: tuple[int, ...]
    channel: int

    def apply(self, event: Event) -> Event:
        # The players of a table that is played again have been told so.
        new = (event.fixtures[n] for n in self.fixtures if not event.fixtures[n].attempt)
        people = tuple(person for fixture in new for person in event.sitting(fixture))
        for number in self.fixtures:
            event = _amended(event, number, thread=self.channel)
        return _pinging(event, Chore("round", people, channel=self.channel))


@dataclass(frozen=True)
class ThreadLost(Entry):
    fixture: int

    def apply(self, event: Event) -> Event:
        return _amended(event, self.fixture, thread=None)


@dataclass(frozen=True)
class ThreadsKept(Entry):
    at: float

    def apply(self, event: Event) -> Event:
        return _with_round(event, kept_at=self.at)


@dataclass(frozen=True)
class Ticked(Entry):
    """Says whether somebody can make a time. One that nobody can make is no longer on offer."""

    fixture: int
    person: int
    time: int
    able: bool

    def apply(self, event: Event) -> Event:
        offers, own = dict(event.fixtures[self.fixture].offers), {self.person}
        others = offers.get(self.time, frozenset()) - own
        offers[self.time] = others | own if self.able else others
        return _amended(event, self.fixture, offers={t: p for t, p in sorted(offers.items()) if p})


@dataclass(frozen=True)
class Proposed(Entry):
    """Tells people of a new time on offer."""

    at: float
    fixture: int
    time: int
    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        event = _noting_ping(event, self.fixture, self.people, self.at)
        thread = event.fixtures[self.fixture].thread
        return _pinging(event, Chore("proposed", self.people, channel=thread, time=self.time))


@dataclass(frozen=True)
class OfferPassed(Entry):
    fixture: int
    time: int

    def apply(self, event: Event) -> Event:
        fixture = event.fixtures[self.fixture]
        offers = dict(fixture.offers)
        offered = fixture.offered | offers.pop(self.time, frozenset())
        return _amended(event, self.fixture, offers=offers, offered=offered)


@dataclass(frozen=True)
class Booked(Entry):
    fixture: int
    time: int
    reminded: bool

    def apply(self, event: Event) -> Event:
        event = _amended(event, self.fixture, booking=Booking(self.time, self.reminded))
        return _pinging_table(event, self.fixture, Chore("booked", time=self.time))


@dataclass(frozen=True)
class BookingReminded(Entry):
    fixture: int

    def apply(self, event: Event) -> Event:
        booked = _booking(event, self.fixture)._replace(reminded=True)
        event = _amended(event, self.fixture, booking=booked)
        return _pinging_table(event, self.fixture, Chore("booked-soon", time=booked.time))


@dataclass(frozen=True)
class TableCalled(Entry):
    """Opens a booking's check-in. An earlier Ready does not stand for checking in."""

    at: float
    fixture: int
    closes: float

    def apply(self, event: Event) -> Event:
        old, booked = event.fixtures[self.fixture], _booking(event, self.fixture)
        event = _amended(
            _noting_ping(event, self.fixture, event.sitting(old), self.at),
            self.fixture,
            booking=booked._replace(closes=self.closes),
            ready=frozenset(),
            lapsed=old.lapsed | old.ready,
        )
        return _pinging_table(event, self.fixture, Chore("booked-now", time=booked.time))


@dataclass(frozen=True)
class Unbooked(Entry):
    fixture: int
    kept: bool
    """Whether the time stays on offer, since it is only that somebody cannot make it."""

    def apply(self, event: Event) -> Event:
        booked = _booking(event, self.fixture)
        old = event.fixtures[self.fixture]
        came, cancelled = old.came | booked.came, old.cancelled | {booked.time}
        event = _amended(event, self.fixture, booking=None, came=came, cancelled=cancelled)
        event = event if self.kept else OfferPassed(self.fixture, booked.time).apply(event)
        return _pinging_table(event, self.fixture, Chore("unbooked", time=booked.time))


@dataclass(frozen=True)
class Readied(Entry):
    fixture: int
    person: int
    ready: bool = True
    at: float = 0.0

    def apply(self, event: Event) -> Event:
        fixture, own = event.fixtures[self.fixture], {self.person}
        ready = fixture.ready | own if self.ready else fixture.ready - own
        if (booked := fixture.booking) and booked.closes:
            booked = booked._replace(came=booked.came | own if self.ready else booked.came - own)
        return _amended(
            event,
            self.fixture,
            booking=booked,
            ready=ready,
            asked_again=fixture.asked_again - own,
            ready_at={**fixture.ready_at, self.person: self.at},
        )


@dataclass(frozen=True)
class ReadyLapsed(Entry):
    fixture: int
    person: int

    def apply(self, event: Event) -> Event:
        fixture, own = event.fixtures[self.fixture], {self.person}
        return _amended(event, self.fixture, ready=fixture.ready - own, lapsed=fixture.lapsed | own)


@dataclass(frozen=True)
class Beckoned(Entry):
    """Tells people that somebody at their table is ready."""

    at: float
    fixture: int
    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        event = _noting_ping(event, self.fixture, self.people, self.at)
        thread = event.fixtures[self.fixture].thread
        return _pinging(event, Chore("ready", self.people, channel=thread))


@dataclass(frozen=True)
class AskedAgain(Entry):
    fixture: int
    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        event = _amended(event, self.fixture, asked_again=frozenset(self.people))
        thread = event.fixtures[self.fixture].thread
        return _pinging(event, Chore("changed", self.people, channel=thread))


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
    players: tuple[int, ...] | None = None
    """Who sat down and played. An older entry does not say, and then all who were seated did."""
    voids: bool = False
    """Whether a match in progress is closed even after its first card."""

    def apply(self, event: Event) -> Event:
        if self.how == "decided":
            event = _closing_table(event, self.fixture, voids=self.voids)
        fixture = event.fixtures[self.fixture]
        players = fixture.players
        if self.how == "played":
            seated = (person for person in fixture.seated if person is not None)
            players = frozenset(seated if self.players is None else self.players)
        event = _amended(event, self.fixture, how=self.how, finishes=self.finishes, players=players)
        return _with_round(event, decided_at=self.at)


@dataclass(frozen=True)
class DealsScored(Entry):
    """The results of a table whose deals stand alone."""

    fixture: int
    deals: DealResults
    experts: DealResults

    def apply(self, event: Event) -> Event:
        return _amended(event, self.fixture, deals=self.deals, experts=self.experts)


@dataclass(frozen=True)
class Replayed(Entry):
    fixture: int
    at: float | None = None
    voids: bool = False
    """Whether a match in progress is closed even after its first card."""

    def apply(self, event: Event) -> Event:
        event = _closing_table(event, self.fixture, voids=self.voids)
        old = event.fixtures[self.fixture]
        fixtures = list(event.fixtures)
        fixtures[self.fixture] = Fixture(old.teams, old.attempt + 1)
        event = _with_round(event, fixtures=tuple(fixtures))
        if self.at is None or not format_of(event).has_windows:
            return event
        # Its players must agree on a time again.
        until = self.at + min(_REPLAY_SECONDS, event.plan.window)
        if until > event.window_ends:
            event = _with_round(event, open_until=until, reminded=False)
        return _pinging(event, Chore("replay", event.awaited(fixtures[self.fixture])))


@dataclass(frozen=True)
class PlaysOn(Entry):
    table: str
    people: tuple[int, ...]

    def apply(self, event: Event) -> Event:
        return replace(event, plays_on={**event.plays_on, self.table: self.people})


@dataclass(frozen=True)
class PlayedOut(Entry):
    """The end of a match that played on."""

    table: str
    at: float

    def apply(self, event: Event) -> Event:
        others = {table: people for table, people in event.plays_on.items() if table != self.table}
        return _with_round(replace(event, plays_on=others), decided_at=self.at)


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
        return replace(event, closing=self.closing, winners=self.winners, digests={})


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


def _closing_table(event: Event, number: int, *, voids: bool) -> Event:
    fixture = event.fixtures[number]
    if fixture.channel is None or fixture.how:
        return event
    people = tuple(person for person in fixture.seated if person is not None)
    chore = Chore("void" if voids else "release", people, event.table_id(number))
    return replace(event, chores=(*event.chores, chore))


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
    unbooked = (fixture for fixture in event.fixtures if fixture.booking is None)
    return tuple(person for fixture in unbooked for person in event.awaited(fixture))


def _booking(event: Event, number: int) -> Booking:
    if (booked := event.fixtures[number].booking) is None:
        raise ValueError("the table has no booking")
    return booked


def _noting_ping(event: Event, number: int, people: Iterable[int], at: float) -> Event:
    pinged = {**event.fixtures[number].pinged_at, **dict.fromkeys(people, at)}
    return _amended(event, number, pinged_at=pinged)


def _pinging_table(event: Event, number: int, ping: Chore) -> Event:
    fixture = event.fixtures[number]
    return _pinging(event, ping._replace(people=event.sitting(fixture), channel=fixture.thread))


def _pinging(event: Event, ping: Chore) -> Event:
    if ping.kind in STOPPABLE:
        ping = ping._replace(people=tuple(p for p in ping.people if p not in event.hushed))
    starts = range(0, len(ping.people), PINGS_IN_A_MESSAGE)
    pings = (ping._replace(people=ping.people[n : n + PINGS_IN_A_MESSAGE]) for n in starts)
    return replace(event, chores=(*event.chores, *pings))
