from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.actions.starts import Start, read_start
from engine.errors import Refused

ZONE = "America/New_York"
MONDAY = datetime(2027, 1, 4, 12, tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.mark.parametrize(
    ("typed", "language", "repeat", "week", "first"),
    [
        ("every friday 8pm", "en", "weekly", 0, "01-08 20:00"),
        ("Every Fri at 8pm", "en", "weekly", 0, "01-08 20:00"),
        ("8pm every friday", "en", "weekly", 0, "01-08 20:00"),
        ("fridays at 8pm", "en", "weekly", 0, "01-08 20:00"),
        ("8pm on Fridays", "en", "weekly", 0, "01-08 20:00"),
        ("every tues 8pm ET", "en", "weekly", 0, "01-05 20:00"),
        ("every week on friday 8pm", "en", "weekly", 0, "01-08 20:00"),
        ("every other friday 8pm", "en", "fortnightly", 0, "01-08 20:00"),
        ("every 2 weeks, fri 8pm", "en", "fortnightly", 0, "01-08 20:00"),
        ("every first friday 8pm", "en", "monthly", 1, "02-05 20:00"),
        ("the first Friday of every month at 8pm", "en", "monthly", 1, "02-05 20:00"),
        ("last friday of the month 8pm", "en", "monthly", -1, "01-29 20:00"),
        ("every month on the 31st at 8pm", "en", "monthly", 0, "01-31 20:00"),
        ("every 31st 8pm", "en", "monthly", 0, "01-31 20:00"),
        ("jeden Freitag 20:00", "de", "weekly", 0, "01-08 20:00"),
        ("tous les vendredis 20h", "fr", "weekly", 0, "01-08 20:00"),
        ("chaque vendredi 20:00", "fr", "weekly", 0, "01-08 20:00"),
        ("매주 금요일 20:00", "ko", "weekly", 0, "01-08 20:00"),
        ("每周五 20:00", "zh-CN", "weekly", 0, "01-08 20:00"),
    ],
)
def test_a_repeat_is_read_and_reads_back_as_the_same(typed, language, repeat, week, first):
    start = read_start(typed, MONDAY, ZONE, language)
    assert (start.repeat, start.week, f"{start.reading.local:%m-%d %H:%M}") == (repeat, week, first)
    assert read_start(str(start), MONDAY, "Asia/Tokyo", language) == start
    assert Start.from_key(start.key) == start


def test_a_week_of_the_month_needs_to_be_monthly():
    assert read_start("first friday 8pm", MONDAY, ZONE, "en", monthly=True).week == 1
    for typed in ("every 8pm", "weekly first friday 8pm", "monthly weekly fri 8pm", "every friday"):
        with pytest.raises(Refused):
            read_start(typed, MONDAY, ZONE, "en")


def test_a_series_follows_the_servers_zone_unless_that_was_never_set():
    for servers, followed in (("UTC", "Europe/London"), (ZONE, ZONE)):
        start = read_start("every friday 8pm London", MONDAY, servers, "en")
        assert start.schedule(None, servers).zone == followed
