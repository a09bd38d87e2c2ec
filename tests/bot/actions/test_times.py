from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.actions.times import read_time
from bot.actions.zones import read_zone
from engine.errors import Refused

ZONE = "America/New_York"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


FRIDAY_EVENING = at("2026-10-30 18:00")
"""The clocks go back on the Sunday."""


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("in 2h", "2026-10-30 20:00"),
        ("  In  90 MIN ", "2026-10-30 19:30"),
        ("in 1h30", "2026-10-30 19:30"),
        ("in 48 hours", "2026-11-01 17:00"),
        ("fri 8pm", "2026-10-30 20:00"),
        ("fri 5pm", "2026-11-06 17:00"),
        ("next fri 8pm", "2026-11-06 20:00"),
        ("this sat 8.30pm", "2026-10-31 20:30"),
        ("thurs at 7 pm", "2026-11-05 19:00"),
        ("tonight at 9", "2026-10-30 21:00"),
        ("5pm", "2026-10-31 17:00"),
        ("tomorrow 20:00", "2026-10-31 20:00"),
        ("20h30", "2026-10-30 20:30"),
        ("11pm utc", "2026-10-30 19:00"),
        ("fri 8pm EST", "2026-10-30 20:00"),
        ("8pm (PT)", "2026-10-30 23:00"),
        ("sat 1am london time", "2026-10-30 21:00"),
        ("sat 9am JST", "2026-10-30 20:00"),
        ("11pm gmt-1", "2026-10-30 20:00"),
        ("2026-11-02T20:00:00-07:00", "2026-11-02 22:00"),
        ("in 1:30", "2026-10-30 19:30"),
        ("in a week", "2026-11-06 17:00"),
        ("tomorrow night 9:30", "2026-10-31 21:30"),
        ("sat morning 9", "2026-10-31 09:00"),
        ("fri midnight", "2026-10-31 00:00"),
        ("tonight at 1", "2026-10-31 01:00"),
        ("sat 08:30", "2026-10-31 08:30"),
        ("8pm oct 30", "2026-10-30 20:00"),
        ("3.11. 20:00", "2026-11-03 20:00"),
        ("sat 12 noon", "2026-10-31 12:00"),
        ("nov 7 at noon", "2026-11-07 12:00"),
        ("sat 12 midnight", "2026-11-01 00:00"),
        ("8pm pst tomorrow", "2026-10-31 23:00"),
        ("23:00UTC", "2026-10-30 19:00"),
        ("2026-11-03T20:00:00.000Z", "2026-11-03 15:00"),
        ("the 2nd 8pm", "2026-11-02 20:00"),
        ("31 dec 8pm", "2026-12-31 20:00"),
        ("2026-11-02 20:00", "2026-11-02 20:00"),
        (f"<t:{int(FRIDAY_EVENING) + 60}:F>", "2026-10-30 18:01"),
    ],
)
def test_a_time_is_read_in_the_servers_zone(typed, meant):
    assert read_time(typed, FRIDAY_EVENING, ZONE, "en") == at(meant)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "morgen 20 Uhr"),
        ("de", "Samstag 20:00"),
        ("de", "am Samstag um 8 Uhr abends"),
        ("de", "Sa, 31.10.2026 20.00 Uhr"),
        ("fr", "demain 20h"),
        ("fr", "demain à 20 heures"),
        ("fr", "demain soir 8h"),
        ("ar", "السبت ٨ مساءً"),
        ("bn", "আগামীকাল রাত ৮টায়"),
        ("ko", "내일 오후 8시"),
        ("my", "မနက်ဖြန် ည ၈ နာရီ"),
        ("zh-CN", "10月31日 20:00"),
        ("zh-TW", "明天晚上8點"),
        ("zh-TW", "sat 8pm"),
    ],
)
def test_a_time_may_be_in_the_servers_language(language, typed):
    assert read_time(typed, FRIDAY_EVENING, ZONE, language) == at("2026-10-31 20:00")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("fri 8", "time-unclear"),
        ("fri 8:30", "time-unclear"),
        ("sat 8pm-10pm", "time-unclear"),
        ("today", "time-unclear"),
        ("nov 7 evening", "time-unclear"),
        ("sat morning 12", "time-unclear"),
        ("32nd 8pm", "time-unread"),
        ("31.2. 20:00", "time-unread"),
        ("9999-12-31 24:00", "time-unread"),
        ("friday", "time-unclear"),
        ("tomorrow", "time-unclear"),
        ("3/11 8pm", "time-unclear"),
        ("2000", "time-unclear"),
        ("soonish", "time-unread"),
        ("8pm " * 1000, "time-unread"),
        ("today 5pm", "time-past"),
        ("in 91 days", "time-too-far"),
    ],
)
def test_a_time_that_could_be_misread_is_refused(typed, code):
    with pytest.raises(Refused, match=code):
        read_time(typed, FRIDAY_EVENING, ZONE, "en")


@pytest.mark.parametrize("evening", ["2026-03-31", "2026-12-31", "2027-02-28", "2026-06-05"])
@pytest.mark.parametrize(
    ("typed", "hours"), [("midnight", 1), ("12:30am", 1.5), ("11:30pm et", 0.5)]
)
def test_the_small_hours_follow_any_evening(evening, typed, hours):
    now = at(f"{evening} 23:00")
    assert read_time(typed, now, ZONE, "en") == now + hours * 3600


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("ar", "غدا 4:30 مساءً", "16:30"),
        ("ar", "12:30 م غدا", "12:30"),
        ("fr", "demain 4h du soir", "16:00"),
        ("de", "morgen mittag 13 Uhr", "13:00"),
        ("de", "Samstag 12 Uhr mittags", "12:00"),
        ("zh-CN", "明天中午11点半", "11:30"),
        ("bn", "আগামীকাল দুপুর ১টা", "13:00"),
        ("ko", "내일 오전 12시", "00:00"),
    ],
)
def test_a_part_of_the_day_has_its_own_hours(language, typed, meant):
    assert read_time(typed, FRIDAY_EVENING, ZONE, language) == at(f"2026-10-31 {meant}")


def test_tonight_goes_on_past_midnight():
    assert read_time("tonight 1am", at("2026-10-31 00:30"), ZONE, "en") == at("2026-10-31 01:00")


@pytest.mark.parametrize(("zone", "name"), [("Asia/Shanghai", "CST"), ("America/Phoenix", "MST")])
def test_the_short_name_of_the_servers_own_zone_means_that_zone(zone, name):
    plain, named = (read_time(text, FRIDAY_EVENING, zone, "en") for text in ("8pm", f"8pm {name}"))
    assert plain == named


def test_a_zone_goes_by_its_name_its_city_or_its_hours():
    typed = ("asia/dhaka", " New York ", "UTC+6", "gmt -05:00", "utc", "MST")
    meant = ["Asia/Dhaka", "America/New_York", "Etc/GMT-6", "Etc/GMT+5", "UTC", "America/Denver"]
    assert list(map(read_zone, typed)) == meant
    with pytest.raises(Refused, match="zone-unread"):
        read_zone("../../etc/passwd")


@pytest.mark.parametrize(
    ("typed", "hours"),
    [("UTC+5:30", 5.5), ("gmt +05:45", 5.75), ("+6:30", 6.5), ("New Delhi", 5.5), ("Beijing", 8)],
)
def test_half_hours_and_capitals_without_a_zone_of_their_name_are_known(typed, hours):
    assert (
        datetime(2026, 7, 1, tzinfo=ZoneInfo(read_zone(typed))).utcoffset().seconds == hours * 3600
    )
