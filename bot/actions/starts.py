"""A start that may repeat, as people type it: "every friday 8pm", or "first fri 8pm"."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.actions.days import DAY, MOST_DAYS_AHEAD, weekday_called
from bot.actions.times import Reading, readings
from engine.errors import Refused
from engine.event.dates import LAST, REPEATS, Repeat, Schedule
from engine.event.state import Event

MOST_NAMED = 6
_MOST_LETTERS, _MOST_WAITING = 100, 4
_EXAMPLES = ("in 30m", "in 1h", "8pm", "tomorrow 8pm", "every friday 8pm")
_KEY = re.compile(r"([0-9]{10}):([0-3]):(-1|[0-4]):([\w/+-]+)", re.ASCII)
_REPEATS = (None, *REPEATS)
_WEEKS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": LAST}
_SHORT_WEEKS = {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4}
_SHORT_DAY = re.compile(r"^(tue|wed|thu)(s|rs?)$")
_EVERY = r"(?:\b(?:every|each|jede[nr]?|chaque|tous les)\b|(?<!\S)(?:প্রতি|كل) |매주|每|အပတ်စဉ်)"
# The first that is found says how often. What it matches is no part of the time.
_HOW_OFTEN: dict[Repeat, str] = {
    "monthly": r"\b(?:of|in) (?:the|every|each) month\b|\b(?:every|each) month\b|\bmonthly\b",
    "fortnightly": r"\b(?:every (?:(?:other|second|two|2) weeks?|other|fortnight)|fortnightly)\b",
    "weekly": r"\b(?:every|each) week\b|\bweekly\b",
}
_WORDS: dict[Repeat, str] = {
    "weekly": "every week",
    "fortnightly": "every 2 weeks",
    "monthly": "every month",
}


class Start(NamedTuple):
    """One thing that a text could mean."""

    reading: Reading
    repeat: Repeat | None = None
    week: int = 0
    """As in a `Schedule`."""

    @property
    def moment(self) -> float:
        return self.reading.moment

    @property
    def pattern(self) -> str:
        """How it repeats, in words that read back as the same."""
        week = next((name for name, number in _WEEKS.items() if number == self.week), "")
        weekday = f"{week} {self.reading.local:%A}" if week else ""
        return " ".join(filter(None, (_WORDS[self.repeat] if self.repeat else "", weekday)))

    def __str__(self) -> str:
        return f"{self.pattern} {self.reading}".strip()

    @property
    def key(self) -> str:
        """The start as text, for a button's id."""
        return f"{int(self.moment)}:{_REPEATS.index(self.repeat)}:{self.week}:{self.reading.zone}"

    @classmethod
    def from_key(cls, key: str) -> "Start":
        if (found := _KEY.fullmatch(key)) is None or not _is_a_zone(found[4]):
            raise Refused("unknown-button")
        return cls(Reading(int(found[1]), found[4]), _REPEATS[int(found[2])], int(found[3]))

    def zone_in(self, servers: str) -> str:
        """The zone whose clocks it follows: the server's, unless that has never been set."""
        return self.reading.zone if servers == "UTC" else servers

    def schedule(self, repeat: Repeat | None, servers_zone: str) -> Schedule | None:
        """Its schedule, given the `repeat` that was chosen apart from it. Raises Refused."""
        if (how := repeat or self.repeat or ("monthly" if self.week else None)) is None:
            return None
        if how != (self.repeat or how) or (self.week and how != "monthly"):
            raise Refused("series-repeat-differs")
        zone = self.zone_in(servers_zone)
        schedule = Schedule(how, int(self.moment), zone, self.week)
        # In the server's zone it may fall on another day, and so in another week of the month.
        return schedule if zone == self.reading.zone else schedule.moved_to(schedule.first, zone)


def zone_for(event: Event, servers: str) -> str:
    """The zone in which a time for an event is typed: the server's, or failing that its series'."""
    return event.edition.schedule.zone if event.edition and servers == "UTC" else servers


def read_start(text: str, now: float, zone: str, language: str, *, monthly: bool = False) -> Start:
    """The one start that the text means. It is slow, so call it in a thread. Raises Refused."""
    first, *others = found = _coming(text, now, zone, language, monthly)
    if others:
        named = (f"- <t:{int(each.moment)}:F> · `{each}`" for each in found[:MOST_NAMED])
        raise Refused("time-unclear", readings="\n".join(named))
    require_near(first.moment, now)
    return first


