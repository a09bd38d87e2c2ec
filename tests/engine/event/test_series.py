from dataclasses import replace
from datetime import datetime
from itertools import islice
from random import Random
from zoneinfo import ZoneInfo

import pytest

from engine.errors import Refused
from engine.event import log, planning
from engine.event.course import start_at
from engine.event.dates import LAST, Schedule
from engine.event.formats import format_of
from engine.event.series import course, organising
from engine.event.series.state import Result
from engine.event.series.table import best_of, points_of, table_of
from engine.event.state import CHECK_IN_SECONDS, Edition, Finish
from tests.engine.event.running import begun, decide_by_lot, signed_up, step

ZONE, WEEK = ZoneInfo("America/New_York"), 7 * 24 * 3600


@pytest.mark.parametrize(
    ("repeat", "week", "dates"),
    [
        ("weekly", 0, "2027-03-05 20:00, 2027-03-12 20:00, 2027-03-19 20:00"),
        ("weekly", 0, "2027-03-07 02:30, 2027-03-14 03:30, 2027-03-21 02:30"),
        ("weekly", 0, "2027-10-31 01:30, 2027-11-07 01:30, 2027-11-14 01:30"),
        ("fortnightly", 0, "2027-10-29 20:00, 2027-11-12 20:00, 2027-11-26 20:00"),
        ("monthly", 0, "2027-01-31 20:00, 2027-02-28 20:00, 2027-03-31 20:00, 2027-04-30 20:00"),
        ("monthly", 0, "2028-01-30 20:00, 2028-02-29 20:00, 2028-03-30 20:00"),
        ("monthly", 1, "2027-02-05 20:00, 2027-03-05 20:00, 2027-04-02 20:00"),
        ("monthly", LAST, "2027-02-26 20:00, 2027-03-26 20:00, 2027-04-30 20:00"),
    ],
)
def test_dates_keep_their_hour_and_their_day(repeat, week, dates):
    first, *others = dates.split(", ")
    moment = datetime.fromisoformat(first).replace(tzinfo=ZONE).timestamp()
    found = islice(Schedule(repeat, moment, ZONE.key, week).after(moment), len(others))
    assert [f"{datetime.fromtimestamp(each, ZONE):%Y-%m-%d %H:%M}" for each in found] == others


def seated(event):
    placed = (log.Placed(n, 2, event.seating(f)) for n, f in enumerate(event.fixtures))
    return log.after(event, placed)


def test_a_finish_earns_nothing_for_sides_that_are_level_or_never_came():
    event = seated(step(begun("hazari", "night", 4, rounds=1)))
    finishes = {0: Finish(1, True, 200), 1: Finish(2, False, 80), 2: Finish(2, False, 80)}
    decided = log.Decided(0, 0, "played", finishes | {3: Finish(5, False)}, (0, 1, 2))
    assert points_of(log.after(event, [decided])) == {0: 3, 1: 1, 2: 1}


@pytest.mark.parametrize(
    ("game", "people", "points"),
    [("spades", 10, [5, 5, 4, 4, 2, 2, 2, 2, 1, 1]), ("hazari", 8, [8, 7, 6, 5, 1, 1, 1, 1])],
)
def test_a_knockouts_sides_finish_by_how_far_they_went(game, people, points):
    event, rng = begun(game, "knockout", people), Random(1)
    while not (event := step(event)).closing:
        event = decide_by_lot(seated(event), rng)
    earned = points_of(event)
    assert sorted(earned.values(), reverse=True) == points
    assert earned[format_of(event).winners()[0]] == points[0]


def test_the_best_two_thirds_count_and_a_tie_is_shared():
    assert [best_of(events) for events in (1, 2, 3, 4, 12, 13)] == [1, 2, 2, 3, 8, 9]
    results = [Result(0, {0: 4, 1: 3, 2: 1}), Result(0, {0: 1, 1: 3}), Result(0, {0: 2, 2: 4})]
    assert table_of(results) == [(1, 0, 6, 3), (1, 1, 6, 2), (3, 2, 5, 2)]


@pytest.mark.parametrize(("by", "champions"), [(0, ()), (1, (0,))])
def test_nobody_wins_a_series_by_ending_it_while_ahead(by, champions):
    edition = Edition("s", Schedule("weekly", 1000, "UTC"), 1000, number=2)
    event = replace(signed_up("hazari", "night", 2, starts=1000), edition=edition)
    series = replace(course.begun_by(event), results=(Result(0, {0: 2, 1: 1}),))
    with pytest.raises(Refused, match="series-count"):
        organising.set_count(event, by, 1)
    event = log.after(event, organising.end(event, by))
    ended = course.move_on(replace(series, edition=event.edition), event, 0).entries[-1]
    assert (ended.ending, ended.champions) == ("ended", champions)


@pytest.mark.parametrize(("starts", "begins", "told"), [(120, 600, []), (900, 900, [900])])
def test_a_moved_event_pings_only_a_time_at_which_it_begins(starts, begins, told):
    event = signed_up("hazari", "night", 2, starts=5000)
    event = log.after(event, planning.move(event, 0, 1000 + starts, 1000))
    assert [chore.time - 1000 for chore in event.chores] == told
    opened = replace(event, check_in_at=max(1000, event.plan.starts - CHECK_IN_SECONDS))
    assert start_at(opened) == 1000 + begins


def test_skipping_an_event_that_was_put_off_a_week_does_not_open_that_date_again():
    edition = Edition("s", Schedule("weekly", 1000, "UTC"), 1000)
    event = replace(signed_up("hazari", "night", 2, starts=1000), edition=edition)
    event = log.after(event, planning.move(event, 0, 1000 + WEEK, 0))
    skipped = log.after(event, organising.skip(event, 0))
    step = course.move_on(course.begun_by(event), skipped, 0)
    assert (step.event.plan.starts, step.notes) == (1000 + 2 * WEEK, ())
