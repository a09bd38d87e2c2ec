from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.actions.starts import read_start
from bot.actions.times import readings
from bot.actions.zones import read_zone
from engine.errors import Refused

ZONE = "America/New_York"


def read_time(*asked):
    return read_start(*asked).moment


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
        ("in 1 hr 30", "2026-10-30 19:30"),
        ("in 2 hours and 5 minutes", "2026-10-30 20:05"),
        ("in an hour and a half", "2026-10-30 19:30"),
        ("2h", "2026-10-30 20:00"),
        ("in 2 days at 8pm", "2026-11-01 20:00"),
        ("tue 7pm New York time", "2026-11-03 19:00"),
        ("tue 7pm Los Angeles", "2026-11-03 22:00"),
        ("sat 8pm in india", "2026-10-31 10:30"),
        ("tmrw 8pm", "2026-10-31 20:00"),
        ("830pm", "2026-10-30 20:30"),
        ("sat 1030 am", "2026-10-31 10:30"),
        ("8p", "2026-10-30 20:00"),
        ("today 9:00", "2026-10-30 21:00"),
        ("sat 31 oct 8pm", "2026-10-31 20:00"),
        ("tue 3/11 8pm", "2026-11-03 20:00"),
        ("13/11 8pm", "2026-11-13 20:00"),
        ("tue next week 8pm", "2026-11-03 20:00"),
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
        ("sat 8pm-10pm", "time-unread"),
        ("today", "time-unread"),
        ("nov 7 evening", "time-unread"),
        ("sat morning 12", "time-unclear"),
        ("32nd 8pm", "time-unread"),
        ("31.2. 20:00", "time-unread"),
        ("9999-12-31 24:00", "time-unread"),
        ("friday", "time-unread"),
        ("tomorrow", "time-unread"),
        ("3/11 8pm", "time-unclear"),
        ("2000", "time-unread"),
        ("8pm est pst", "time-unread"),
        ("sat pst 8pm est", "time-unread"),
        ("8pm mars time", "time-unread"),
        ("8pm for 2 hours", "time-unread"),
        ("in 2 days 5", "time-unclear"),
        ("in 5 m 3", "time-unread"),
        ("next week 8pm", "time-unread"),
        ("8pm 5", "time-unread"),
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


@pytest.mark.parametrize(
    ("typed", "zone", "language", "meant"),
    [
        ("8pm BST", "Asia/Dhaka", "en", ["10-31 20:00 Asia/Dhaka (UTC+6)"]),
        ("8pm BST", "Etc/GMT-6", "en", ["10-31 20:00 (UTC+6)"]),
        ("8pm BST", "Europe/London", "en", ["10-31 20:00 Europe/London (UTC+0)"]),
        ("8pm IST", "Asia/Kolkata", "en", ["10-31 20:00 Asia/Kolkata (UTC+5:30)"]),
        (
            "8pm IST",
            "Asia/Dhaka",
            "en",
            [
                "10-31 20:00 Asia/Kolkata (UTC+5:30)",
                "10-31 20:00 Asia/Jerusalem (UTC+2)",
                "10-31 20:00 Europe/Dublin (UTC+0)",
            ],
        ),
        ("at 11:30", ZONE, "en", ["10-30 23:30", "10-31 11:30"]),
        ("at 11", ZONE, "en", ["10-30 23:00", "10-31 11:00"]),
        ("sat 12:30", ZONE, "en", ["10-31 00:30", "10-31 12:30"]),
        ("11:30", ZONE, "de", ["10-31 11:30"]),
        ("11h", ZONE, "fr", ["10-31 05:00", "10-31 11:00"]),
        ("next tue 8pm", ZONE, "en", ["11-03 20:00", "11-10 20:00"]),
        ("mon 3 nov 8pm", ZONE, "en", ["11-02 20:00", "11-03 20:00"]),
        ("sat 8pm morning", ZONE, "en", ["10-31 08:00", "10-31 20:00"]),
        ("sat 20:00 am", ZONE, "en", ["10-31 08:00", "10-31 20:00"]),
        ("11/12 8pm", ZONE, "en", ["11-12 20:00", "12-11 20:00"]),
        ("sun 1:30am", ZONE, "en", [f"11-01 01:30 {ZONE} (UTC-{hours})" for hours in (4, 5)]),
    ],
)
def test_every_reading_is_listed_and_each_reads_back_as_itself(typed, zone, language, meant):
    found = readings(typed, FRIDAY_EVENING, zone, language)
    assert len(found) == len(meant)
    for reading, beginning in zip(found, meant, strict=True):
        assert str(reading).startswith(f"2026-{beginning}")
        for sent in (str(reading), f"Sat {reading}"):
            assert read_time(sent, FRIDAY_EVENING, "Asia/Tokyo", language) == reading.moment
    if len(found) > 1:
        with pytest.raises(Refused, match="time-unclear") as refusal:
            read_time(typed, FRIDAY_EVENING, zone, language)
        assert all(str(each) in refusal.value.details["readings"] for each in found)


def test_letters_that_several_zones_go_by_set_none():
    with pytest.raises(Refused, match="zone-unclear"):
        read_zone("IST")
    assert read_zone("Bangladesh") == read_zone("Asia/Dhaka · Fri 20:00") == "Asia/Dhaka"
