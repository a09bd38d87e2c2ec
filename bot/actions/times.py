"""A moment as people type it: a wait, or a day with an hour and perhaps a zone."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.actions.hours import split_off_hour
from bot.actions.zones import MOST_LETTERS, SHORT_NAMES, read_zone
from engine.errors import Refused

MOST_DAYS_AHEAD = 90

_DAY = timedelta(days=1)
_STAMP = re.compile(r"<t:([0-9]{9,10})(?::\w)?>")
# "20h" and "20h30" are times of day, where "2h" is a wait.
_WAIT = re.compile(
    r"(in |dans |(?!(1[3-9]|2[0-3]) ?(h|heures) ?[0-9]*$))([0-9.]+ ?[smhdw][a-z]*,? ?(and )?)+"
)
_WORD = re.compile(r" \(?((?=[a-z+-])[a-z_/]*[+-]?[0-9:]*)( time)?\)?(?= |$)")
_WEEKDAY = "(?=mon|tue|wed|thu|fri|sat|sun)"
_TWO_WAYS = re.compile(r"(?<![0-9/-])([0-9]{1,2})[/-]([0-9]{1,2})\b")
_DOTTED = re.compile(
    r"(?:[^\W\d]+\W+){0,2}([0-9]{1,2})([.月]) ?([0-9]{1,2})(?:[.日号號] ?([0-9]{2}|20[0-9]{2})?)?"
)
_MONTH_FIRST, _COUNT_TO_24 = ("ko", "zh-CN", "zh-TW"), ("de", "fr")
# dateparser's names for the bot's languages.
_LANGUAGES = {"zh-CN": "zh", "zh-TW": "zh-Hant"}


def read_time(text: str, now: float, zone: str, language: str) -> float:
    """The next such moment. It is slow, so call it in a thread. Raises Refused."""
    if len(text) > MOST_LETTERS:
        raise Refused("time-unread")
    stamp = _STAMP.fullmatch(text.strip())
    try:
        moment = float(stamp[1]) if stamp else _moment(text, now, zone, language).timestamp()
    except (ValueError, OverflowError):
        raise Refused("time-unread") from None
    if moment < now - 1:
        raise Refused("time-past", when=f"<t:{max(int(moment), 0)}:f>")
    if moment > now + (MOST_DAYS_AHEAD * _DAY).total_seconds():
        raise Refused("time-too-far", when=f"<t:{int(moment)}:f>", most=MOST_DAYS_AHEAD)
    return moment


def _plainly(text: str) -> str:
    text = "".join(str(unicodedata.decimal(each, each)) for each in text.lower())
    text = " ".join(text.replace("\uff1a", ":").replace("\u2019", "'").split())
    text = re.sub(r"^([0-9-]{10})[t ]([0-9:]+)[.0]*([z+-][0-9:]*)?$", r"\1 \2 \3", text).strip()
    text = re.sub(r"(?<=[0-9m])(?=utc|gmt|\+[0-9])", " ", text)
    text = re.sub(r"\b(tues|weds|thurs?)\b", lambda day: day[1][:3], text)
    text = re.sub(rf"\b(on|this|coming) {_WEEKDAY}|^am ", "", text)
    text = re.sub(r"^in half an hour$", "in 30m", text)
    return re.sub(r"^(?:in|dans) ([0-9]+) ?[h:] ?([0-9]{2})$", r"in \1h \2m", text)


def _moment(text: str, now: float, zone: str, language: str) -> datetime:
    text, in_utc = _plainly(text), datetime.fromtimestamp(now, UTC)
    if _WAIT.fullmatch(text):
        return _after_waiting(text, in_utc, language)
    its_zone, text = _split_off_zone(text, ZoneInfo(zone))
    counts_to_24 = language in _COUNT_TO_24 or bool(re.match("[0-9]{4}-", text))
    hour, day = split_off_hour(text, counts_to_24=counts_to_24)
    if hour is None:
        return _after_waiting(text, in_utc, language)
    local = in_utc.astimezone(its_zone)
    today = local.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    # After midnight, "tonight" is the night that began yesterday.
    day = "" if day == "today" and hour >= _DAY else day
    moments = [each + hour for each in _days(day, today, language)]
    if not moments:
        raise Refused("time-unread")
    return next((moment for moment in moments if moment >= local), moments[-1])


def _after_waiting(text: str, now: datetime, language: str) -> datetime:
    """The moment that a wait such as "in 2h" ends; in UTC, since the clocks may change."""
    (moment, period), second = _parsed(text, now, language), timedelta(seconds=1)
    is_a_wait = _parsed(text, now + second, language)[0] - moment == second
    # "Tomorrow" and "tomorrow 8" follow the clock too, but name no hour.
    counted = re.search(r"[0-9] ?[^\W\d]|^(in|dans) ", text) and not text[-1].isdigit()
    if not is_a_wait or not (counted or period == "time"):
        raise Refused("time-unclear")
    return moment


def _split_off_zone(text: str, usual: ZoneInfo) -> tuple[tzinfo, str]:
    for found in _WORD.finditer(text):
        if zone := _zone_called(found[1], usual, is_a_place=bool(found[2])):
            return zone, text[: found.start()] + text[found.end() :]
    return usual, text


def _zone_called(word: str, usual: ZoneInfo, *, is_a_place: bool) -> tzinfo | None:
    # CST is China's too, and Arizona keeps MST all year.
    if word.upper() in {datetime(2026, month, 1, tzinfo=usual).tzname() for month in (1, 7)}:
        return usual
    # A bare city could be a day's name, as Easter and Christmas are.
    if is_a_place or word in SHORT_NAMES or not word.isalpha():
        with suppress(Refused):
            return ZoneInfo(read_zone(word))
    from dateparser import parse

    noon = parse(f"2000-01-01 12:00 {word}", languages=["en"])
    offset = noon.utcoffset() if noon else None
    return None if offset is None else timezone(offset)


def _days(text: str, today: datetime, language: str) -> list[datetime]:
    """The beginning of each day that it could mean, the earliest first."""
    if not text:
        return [today - _DAY, today, today + _DAY]
    if ordinal := re.fullmatch(r"(?:on )?(?:the )?([0-9]{1,2})(?:st|nd|rd|th)", text):
        days = (today + ahead * _DAY for ahead in range(MOST_DAYS_AHEAD))
        return [day for day in days if day.day == int(ordinal[1])]
    if dotted := _DOTTED.fullmatch(text):
        first, second = int(dotted[1]), int(dotted[3])
        month_first = language in _MONTH_FIRST or dotted[2] != "."
        date = (first, second) if month_first else (second, first)
        year = today.year + (date < (today.month, today.day))
        return [today.replace(2000 + int(dotted[4]) % 1000 if dotted[4] else year, *date)]
    numbers = _TWO_WAYS.search(text)
    if numbers and numbers[1] != numbers[2] and max(map(int, numbers.groups())) <= 12:
        raise Refused("time-unclear")
    text, next_week = re.subn(rf"\bnext {_WEEKDAY}", "", text)
    (coming, period), (sooner, _) = (_parsed(text, at, language) for at in (today, today - _DAY))
    if period in ("time", "month", "year"):
        raise Refused("time-unclear")
    # dateparser takes today's weekday or date for the next such.
    could_be_today = sooner == today and coming > today + _DAY and not next_week
    return [today, coming] if could_be_today else [coming]


def _parsed(text: str, base: datetime, language: str) -> tuple[datetime, str]:
    """The moment meant, in the zone of `base`, and how exact the text was, such as "day"."""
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
    found = parser.get_date_data(text)
    if found.date_obj is None:
        raise Refused("time-unread")
    return found.date_obj.replace(tzinfo=base.tzinfo), found.period or ""
