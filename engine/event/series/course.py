"""How a series goes from one event to the next, and to its champion."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from engine.errors import Refused
from engine.event import log as event_log
from engine.event.series import log
from engine.event.series.state import Outcome, Series
from engine.event.series.table import FINALISTS, points_of, table_of
from engine.event.state import CHECK_IN_SECONDS, Event, Note, Person
from engine.shuffle import id_from
from engine.table.state import DAY_SECONDS

REMINDER_SECONDS = 2 * DAY_SECONDS
MOST_EMPTY = 3


class Step(NamedTuple):
    """A change of a series. An event that it opens is stored with it, or not at all."""

    series: Series
    """With any people who are new to it, and before the entries."""
    entries: list[log.Entry]
    event: Event | None = None
    notes: tuple[Note, ...] = ()
    """What the new event's message tells."""


def begun_by(event: Event) -> Series | None:
    """The series of which a new event is the first, if it repeats."""
    if (edition := event.edition) is None:
        return None
    own = (edition.series, event.home, event.id, event.plan, edition)
    return Series(*own, event.organiser, event.approved, event.people)


def follow(series: Series, event: Event) -> Step:
    """Take on the organiser's changes to the current event."""
    series, organiser = series.knowing(event.people[event.organiser])
    taken = log.Followed(event.plan, event.edition or series.edition, organiser, event.approved)
    return Step(series, [] if taken.apply(series) == series else [taken])


def move_on(series: Series, event: Event, now: float, *, organiser_left: bool = False) -> Step:
    """Record the current event, which has closed, and open the next or end the series."""
    series, recorded = _recorded(series, event)
    then = log.after(series, [recorded])
    if (ended := _ended(then, event)) is not None:
        return Step(series, [recorded, ended])
    schedule, slot = series.edition.schedule, series.edition.date
    # An event that was moved onto a later one's date has stood for that one too.
    dates = (each for each in schedule.after(slot) if each != event.plan.starts)
    # Dates that have gone by are passed over, so that nothing posts a backlog.
    due = next(dates)
    date = next(each for each in chain([due], dates) if each > now + CHECK_IN_SECONDS)
    opened = log.Opened(id_from(f"{series.id}:{series.length}"), date)
    then = log.after(then, [opened])
    people = (series.people[series.organiser],)
    following = Event(
        opened.event,
        then.home,
        then.plan,
        now,
        people,
        approved=then.approved,
        edition=then.edition,
    )
    told = {
        "after-missed": recorded.outcome == "missed",
        "passed-over": recorded.outcome != "missed" and date > due,
        "last-chance": then.empty_run == MOST_EMPTY - 1,
        "organiser-left": organiser_left,
    }
    notes = tuple(Note(kind) for kind, holds in told.items() if holds)
    return Step(series, [recorded, opened], following, notes)


def reminder_at(series: Series, event: Event) -> float | None:
    if series.reminded or event.begun or event.closing or event.plan.starts is None:
        return None
    return event.plan.starts - REMINDER_SECONDS


def to_remind(series: Series, event: Event, now: float) -> list[int]:
    """The members who played last time, and have neither joined nor stopped these pings."""
    if now >= (event.plan.starts or 0):
        return []
    answered = {event.people[person].member for person in (*event.entrants, *event.barred)}
    members = (series.people[p].member for p in series.regulars if p not in series.muted)
    return [member for member in members if member and member not in answered]


def leaders(series: Series, ended_by: int | None = None) -> tuple[int, ...]:
    """The champions if it ended now. No member wins by ending it while they are ahead."""
    table = table_of(series.results)
    first = tuple(line.person for line in table if line.place == 1 and len(table) > 1)
    return () if any(series.people[person].member == ended_by for person in first) else first


def finalists(series: Series) -> list[Person]:
    """The top eight, and whoever is level with the eighth."""
    top = (line for line in table_of(series.results) if line.place <= FINALISTS)
    return [person for line in top if (person := series.people[line.person]).member]


def has_a_final(series: Series) -> bool:
    fewest = 3 if series.plan.partners else 2
    return series.ending in ("finished", "ended") and len(finalists(series)) >= fewest


def final_of(
    series: Series, event_id: str, by: Person, now: float
) -> tuple[Event, list[event_log.Entry]]:
    """The knockout that follows a series, and the entries that seat its finalists."""
    if not has_a_final(series):
        raise Refused("unknown-button")
    deals = series.plan.deals if series.plan.format == "knockout" else None
    plan = replace(series.plan, format="knockout", rounds=None, deals=deals, starts=None)
    event, invited = Event(event_id, series.home, plan, now, (by,), approved=series.approved), []
    for person in finalists(series):
        event, number = event.knowing(person)
        invited.append(number)
    return event, [event_log.Invited(tuple(invited))]


def _recorded(series: Series, event: Event) -> tuple[Series, log.Recorded]:
    def listed(people: Iterable[int]) -> dict[int, int]:
        """The series' number for each of the event's people who has not been erased."""
        nonlocal series
        numbers = {}
        for person in people:
            if event.people[person].member:
                series, numbers[person] = series.knowing(event.people[person])
        return numbers

    earned = points_of(event)
    outcome, numbers = _outcome(event, came=bool(earned)), listed(earned or event.entrants)
    points = {number: earned[person] for person, number in numbers.items() if earned}
    # An event that could not take place leaves the last one's players to be reminded.
    kept = () if outcome in ("counted", "empty") else series.regulars
    regulars = tuple(dict.fromkeys((*kept, *numbers.values())))
    return series, log.Recorded(outcome, event.plan.starts or 0, points, regulars)


def _outcome(event: Event, *, came: bool) -> Outcome:
    if came:
        return "counted"
    if event.closing == "missed":
        return "missed"
    if event.closing in ("skipped", "ended", "gone"):
        return "skipped"
    return "too-few" if event.closing == "too-few" and event.checked_in else "empty"


def _ended(series: Series, event: Event) -> log.Ended | None:
    edition = series.edition
    if event.closing == "gone":
        return log.Ended("gone")
    if edition.count is not None and len(series.results) >= edition.count:
        return log.Ended("finished", leaders(series))
    if edition.ended_by is not None:
        by = None if event.closing == "finished" else event.people[edition.ended_by].member
        return log.Ended("ended", leaders(series, by))
    return log.Ended("deserted") if series.empty_run >= MOST_EMPTY else None
