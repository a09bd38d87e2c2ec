"""What entrants and organisers may do. Each returns the entries for the log, or raises Refused."""

from dataclasses import replace
from typing import TypeAlias

from engine.errors import Refused
from engine.event import log, readiness
from engine.event.course import closed, departure, has_a_table_to_come, parting
from engine.event.formats import format_of
from engine.event.log import Entry, Noted
from engine.event.results import awarded
from engine.event.state import CHECK_IN_SECONDS, MOST_ENTRANTS, Event, Note

RoundAndTable: TypeAlias = tuple[int, int]
"""A page may be from an earlier round."""


_MOST_REQUESTS = 5


def require_open(event: Event) -> None:
    if event.closing:
        raise Refused("event-over")


def join(event: Event, person: int) -> list[Entry]:
    """Enter, check in, or come back after being left out."""
    require_open(event)
    if reason := kept_out(event, event.people[person].member):
        raise Refused(reason)
    return _admit(event, person)


def kept_out(event: Event, member: int) -> str | None:
    """The refusal, for somebody whom only the organiser can let in."""
    person = event.number_of(member)
    no_place = format_of(event).is_drawn and event.team_of(person) is None
    if event.bars(member):
        return "event-replaced" if no_place else "event-dropped"
    if no_place:
        return "event-draw-made"
    outsider = person not in (*event.invited, *event.entrants) and event.team_of(person) is None
    return "event-finalists-only" if event.invited and outsider else None


def hush(event: Event, person: int, *, hushed: bool) -> list[Entry]:
    """Stop or resume the pings that one can play without."""
    return [log.Hushed(person, hushed)] if hushed != (person in event.hushed) else []


def leave(event: Event, person: int) -> list[Entry]:
    """Leave, from the next table on: a match in progress is left at its own table."""
    require_open(event)
    return departure(event, person) if person in event.entrants else []


def leaving_may_cost(event: Event, person: int | None) -> bool:
    """Whether they could lose a match by missing it, as they can once a draw is made."""
    if event.closing or person is None or person not in event.entrants:
        return False
    return format_of(event).is_drawn and has_a_table_to_come(event, person)


def wish(event: Event, person: int, partner: int | None) -> list[Entry]:
    """Join, and ask for a partner. Two who ask for each other are a pair."""
    if event.begun or not format_of(event).in_pairs:
        raise Refused("event-begun")
    if partner == person:
        raise Refused("event-own-partner")
    parted = [] if event.partner_of(person) == partner else parting(event, person)
    wished = log.Wished(person, partner)
    return [*join(event, person), wished, *parted, *_request(event, person, partner)]


def accept(event: Event, person: int, asker: int) -> list[Entry]:
    if event.wishes.get(asker) != person and not event.begun:
        raise Refused("event-not-asked")
    return wish(event, person, asker)


def _request(event: Event, asker: int, wanted: int | None) -> list[Entry]:
    """Ping the partner who is asked for: once, and not a whole list of them."""
    earlier = {whom for who, whom in event.asked if who == asker and whom is not None}
    if wanted is None or wanted in earlier or event.wishes.get(wanted) == asker:
        return []
    return [log.Requested(asker, wanted)] if len(earlier) < _MOST_REQUESTS else []


def take_over(event: Event, person: int) -> list[Entry]:
    return [log.HandedOver(person), Noted(Note("took-over", (person,)))]


def ready(event: Event, person: int, now: float, *, ready: bool) -> list[Entry]:
    require_open(event)
    if (number := event.fixture_of(person)) is None or not format_of(event).has_windows:
        return []
    fixture = event.fixtures[number]
    waiting = not fixture.how and fixture.channel is None
    if not ready:
        return [log.Readied(number, person, False)] if waiting and person in fixture.ready else []
    joined = join(event, person)
    if not waiting:
        return joined
    return [*joined, *readiness.declare(log.after(event, joined), number, person, now)]


def open_check_in(event: Event, now: float) -> list[Entry]:
    """Bring the start forward, to the end of a check-in that opens now."""
    require_open(event)
    if event.begun or event.plan.starts is None or event.check_in_at is not None:
        return []
    starts = min(event.plan.starts, now + CHECK_IN_SECONDS)
    return [log.Replanned(replace(event.plan, starts=starts)), log.CheckInOpened(now)]


def approve(event: Event, by: int) -> list[Entry]:
    require_open(event)
    return [log.Approved(), Noted(Note("approved", (by,)))]


