"""A moment as people type it: a wait, or a day with an hour and perhaps a zone.

Nothing here guesses. It lists every reading, and the person picks one as they type.
"""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.actions.days import DAY, parsed, readings_of_day
from bot.actions.hours import split_off_hour
from bot.actions.zones import MOST_LETTERS, zones_called

_STAMP = re.compile(r"<t:([0-9]{9,10})(?::\w)?>")
_IN_FULL = re.compile(r"([0-9-]{10} [0-9:]{5}) (?:(\S+) )?\(UTC([+-][0-9]+)(?::([0-9]{2}))?\)$")
_WAIT = re.compile(r"(in |dans )?([0-9.]+ ?[smhdw][a-z]*,? ?(and )?)+")
_HOURS_AND_MINUTES = re.compile(r"(in |dans )?([0-9]+) ?(?:h|hrs?|hours?|heures?|:) ?([0-9]{1,2})")
_SHORTHAND = {
    r"^([0-9-]{10})[t ]([0-9:]+)[.0]*([z+-][0-9:]*)?$": r"\1 \2 \3",
    r"(?<=[0-9m])(?=utc|gmt|\+[0-9])": " ",
    r"\b(tue|wed|thu)(s|rs?)\b": r"\1",
    r"\b(tmrw?|tmw|tmo|tomoz|2moro|2morrow)\b": "tomorrow",
    r"\b(tonite|2nite)\b": "tonight",
    r"\b(on|this|coming) (?=mon|tue|wed|thu|fri|sat|sun)|^am ": "",
    r"(?<![0-9:.])([0-9]{1,2})([0-5][0-9])(?= ?[ap]\.?m?\b)": r"\1:\2",
    r"^in half an hour$": "in 30m",
    r"^in an hour and a half$": "in 90m",
    r"[()]": " ",
}
_COUNT_TO_24 = ("de", "fr")
_LONGEST_ZONE_WORDS = 4


class Reading(NamedTuple):
    """One moment that a text could mean."""

    moment: float
    zone: str
    """The zone that it was read in."""

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.moment, ZoneInfo(self.zone))

    def __str__(self) -> str:
        """Written in full, which has only one reading."""
        hours, minutes = int((offset := f"{self.local:%z}")[1:3]), offset[3:5]
        utc = f"UTC{offset[0]}{hours}{'' if minutes == '00' else ':' + minutes}"
        zone = "" if self.zone.startswith(("Etc/", "UTC")) else f" {self.zone}"
        return f"{self.local:%Y-%m-%d %H:%M}{zone} ({utc})"


def readings(text: str, now: float, zone: str, language: str) -> list[Reading]:
    """Every moment that the text could mean, the earliest first; none if a part is unclear."""
    if len(text) > MOST_LETTERS:
        return []
    try:
        found = _written_in_full(text.strip(), zone) or _typed(_plainly(text), now, zone, language)
    except (ValueError, OverflowError, OSError):
        return []
    return sorted({each.moment: each for each in reversed(found)}.values())


def _written_in_full(text: str, zone: str) -> list[Reading]:
    """A Discord timestamp, or a reading that was picked. A client may send its label instead."""
    if stamp := _STAMP.fullmatch(text):
        return [Reading(float(stamp[1]), zone)]
    if (full := _IN_FULL.search(text)) is None:
        return []
    minutes = int(full[3][0] + (full[4] or "0"))
    offset = timezone(timedelta(hours=int(full[3]), minutes=minutes))
    named = next(iter(zones_called(full[2] or "")), None)
    local = datetime.fromisoformat(full[1])
    moments = [local.replace(tzinfo=offset).timestamp()]
    # Somebody who changes its date may have left an offset that is no longer the zone's.
    if named and moments[0] not in (in_zone := _moments(local, ZoneInfo(named))):
        moments += in_zone
    return [Reading(moment, named or zone) for moment in moments]


