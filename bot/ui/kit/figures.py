"""Scores and times, as they are written on a screen."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.ui.kit.words import Words


def relative_time(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def full_time(moment: float) -> str:
    return f"<t:{round(moment)}:F>"


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def weekday_name(words: Words, day: datetime) -> str:
    return format_date(day, "EEE", locale=words.language.replace("-", "_"))


def result_text(points: int) -> str:
    return signed(points) if points else "0"


def zone_name(zone: str) -> str:
    return f"`{plain_zone_name(zone)}`"


def plain_zone_name(zone: str) -> str:
    """A zone as people know it. Those of whole hours are named with the sign reversed."""
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")


def zone_label(words: Words, zone: str, now: float) -> str:
    """A zone to pick, with the time that it is there, by which people know theirs."""
    there = datetime.fromtimestamp(now, ZoneInfo(zone))
    return f"{plain_zone_name(zone)} · {weekday_name(words, there)} {there:%H:%M}"
