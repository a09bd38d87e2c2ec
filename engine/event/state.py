"""An event's state, which is what its log comes to.

The log names people by their number in `Event.people`, as moves name seats, so that a member can
be erased without touching it. A team goes by the number of its first member.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from engine.event.dates import Schedule
from engine.game import Json, Level
from engine.games import GAMES
from engine.shuffle import id_from
from engine.table.state import DAY_SECONDS, DealResults

MOST_ENTRANTS = 256
MOST_ROUNDS = 30
CHECK_IN_SECONDS = 10 * 60
MISSED_AFTER_SECONDS = 60 * 60
ORGANISER = 0
"""The number of whoever created the event."""

How: TypeAlias = Literal["played", "walkover", "decided", "void"]
Closing: TypeAlias = Literal[
    "finished", "ended", "too-few", "expired", "deserted", "gone", "skipped", "missed"
]
Crowning: TypeAlias = Literal["none", "given", "forbidden", "unfit", "failed", "unapproved"]
Listing: TypeAlias = Literal["none", "listed", "removed"]
Seating: TypeAlias = tuple[int | None, ...]
"""Who is in each seat; None for a computer."""


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    format: str
    """The name of one of `engine.event.formats`."""
    rules: Json
    clock: int
    rounds: int | None = None
    deals: int | None = None
    starts: float | None = None
    name: str = ""
    lives: int = 1
    """The losses that put a team out of a knockout."""
    window: int = 7 * DAY_SECONDS
    """The seconds that a league's round stays open."""
    level: Level = "expert"
    target_chosen: bool = False
    minutes: int | None = None

    @property
    def table_rules(self) -> Json:
        return self.rules | ({"deals": self.deals} if self.deals else {})

    @property
    def partners(self) -> bool:
        sides = GAMES[self.game].rules_from(self.rules).sides
        return len(set(sides)) < len(sides)


@dataclass(frozen=True, slots=True)
class Home:
    guild: int
    channel: int
    parent: int | None = None
    """The thread's channel, if the event is in a thread."""
    language: str = "en"
    pictures: bool = False

    @property
    def threads_channel(self) -> int:
        return self.parent or self.channel


@dataclass(frozen=True, slots=True)
class Edition:
    """An event's place in a series, and how the series goes on from it."""

    series: str
    schedule: Schedule
    date: float
    """The date of the schedule that it stands for, wherever it has been moved to."""
    number: int = 1
    """From 1, among the events that count."""
    count: int | None = None
    """How many the series has; None while it is open-ended."""
    ended_by: int | None = None
    """Who has made this event the last."""


class Person(NamedTuple):
    member: int
    """The member's id; 0 once erased."""
    name: str


class Finish(NamedTuple):
    """How one team did at one table."""

    place: int
    won: bool
    points: int = 0
    margin: int = 0


class Booking(NamedTuple):
    """The time that a league's table has agreed on."""

    time: int
    reminded: bool = False
    closes: float = 0.0
    """When its check-in ends; 0 until that opens."""
    came: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Fixture:
    """One table of one round."""

    teams: Seating
    attempt: int = 0
    ready: frozenset[int] = frozenset()
    """The people of a league's table who are ready now."""
    channel: int | None = None
    seated: Seating = ()
    """People, once the table has a channel."""
    opened: bool = False
    how: How | None = None
    finishes: Mapping[int, Finish] = field(default_factory=dict)
    asked_again: frozenset[int] = frozenset()
    """The people who must press Ready anew before it opens, since somebody has left."""
    ready_at: Mapping[int, float] = field(default_factory=dict)
    """When each last pressed Ready."""
    lapsed: frozenset[int] = frozenset()
    """The people with a Ready that has run out. It still counts towards a walkover."""
    pinged_at: Mapping[int, float] = field(default_factory=dict)
    """When each was last told that somebody is ready."""
    players: frozenset[int] = frozenset()
    """The people who sat down and played it."""
    deals: DealResults = ()
    experts: DealResults = ()
    """Where deals stand alone: their results, and those of four experts with the same cards."""
    thread: int | None = None
    """Where the players of a league's table agree on a time: a thread, or the event's channel."""
    offers: Mapping[int, frozenset[int]] = field(default_factory=dict)
    """The times on offer, each with the people who can make it."""
    offered: frozenset[int] = frozenset()
    """The people who could have made a time that has passed."""
    booking: Booking | None = None
    came: frozenset[int] = frozenset()
    """The people who checked in at a booked time that came to nothing."""
    cancelled: frozenset[int] = frozenset()
    """The times that were booked, and then called off."""

    @property
    def rivals(self) -> list[int]:
        return [team for team in dict.fromkeys(self.teams) if team is not None]

    def playing_for(self, team: int | None) -> list[int]:
        """The people seated for a team, who may have been replaced since."""
        seats = zip(self.teams, self.seated, strict=False)
        return [person for each, person in seats if each == team and person is not None]


