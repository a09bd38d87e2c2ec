"""Times and time zones as people type them."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Refused

MOST_LETTERS = 60
MOST_DAYS_AHEAD = 90

_STAMP = re.compile(r"<t:([0-9]{9,10})(?::\w)?>")
_EVENING = re.compile(
    r"\b(tonight|this evening)\b(?: at)? ?(?:([0-9]{1,2})([:.][0-9]{2})? ?(pm)?)?"
)
# "20h", "20h30" and "8 Uhr" are times of day, where "2h" is a wait.
_ON_THE_HOUR = re.compile(r"(?<![0-9:.])(1[3-9]|2[0-3]|[0-9]{1,2}(?= ?uhr)) ?(?:h|uhr)([0-9]{2})?$")
_WAIT = re.compile(r"(in )?([0-9.]+ ?[smhdw][a-z]*,? ?(and )?)+")
_BARE_HOUR = re.compile(r"(?<![\w:./-])(?:[1-9]|1[0-2])$")
_TWO_WAYS = re.compile(r"(?<![0-9-])([0-9]{1,2})/([0-9]{1,2})\b")
# Offsets with no zone of their own, and capitals that give theirs no name.
_ALSO_CALLED = {
    **dict.fromkeys(("+5:30", "delhi", "new_delhi", "mumbai"), "kolkata"),
    **{"+3:30": "tehran", "+4:30": "kabul", "+5:45": "kathmandu", "+6:30": "yangon"},
    **{"+9:30": "darwin", "beijing": "shanghai", "islamabad": "karachi"},
}
# dateparser's names for the bot's languages.
_LANGUAGES = {"zh-CN": "zh", "zh-TW": "zh-Hant"}


def read_time(text: str, now: float, zone: str, language: str) -> float:
    """The next such moment. It is slow, so call it in a thread. Raises Refused."""
    if len(text) > MOST_LETTERS:
        raise Refused("time-unread")
    text = " ".join(text.split())
    stamp = _STAMP.fullmatch(text)
    moment = float(stamp[1]) if stamp else _parsed(_plainly(text.lower()), now, zone, language)
    if moment < now - 1:
        raise Refused("time-past", when=f"<t:{max(int(moment), 0)}:f>")
    if moment > now + timedelta(days=MOST_DAYS_AHEAD).total_seconds():
        raise Refused("time-too-far", when=f"<t:{int(moment)}:f>", most=MOST_DAYS_AHEAD)
    return moment


def read_zone(text: str) -> str:
    """By its name, its city, or its hours from UTC. Raises Refused."""
    typed = "_".join(text[:MOST_LETTERS].lower().split())
    typed = _ALSO_CALLED.get(re.sub(r"^(utc|gmt)?_?\+_?0?", "+", typed), typed)
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?0?([0-9]{1,2})(?::?00)?", typed):
        # These zones are named with the sign reversed.
        typed = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    if typed not in _zones():
        raise Refused("zone-unread")
    return _zones()[typed]


@cache
def _zones() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    return {zone.rpartition("/")[2].lower(): zone for zone in zones} | {z.lower(): z for z in zones}


def _plainly(text: str) -> str:
    """Rewrites what dateparser would misread, and refuses what could mean two things."""
    text = _EVENING.sub(lambda m: f"today {m[2]}{m[3] or ''}pm" if m[2] else "?", text)
    text = re.sub(r"\b([0-9]{1,2})\.([0-5][0-9])( ?[ap]m)?$", r"\1:\2\3", text)
    text = re.sub(r"\b(this|coming) (?=mon|tue|wed|thu|fri|sat|sun)", "", text)
    text = re.sub(r"\b(tues|weds|thurs?)\b", lambda day: day[1][:3], text)
    text = re.sub(r"^in ([0-9]+) ?h ?([0-9]{2})$", r"in \1h \2m", text)
    if not text.startswith(("in ", "dans ")):
        text = _ON_THE_HOUR.sub(lambda m: f"{m[1]}:{m[2] or '00'}", text)
    day = _TWO_WAYS.search(text)
    two_dates = day is not None and day[1] != day[2] and max(int(day[1]), int(day[2])) <= 12
    if two_dates or _BARE_HOUR.search(text) or text.isdigit():
        raise Refused("time-unclear")
    return text


def _parsed(text: str, now: float, zone: str, language: str) -> float:
    # A wait is as long when the clocks change, and a typed zone replaces the server's.
    text, next_week = re.subn(r"\bnext (?=mon|tue|wed|thu|fri|sat|sun)", "", text)
    wait, local = _WAIT.fullmatch(text) is not None, ZoneInfo(zone)
    in_utc = _after(text, datetime.fromtimestamp(now, UTC), language, needs_time=not wait)
    if wait or in_utc.tzinfo is not None:
        return in_utc.replace(tzinfo=in_utc.tzinfo or UTC).timestamp()
    today = datetime.fromtimestamp(now, local)
    moment = _after(text, today, language)
    # dateparser takes today's weekday for next week's.
    sooner = _after(text, today - timedelta(days=1), language)
    if (
        not next_week
        and moment - sooner == timedelta(days=7)
        and sooner.replace(tzinfo=local) > today
    ):
        moment = sooner
    return moment.replace(tzinfo=local).timestamp()


def _after(text: str, base: datetime, language: str, *, needs_time: bool = True) -> datetime:
    from dateparser.date import DateDataParser  # It is slow to load, and few servers need it.

    parser = DateDataParser(
        languages=list(dict.fromkeys(("en", _LANGUAGES.get(language, language)))),
        settings={
            "RELATIVE_BASE": base.replace(tzinfo=None),
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
        },
    )
    try:
        found = parser.get_date_data(text)
    except (ValueError, OverflowError):
        raise Refused("time-unread") from None
    if found.date_obj is None:
        raise Refused("time-unread")
    if needs_time and found.period != "time":
        raise Refused("time-unclear")
    return found.date_obj
