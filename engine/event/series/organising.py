"""What an organiser may do to a series. Each returns entries for the log of its open event."""

from dataclasses import replace

from engine.errors import Refused
from engine.event import planning
from engine.event.dates import Schedule
from engine.event.entering import require_open
from engine.event.log import CalledOff, Closed, Entry, Noted, Rescheduled
from engine.event.state import Edition, Event, Note

MOST_EVENTS = 104


def edition_of(event: Event) -> Edition:
    require_open(event)
    if event.edition is None:
        raise Refused("unknown-button")
    return event.edition


def move_all(event: Event, by: int, schedule: Schedule, now: float) -> list[Entry]:
    """Move every event that has not begun, the first of them to the schedule's first date."""
    edition = edition_of(event)
    planning.require_coming(schedule.first, now)
    date = schedule.first - 1 if event.begun else schedule.first
    moved = replace(edition, schedule=schedule, date=date)
    own = [] if event.begun else planning.move(event, by, schedule.first, now)[:1]
    return [*own, Rescheduled(moved), Noted(Note("moved-all", (by,)))]


def skip(event: Event, by: int) -> list[Entry]:
    edition_of(event)
    planning.require_not_begun(event)
    return [Noted(Note("skipped", (by,))), *_calling_off(event, by), Closed("skipped")]


def set_count(event: Event, by: int, count: int | None) -> list[Entry]:
    """The open event is always still to be played, so no choice here crowns anybody."""
    edition = edition_of(event)
    if count is not None and not edition.number <= count <= MOST_EVENTS:
        raise Refused("series-count", least=edition.number, most=MOST_EVENTS)
    return [
        Rescheduled(replace(edition, count=count, ended_by=None)),
        Noted(Note("counted", (by,))),
    ]


def end(event: Event, by: int) -> list[Entry]:
    """An event that has begun is played out, as the last."""
    last = [Rescheduled(replace(edition_of(event), ended_by=by)), Noted(Note("last", (by,)))]
    return last if event.begun else [*last, *_calling_off(event, by), Closed("ended")]


def _calling_off(event: Event, by: int) -> list[Entry]:
    return [CalledOff(tuple(person for person in event.entrants if person != by))]