def read_starts(text: str, now: float, zone: str, language: str, *, monthly: bool) -> list[Start]:
    """Every start that some text could mean, for somebody who will be asked which."""
    found = _coming(text, now, zone, language, monthly)
    require_near(found[0].moment, now)
    return [each for each in found if each.moment <= _latest(now)]


def require_near(moment: float, now: float) -> None:
    if moment > _latest(now):
        raise Refused("time-too-far", when=f"<t:{int(moment)}:f>", most=MOST_DAYS_AHEAD)


class Suggestions:
    """The readings to pick from as a time is typed. Each letter asks anew, so few may wait."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "times")
        self._waiting = 0

    async def of(self, text: str, now: float, zone: str, language: str) -> list[Start]:
        if self._waiting >= _MOST_WAITING:
            return []
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, _suggested, text, now, zone, language
            )
        finally:
            self._waiting -= 1


def _suggested(text: str, now: float, zone: str, language: str) -> list[Start]:
    texts = [text] if text.strip() else _EXAMPLES
    found = (each for typed in texts for each in _starts(typed, now, zone, language, False))
    return [
        # A wait is rounded up to the minute, which is as exact as a reading is written.
        each._replace(reading=each.reading._replace(moment=-(-each.moment // 60) * 60))
        for each in found
        if now + 1 < each.moment <= _latest(now)
    ]


def _latest(now: float) -> float:
    return now + (MOST_DAYS_AHEAD * DAY).total_seconds()


def _is_a_zone(name: str) -> bool:
    try:
        return bool(ZoneInfo(name))
    except (ValueError, LookupError, OSError):
        return False


def _coming(text: str, now: float, zone: str, language: str, monthly: bool) -> list[Start]:
    if not (found := _starts(text, now, zone, language, monthly)):
        raise Refused("time-unread")
    if not (coming := [each for each in found if each.moment >= now - 1]):
        raise Refused("time-past", when=f"<t:{max(int(found[-1].moment), 0)}:f>")
    return coming


def _starts(text: str, now: float, zone: str, language: str, monthly: bool) -> list[Start]:
    """Every start that the text could mean; none if a part is unclear."""
    if len(text) > _MOST_LETTERS:
        return []
    repeats, week, rest = _split_off_pattern(text, language)
    # Unless it is known to be monthly, "last Friday" has gone and "2nd Fri" is a date.
    if repeats == [None] and not (week and monthly):
        week, rest = 0, text
    return [
        _in_its_week(Start(reading, repeat, week if repeat in (None, "monthly") else 0))
        for reading in readings(rest, now, zone, language)
        for repeat in repeats
    ]


def _split_off_pattern(text: str, language: str) -> tuple[list[Repeat | None], int, str]:
    """The ways in which the text repeats, its week of the month, and its other words."""
    named: Repeat | None = None
    for repeat, pattern in _HOW_OFTEN.items():
        text, found = re.subn(pattern, " ", text, flags=re.IGNORECASE)
        if found and named:
            return [], 0, text
        named = repeat if found else named
    text, every = re.subn(_EVERY, " ", text, flags=re.IGNORECASE)
    words, week, weekday = text.split(), 0, False
    for n, word in enumerate(each.lower().rstrip(",") for each in words.copy()):
        is_day = weekday_called(_SHORT_DAY.sub(r"\1", word), language) is not None
        if not is_day and weekday_called(word.removesuffix("s"), language) is not None:
            words[n], every, is_day = word[:-1], 1, True
        if is_day and n and (week := (_WEEKS | _SHORT_WEEKS).get(words[n - 1].lower(), week)):
            words[n - 1] = ""
        weekday |= is_day
    rest = " ".join(filter(None, words))
    if named or every or week:
        rest = re.sub(r"^[, ]*(on )?(the (?![0-9]))?", "", rest, flags=re.IGNORECASE)
    if named or not every:
        return ([] if week and named not in (None, "monthly") else [named]), week, rest
    if week:
        # "Every second Friday" is said of both.
        return (["monthly", "fortnightly"] if week == 2 else ["monthly"]), week, rest
    if weekday:
        return ["weekly"], 0, rest
    return (["monthly"] if re.match(r"[0-9]+(st|nd|rd|th)\b", rest) else []), 0, rest


def _in_its_week(start: Start) -> Start:
    """The first such weekday from its reading on."""
    if not start.week:
        return start
    schedule = Schedule("monthly", start.moment, start.reading.zone, start.week)
    moment = next(schedule.after(start.moment - 1))
    return start._replace(reading=start.reading._replace(moment=moment))
