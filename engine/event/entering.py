"""What entrants and organisers may do. Each returns the entries for the log, or raises Refused."""

from dataclasses import replace
from typing import Any

from engine.errors import Refused
from engine.event import log
from engine.event.course import closed
from engine.event.log import Entry, Noted
from engine.event.results import awarded
from engine.event.state import MOST_ENTRANTS, Event, Fixture, Note


def require_open(event: Event) -> None:
    if event.closing:
        raise Refused("event-over")


def join(event: Event, person: int) -> list[Entry]:
    """Also checks in, and brings back somebody who was left out."""
    if person in event.barred:
        raise Refused("event-dropped")
    return _admit(event, person)


def leave(event: Event, person: int) -> list[Entry]:
    """From the next table on: a match in progress is left at its own table."""
    require_open(event)
    return [log.Left(person)] if person in event.entrants else []


def wish(event: Event, person: int, partner: int | None) -> list[Entry]:
    """Join, and ask for a partner. Two who ask for each other are a pair."""
    if event.begun or not event.plan.in_pairs:
        raise Refused("event-begun")
    if partner == person:
        raise Refused("event-own-partner")
    return [*join(event, person), log.Wished(person, partner)]


def ready(event: Event, person: int, *, ready: bool) -> list[Entry]:
    require_open(event)
    if (number := event.fixture_of(person)) is None or event.plan.format != "league":
        return []
    fixture = event.fixtures[number]
    if fixture.how or fixture.channel or ready == (person in fixture.ready):
        return join(event, person) if ready else []
    return [*join(event, person), log.Readied(number, person, ready)]


def replan(event: Event, **changes: Any) -> list[Entry]:
    require_open(event)
    if event.begun:
        raise Refused("event-begun")
    return [log.Replanned(replace(event.plan, **changes))]


def add(event: Event, by: int, person: int) -> list[Entry]:
    if event.begun and event.plan.in_pairs and event.team_of(person) is None:
        # The one way into a draw that is made: in place of a computer partner.
        for team, people in event.teams.items():
            if len(people) == 1:
                return _substitute(event, team, (*people, person), Note("added", (by, person)))
    return [*_admit(event, person), Noted(Note("added", (by, person)))]


def drop(event: Event, by: int, person: int) -> list[Entry]:
    _require_entered(event, person)
    return [log.Left(person, barred=True), Noted(Note("dropped", (by, person)))]


def swap(event: Event, by: int, old: int, new: int) -> list[Entry]:
    """The newcomer takes over the team's results and its next table."""
    _require_entered(event, old)
    if new in event.entrants or event.team_of(new) is not None:
        raise Refused("event-already-in")
    note, gone = Note("replaced", (by, old, new)), log.Left(old, barred=True)
    if (team := event.team_of(old)) is not None:
        people = tuple(new if person == old else person for person in event.teams[team])
        return [gone, *_substitute(event, team, people, note)]
    partner = event.partner_of(old)
    pair = [] if partner is None else [log.Wished(new, partner), log.Wished(partner, new)]
    return [gone, log.Joined(new), *pair, Noted(note)]


def replay(event: Event, by: int, number: int) -> list[Entry]:
    _anothers_table(event, by, number)
    return [log.Replayed(number), Noted(Note("replayed", (by,), number))]


def decide(event: Event, by: int, number: int, winners: list[int], now: float) -> list[Entry]:
    fixture = _anothers_table(event, by, number)
    if not set(winners) <= set(fixture.rivals):
        raise Refused("unknown-button")
    if event.plan.partners:
        sides = {seat % 2 for seat, team in enumerate(fixture.teams) if team in winners}
        if len(sides) > 1:
            raise Refused("event-one-side")
        winners = [t for seat, t in enumerate(fixture.teams) if seat % 2 in sides and t is not None]
    return [awarded(event, number, winners, "decided", now), Noted(Note("decided", (by,), number))]


def end(event: Event, by: int) -> list[Entry]:
    """Tables in progress play on as ordinary matches, so that no loss is dodged."""
    require_open(event)
    return [Noted(Note("ended", (by,))), closed(event, "ended")]


def _admit(event: Event, person: int) -> list[Entry]:
    require_open(event)
    if person in event.entrants:
        due = event.check_in_at is not None and not event.begun and person not in event.checked_in
        return [log.Joined(person)] if due else []
    if event.team_of(person) is None:
        if event.begun and event.plan.format != "night":
            raise Refused("event-draw-made")
        if max(len(event.entrants), len(event.teams)) >= MOST_ENTRANTS:
            raise Refused("event-full", most=MOST_ENTRANTS)
    return [log.Joined(person)]


def _substitute(event: Event, team: int, people: tuple[int, ...], note: Note) -> list[Entry]:
    require_open(event)
    return [log.Regrouped(team, people), log.Joined(note.people[-1]), Noted(note)]


def _require_entered(event: Event, person: int) -> None:
    require_open(event)
    if person not in event.entrants and event.team_of(person) is None:
        raise Refused("event-not-entered")


def _anothers_table(event: Event, by: int, number: int) -> Fixture:
    require_open(event)
    if not 0 <= number < len(event.fixtures):
        raise Refused("event-moved-on")
    fixture = event.fixtures[number]
    # Closing it would spare them a rated loss.
    if by in fixture.seated and not fixture.how:
        raise Refused("event-own-table")
    return fixture