def add(event: Event, by: int, person: int) -> list[Entry]:
    require_open(event)
    if format_of(event).is_drawn and event.team_of(person) is None:
        # The one way into a draw that is made: in place of a computer partner.
        for team, people in event.teams.items() if format_of(event).in_pairs else ():
            if len(people) == 1 and has_a_table_to_come(event, *people):
                return _substitute(event, team, (*people, person), Note("added", (by, person)))
        raise Refused("event-no-place")
    _require_still_in(event, person)
    if not (admitted := _admit(event, person)):
        raise Refused("event-already-in")
    return [*admitted, Noted(Note("added", (by, person)))]


def drop(event: Event, by: int, person: int) -> list[Entry]:
    _require_entered(event, person)
    _require_no_opponent(event, by, person)
    return [*departure(event, person, by=by), Noted(Note("dropped", (by, person)))]


def swap(event: Event, by: int, old: int, new: int) -> list[Entry]:
    """The newcomer takes over the team's results and its next table."""
    _require_entered(event, old)
    if new in event.entrants or event.team_of(new) is not None:
        raise Refused("event-already-in")
    _require_still_in(event, old)
    _require_no_opponent(event, by, old)
    note, gone = Note("replaced", (by, old, new)), log.Left(old, barred=True, by=by)
    if (team := event.team_of(old)) is not None:
        people = tuple(new if person == old else person for person in event.teams[team])
        return [gone, *parting(event, old), *_substitute(event, team, people, note)]
    partner = event.partner_of(old)
    pair = [] if partner is None else [log.Wished(new, partner), log.Wished(partner, new)]
    return [gone, *parting(event, old), log.Joined(new), *pair, Noted(note)]


def replay(
    event: Event, by: int, table: RoundAndTable, now: float, *, manager: bool = False
) -> list[Entry]:
    number = _anothers_table(event, by, table)
    return [
        log.Replayed(number, now, may_void(event, by, manager)),
        Noted(Note("replayed", (by,), number)),
    ]


def decide(
    event: Event,
    by: int,
    table: RoundAndTable,
    winners: list[int],
    now: float,
    *,
    manager: bool = False,
) -> list[Entry]:
    fixture = event.fixtures[number := _anothers_table(event, by, table)]
    if not set(winners) <= set(fixture.rivals):
        raise Refused("unknown-button")
    if event.plan.partners:
        sides = {seat % 2 for seat, team in enumerate(fixture.teams) if team in winners}
        if len(sides) > 1:
            raise Refused("unknown-button")
        winners = [t for seat, t in enumerate(fixture.teams) if seat % 2 in sides and t is not None]
    decided = awarded(event, number, winners, "decided", now)
    voids = may_void(event, by, manager)
    return [replace(decided, voids=voids), Noted(Note("decided", (by,), number))]


def end(event: Event, by: int) -> list[Entry]:
    """Tables in progress play on as ordinary matches, so that no loss is dodged."""
    require_open(event)
    waiting = () if event.begun else tuple(person for person in event.entrants if person != by)
    told = [log.CalledOff(waiting)] if waiting else []
    return [Noted(Note("ended", (by,))), *told, closed(event, "ended", by)]


def _admit(event: Event, person: int) -> list[Entry]:
    require_open(event)
    if person in event.entrants:
        due = event.check_in_at is not None and not event.begun and person not in event.checked_in
        return [log.Joined(person)] if due else []
    if event.team_of(person) is None:
        if format_of(event).is_drawn:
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


def entered(event: Event, member: int) -> int:
    _require_entered(event, -1 if (person := event.number_of(member)) is None else person)
    return person or 0


def current_table(event: Event, table: RoundAndTable) -> int:
    require_open(event)
    round_number, number = table
    if round_number != len(event.rounds) or not 0 <= number < len(event.fixtures):
        raise Refused("event-moved-on")
    return number


def _anothers_table(event: Event, by: int, table: RoundAndTable) -> int:
    fixture = event.fixtures[number := current_table(event, table)]
    if by in fixture.seated or event.team_of(by) in fixture.rivals:
        raise Refused("event-own-side")
    return number


def may_void(event: Event, by: int | None, manager: bool) -> bool:
    """Whether they may close a match after its first card, which spares its loser a rated loss."""
    return manager and event.team_of(by) is None


def _require_still_in(event: Event, person: int) -> None:
    if event.team_of(person) in format_of(event).teams_out():
        raise Refused("event-side-is-out")


def _require_no_opponent(event: Event, by: int, person: int) -> None:
    """Taking out somebody whom one is about to play would decide one's own table."""
    own, theirs = event.team_of(by), event.team_of(person)
    if format_of(event).is_drawn and own != theirs:
        for fixture in event.fixtures:
            if own in fixture.rivals and theirs in fixture.rivals and not fixture.how:
                raise Refused("event-own-side")
