"""Giving an event back the time in which the bot could not serve it."""

from engine.event.course import is_start_missed
from engine.event.formats import format_of
from engine.event.log import Entry, TimeGivenBack
from engine.event.state import Event

SHORTEST_SECONDS = 60
"""A spell below this is not worth moving a deadline for."""


def counting_since(event: Event) -> float | None:
    """When the sign-up, check-in or league's round began that is being used up, if there is one."""
    if event.closing:
        return None
    if not event.begun:
        return event.missed_at or event.created if event.plan.starts is None else event.check_in_at
    # Also while its tables are being played, since one may have to be played again.
    undecided = any(not each.how for each in event.fixtures)
    return event.rounds[-1].began if undecided and format_of(event).has_windows else None


def precision(event: Event) -> float:
    """How often to note that it is being served. A kill gives back up to this much too much."""
    if event.begun:
        return 15 * 60
    return 6 * 60 * 60 if event.plan.starts is None else SHORTEST_SECONDS


def give_back(event: Event, since: float, now: float) -> list[Entry]:
    if (began := counting_since(event)) is None or is_start_missed(event, now):
        return []
    lost = now - max(since, began)
    return [TimeGivenBack(lost)] if lost >= SHORTEST_SECONDS else []
