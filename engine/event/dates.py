"""The dates of a series, which keep their hour on the wall across changes of summer time."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias, get_args
from zoneinfo import ZoneInfo

from dateutil.rrule import MONTHLY, WEEKLY, rrule, weekday

Repeat: TypeAlias = Literal["weekly", "fortnightly", "monthly"]
REPEATS: tuple[Repeat, ...] = get_args(Repeat)
LAST = -1
_DAYS_IN_EVERY_MONTH = 28


@dataclass(frozen=True, slots=True)
class Schedule:
    repeat: Repeat
    first: float
    """The moment that gives the hour, and the day of the week or of the month."""
    zone: str
    week: int = 0
    """Which of a month's such weekdays: 1 to 4, or LAST. With 0 it goes by the day's number."""

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.first, ZoneInfo(self.zone))

    def after(self, moment: float) -> Iterator[float]:
        """The dates after a moment. An hour that the clocks skip is taken an hour later."""
        zone = ZoneInfo(self.zone)
        dates = (each.replace(tzinfo=zone).timestamp() for each in self._rule())
        return (date for date in dates if date > moment)

    def moved_to(self, moment: float, zone: str) -> "Schedule":
        """The same kind of schedule, from another first date."""
        week = (datetime.fromtimestamp(moment, ZoneInfo(zone)).day + 6) // 7
        stays_last = self.week == LAST and week == 4
        week = LAST if week == 5 or stays_last else week
        return Schedule(self.repeat, moment, zone, week if self.week else 0)

    def _rule(self) -> rrule:
        first = self.local.replace(tzinfo=None, fold=0)
        if self.repeat != "monthly":
            return rrule(WEEKLY, first, interval=1 if self.repeat == "weekly" else 2)
        if self.week:
            return rrule(MONTHLY, first, byweekday=weekday(first.weekday(), self.week))
        # A month that is too short has it on its last day.
        days = range(min(first.day, _DAYS_IN_EVERY_MONTH), first.day + 1)
        return rrule(MONTHLY, first, bymonthday=days, bysetpos=-1)