def _plainly(text: str) -> str:
    text = "".join(str(unicodedata.decimal(each, each)) for each in text.lower())
    text = " ".join(text.replace("\uff1a", ":").replace("\u2019", "'").split())
    for short, plain in _SHORTHAND.items():
        text = re.sub(short, plain, text)
    return " ".join(text.split())


def _typed(text: str, now: float, zone: str, language: str) -> list[Reading]:
    wait = _wait(text, now, language)
    waits = [] if wait is None else [Reading(now + wait.total_seconds(), zone)]
    # In English "2h" is a wait and "20h" an hour. In French either could be both.
    hour_like = re.fullmatch(r"([0-9]{1,2}) ?(h|heures?|:) ?([0-9]{2})?", text)
    if waits and not hour_like:
        return waits
    if hour_like and (int(hour_like[1]) > 12 or hour_like[2] == ":"):
        waits = waits if int(hour_like[1]) > 24 else []
    elif waits and language not in _COUNT_TO_24:
        return waits
    zones, text = _split_off_zone(text, zone)
    counts_to_24 = language in _COUNT_TO_24 or bool(re.match("[0-9]{4}-", text))
    hours, day = split_off_hour(text, counts_to_24=counts_to_24)
    return waits + [
        Reading(moment, each)
        for each, hour in product(zones, hours)
        for moment in _next_such(day, hour, now, ZoneInfo(each), language)
    ]


def _wait(text: str, now: float, language: str) -> timedelta | None:
    """The time that words such as "in 2h" stand for, if they are a wait."""
    if both := _HOURS_AND_MINUTES.fullmatch(text):
        return timedelta(hours=int(both[2]), minutes=int(both[3]))
    base, second = datetime.fromtimestamp(int(now), UTC).replace(tzinfo=None), timedelta(seconds=1)
    # dateparser drops a number with no unit, and takes "tomorrow 8" to follow the clock too.
    if re.search(r"\b[0-9]+$|[0-9] [0-9]", text) or not (found := parsed(text, base, language)):
        return None
    later = parsed(text, base + second, language)
    counted = _WAIT.fullmatch(text) or re.match("(in|dans) an? ", text) or found[1] == "time"
    has_an_hour = not _WAIT.fullmatch(text) and split_off_hour(text, counts_to_24=True)[0]
    follows_the_clock = later is not None and later[0] - found[0] == second
    is_numbered = counted or re.search(r"[0-9] ?[^\W\d]", text)
    return found[0] - base if follows_the_clock and is_numbered and not has_an_hour else None


def _split_off_zone(text: str, own: str) -> tuple[list[str], str]:
    """The zones that some of the words name, the longest such, and the other words."""
    words = text.split()
    for length in range(_LONGEST_ZONE_WORDS, 0, -1):
        for start in range(1, len(words) - length + 1):
            name = " ".join(words[start : start + length]).rstrip(",")
            # Two islands have the names of days.
            if name not in ("easter", "christmas") and (zones := zones_called(name, own)):
                rest = " ".join([*words[:start], *words[start + length :]])
                return zones, re.sub(r" in$", "", rest)
    return [own], text


def _next_such(day: str, hour: timedelta, now: float, zone: ZoneInfo, language: str) -> list[float]:
    """For each reading of the day, the next time that it has this hour, or else the last."""
    today = datetime.fromtimestamp(now, zone).replace(
        hour=0, minute=0, second=0, microsecond=0, fold=0, tzinfo=None
    )
    # After midnight, "tonight" is the night that began yesterday.
    day = "" if day == "today" and hour >= DAY else day
    found = []
    for days in readings_of_day(day, today, language):
        moments = [_moments(each + hour, zone) for each in days]
        found += next((each for each in moments if max(each) >= now), moments[-1])
    return found


def _moments(local: datetime, zone: tzinfo) -> list[float]:
    """One moment, or two for an hour that the clocks repeat or skip."""
    return sorted({local.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1)})
