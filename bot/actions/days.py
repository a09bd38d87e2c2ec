"""The days that some words could mean, such as "fri", "the 2nd" or "31 dec"."""

import re
from datetime import datetime, timedelta
from functools import cache

from babel.dates import get_day_names

MOST_DAYS_AHEAD = 90
DAY = timedelta(days=1)

_TWO_WAYS = re.compile(r"([0-9]{1,2})[/-]([0-9]{1,2})(?:[/-]([0-9]{2}|20[0-9]{2}))?")
_DOTTED = re.compile(r"([0-9]{1,2})([.月]) ?([0-9]{1,2})(?:[.日号號] ?([0-9]{2}|20[0-9]{2})?)?")
_MONTH_FIRST = ("ko", "zh-CN", "zh-TW")
# dateparser's names for the bot's languages.
_LANGUAGES = {"zh-CN": "zh", "zh-TW": "zh-Hant"}


def readings_of_day(text: str, today: datetime, language: str) -> list[list[datetime]]:
    """Each way to read the words, as the days that fit it, the earliest first.

    Where a weekday and a date disagree, each is a reading. `today` is a midnight with no zone.
    """
    if not text:
        return [[today - DAY, today, today + DAY]]
    for word in text.replace(",", " ").split():
        if (weekday := weekday_called(word, language)) is None:
            continue
        coming = today + (weekday - today.weekday()) % 7 * DAY
        rest = " ".join(text.replace(",", " ").replace(word, " ", 1).split())
        if not rest:
            return [[coming, coming + 7 * DAY]]
        if rest == "next":
            return [[day] for day in (coming, coming + 7 * DAY) if day > today]
        if rest == "next week":
            return [[today + (7 + weekday - today.weekday()) * DAY]]
        if dates := _dates(rest, today, language):
            agreeing = ([day for day in days if day.weekday() == weekday] for days in dates)
            return list(filter(None, agreeing)) or [*dates, [coming, coming + 7 * DAY]]
    return _dates(text, today, language)


def weekday_called(word: str, language: str) -> int | None:
    """The weekday that a word names, from 0 for Monday. English names do in every language."""
    return _weekdays(language).get(word.rstrip("."))


def parsed(text: str, base: datetime, language: str) -> tuple[datetime, str] | None:
    """What dateparser makes of the text, and how exact the text was, such as "day"."""
    from dateparser.date import DateDataParser  # It is slow to load, and few servers need it.

    parser = DateDataParser(
        languages=list(dict.fromkeys(("en", _LANGUAGES.get(language, language)))),
        settings={
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
        },
    )
    found = parser.get_date_data(text)
    # One with a zone has swallowed letters that were meant as a second zone.
    if found.date_obj is None or found.date_obj.tzinfo is not None:
        return None
    return found.date_obj, found.period or ""


def _dates(text: str, today: datetime, language: str) -> list[list[datetime]]:
    if ordinal := re.fullmatch(r"(?:on )?(?:the )?([0-9]{1,2})(?:st|nd|rd|th)", text):
        days = (today + ahead * DAY for ahead in range(MOST_DAYS_AHEAD))
        return list(filter(None, [[day for day in days if day.day == int(ordinal[1])]]))
    if dotted := _DOTTED.fullmatch(text):
        first, second = int(dotted[1]), int(dotted[3])
        month_first = language in _MONTH_FIRST or dotted[2] != "."
        return _on(today, dotted[4], (first, second) if month_first else (second, first))
    if numbers := _TWO_WAYS.fullmatch(text):
        first, second = int(numbers[1]), int(numbers[2])
        return _on(today, numbers[3], *{(first, second), (second, first)})
    found, earlier = (parsed(text, base, language) for base in (today, today - DAY))
    # A bare number would be taken for a month or a year, and "next week" names no day.
    if not found or not earlier or found[1] != "day" or text.isdigit():
        return []
    # dateparser takes today's date for the next such.
    could_be_today = earlier[0] == today and found[0] > today + DAY
    return [[today, found[0]] if could_be_today else [found[0]]]


def _on(today: datetime, year: str | None, *dates: tuple[int, int]) -> list[list[datetime]]:
    """Those of the months and days that exist. With no year, each is the next such."""
    readings = []
    for date in sorted(dates):
        next_such = today.year + (date < (today.month, today.day))
        try:
            readings.append([today.replace(2000 + int(year) % 1000 if year else next_such, *date)])
        except ValueError:
            continue
    return readings


@cache
def _weekdays(language: str) -> dict[str, int]:
    return {
        name.lower().rstrip("."): number
        for each in ("en", language.replace("-", "_"))
        for width in ("wide", "abbreviated")
        for number, name in get_day_names(width, locale=each).items()
    }