@dataclass(frozen=True, slots=True)
class Round:
    began: float
    fixtures: tuple[Fixture, ...]
    byes: tuple[int, ...] = ()
    decided_at: float = 0.0
    reminded: bool = False
    open_until: float = 0.0
    """A league's round stays open until then, for a replay or for time given back."""
    seed: str = field(default="", repr=False)
    """For a format that gives every table the same cards."""
    kept_at: float = 0.0
    """When its threads were last kept from being archived."""

    @property
    def over(self) -> bool:
        return all(fixture.how for fixture in self.fixtures)


class Chore(NamedTuple):
    """Something to do outside the event. It stays listed until it is logged as done."""

    kind: Literal[
        "check-in",
        "round",
        "reminder",
        "ready",
        "replay",
        "changed",
        "table",
        "off",
        "missed",
        "request",  # its people are the asker and the asked
        "partner-left",
        "moved",
        "final",
        "proposed",
        "booked",
        "booked-soon",
        "booked-now",
        "unbooked",
        "void",  # close a table
        "release",  # close a table, unless a card has been played
    ]
    people: tuple[int, ...] = ()
    table: str = ""
    channel: int | None = None
    time: int = 0
    """The time that was proposed or booked."""


class Note(NamedTuple):
    """Something that everybody is told: an organiser's act, or a mishap and what followed."""

    kind: str
    people: tuple[int, ...] = ()
    """The people concerned. For an act, whoever did it comes first."""
    table: int | None = None
    round: int = 0
    """The round of its table, from 1. The log fills it in."""
    why: str = ""
    """The cause of a mishap that can have several."""


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    home: Home
    plan: Plan
    created: float
    people: tuple[Person, ...] = ()
    length: int = 0
    """The number of entries in the log."""
    organiser: int = ORGANISER
    entrants: tuple[int, ...] = ()
    """The people who are in now, in the order of their joining."""
    barred: frozenset[int] = frozenset()
    wishes: Mapping[int, int] = field(default_factory=dict)
    """Whom each entrant wants as a partner."""
    asked: frozenset[tuple[int, int | None]] = frozenset()
    """Every wish there has been."""
    check_in_at: float | None = None
    checked_in: frozenset[int] = frozenset()
    begun: bool = False
    teams: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """Each team's people, best seed first. Where people drop in, everybody is a team of one."""
    rounds: tuple[Round, ...] = ()
    chores: tuple[Chore, ...] = ()
    chores_done: int = 0
    notes: tuple[Note, ...] = ()
    closing: Closing | None = None
    winners: tuple[int, ...] = ()
    """Teams."""
    crowning: Crowning | None = None
    approved: bool = False
    """Whether a manager made it or has approved it, so that it passes the champion's role."""
    dropped_by: Mapping[int, int] = field(default_factory=dict)
    """Who took each barred person out."""
    requests: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """The message that offers Accept, by asker and asked."""
    left_alone: frozenset[tuple[int, int]] = frozenset()
    """Who has been told that their partner left, each with the round."""
    plays_on: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The people of each match that is being finished, though it no longer counts here."""
    delay: float = 0.0
    """The seconds that its check-in has been given back."""
    longer_sign_up: float = 0.0
    """The seconds that it has been given back while it waited for Begin."""
    missed_at: float | None = None
    """When its start was found to have been missed."""
    edition: Edition | None = None
    invited: frozenset[int] = frozenset()
    """If there are any, nobody else can join by themselves."""
    hushed: frozenset[int] = frozenset()
    """The people who want only the pings without which they could lose a match."""
    listing: Listing = "none"
    """How it stands among the server's scheduled events."""
    digests: Mapping[int, str] = field(default_factory=dict)
    """A digest of each barred person who has been erased, kept until it closes."""

    @property
    def window_ends(self) -> float:
        """When a league's latest round closes."""
        return max(self.rounds[-1].began + self.plan.window, self.rounds[-1].open_until)

    @property
    def fixtures(self) -> tuple[Fixture, ...]:
        """The tables of the latest round."""
        return self.rounds[-1].fixtures if self.rounds else ()

    @property
    def threads(self) -> list[int]:
        """Those that the tables of a league's latest round have been given."""
        return [f.thread for f in self.fixtures if f.thread and f.thread != self.home.channel]

    @property
    def champions(self) -> list[int]:
        """The people who won, if they had anybody to beat."""
        won = self.winners if len(self.teams) > 1 else ()
        return [person for team in won for person in self.titled(team)]

    def titled(self, team: int) -> list[int]:
        """Those of its people who can hold a title: they have played, and are not dropped."""
        return [p for p in self.kept(team) if any(p in each.players for each in self.played())]

    def has_dropped(self, team: int, other: int) -> bool:
        """Whether somebody of one team took somebody of another out."""
        return any(self.dropped_by.get(person) in self.teams[team] for person in self.teams[other])

    def played(self) -> Iterator[Fixture]:
        return (fixture for each in self.rounds for fixture in each.fixtures if fixture.how)

    def number_of(self, member: int) -> int | None:
        return next((n for n, person in enumerate(self.people) if person.member == member), None)

    def knowing(self, person: Person) -> tuple["Event", int]:
        """The event with a person listed under their latest name, and their number."""
        if (number := self.number_of(person.member)) is None:
            number = len(self.people)
        people = (*self.people[:number], person, *self.people[number + 1 :])
        return replace(self, people=people), number

    def forgetting(self, person: int) -> "Event":
        people = (*self.people[:person], Person(0, ""), *self.people[person + 1 :])
        if self.closing or person not in self.barred:
            return replace(self, people=people)
        digests = {**self.digests, person: self.digest_of(self.people[person].member)}
        return replace(self, people=people, digests=digests)

    def digest_of(self, member: int) -> str:
        """Stands for a member in this event, and names nobody."""
        return id_from(f"{self.id}:barred:{member}")

    def bars(self, member: int) -> bool:
        """Whether the organiser has taken a member out, even if they have been erased since."""
        erased = self.digest_of(member) in self.digests.values()
        return erased or self.number_of(member) in self.barred

    def team_of(self, person: int | None) -> int | None:
        return next((team for team, people in self.teams.items() if person in people), None)

    def present(self, team: int) -> list[int]:
        return [person for person in self.teams[team] if person in self.entrants]

    def kept(self, team: int) -> list[int]:
        """Its people whom the organiser has not dropped."""
        return [person for person in self.teams[team] if person not in self.barred]

    def partner_of(self, person: int) -> int | None:
        """The entrant who wants this one as a partner too, before the start."""
        wanted = self.wishes.get(person)
        return wanted if wanted in self.entrants and self.wishes.get(wanted) == person else None

    def seating(self, fixture: Fixture) -> Seating:
        """The people for a table's seats. A computer stands in for whoever is not in now."""
        seats: list[int | None] = []
        for team in fixture.teams:
            free = (p for p in ([] if team is None else self.present(team)) if p not in seats)
            seats.append(next(free, None))
        return tuple(seats)

    def sitting(self, fixture: Fixture) -> tuple[int, ...]:
        return tuple(person for person in self.seating(fixture) if person is not None)

    def awaited(self, fixture: Fixture) -> tuple[int, ...]:
        """The people whose Ready a table is waiting for."""
        seats = () if fixture.how or fixture.channel else self.seating(fixture)
        ready = fixture.ready - fixture.asked_again
        return tuple(person for person in seats if person is not None and person not in ready)

    def fixture_of(self, person: int | None) -> int | None:
        """Their team's table, unless they are still playing at one that they were replaced at."""
        team, tables = self.team_of(person), list(enumerate(self.fixtures))
        playing = [n for n, f in tables if person is not None and person in f.seated and not f.how]
        return next(iter(playing or [n for n, f in tables if team in f.rivals]), None)

    def table_id(self, fixture: int) -> str:
        """The same on every try, so that a restart cannot open a table twice."""
        attempt = self.fixtures[fixture].attempt
        return id_from(f"{self.id}:{len(self.rounds)}:{fixture}:{attempt}")
