"""The daily deal's calendar. Days are counted from 1970, in UTC."""

from collections.abc import Iterable

from engine.table.kinds import DAY_SECONDS

_FIRST_MONDAY = 4


def day_of(moment: float) -> int:
    return int(moment // DAY_SECONDS)


def week_to(day: int) -> range:
    """The days from the Monday of a day's week, up to and with that day."""
    return range(day - (day - _FIRST_MONDAY) % 7, day + 1)


def streak_on(day: int, finished: Iterable[int | None]) -> int:
    """The days in a row that end on `day`, were its deal finished as those of these days were."""
    days, streak = set(finished), 1
    while day - streak in days:
        streak += 1
    return streak
