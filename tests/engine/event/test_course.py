from random import Random

import pytest
from pydantic import TypeAdapter

from engine.errors import Refused
from engine.event import bracket, course, entering, log
from engine.event.formats import format_of
from engine.event.state import Note
from engine.table.state import DAY_SECONDS
from tests.engine.event.running import begun, decide_by_lot, settle, signed_up, step


def test_whoever_does_not_check_in_is_left_out():
    event = signed_up("hazari", "night", 6, starts=3600)
    assert course.next_duty(event, 1) == course.Duty(3000, "check-in")
    event = log.after(event, course.perform(event, course.next_duty(event, 1), 3000))
    assert event.chores[0].people == (0, 1, 2, 3, 4, 5)
    for person in (1, 2, 9):
        event = log.after(event, entering.join(event, person))
    assert course.next_duty(settle(event, 3001), 1) == course.Duty(3600, "begin")
    event = log.after(event, course.begin(event, {}, Random(1), roll_call=True))
    assert sorted(event.entrants) == [1, 2, 9]
    assert event.notes[-1].people == (0, 3, 4, 5)


def test_a_check_in_that_opens_late_still_has_ten_minutes():
    event = settle(signed_up("hazari", "night", 6, starts=3600), 6000)
    assert course.next_duty(event, 1) == course.Duty(6600, "begin")


def test_only_those_who_both_agree_are_a_pair_and_an_odd_one_gets_a_computer():
    event = signed_up("spades", "knockout", 5)
    for person, partner in ((0, 3), (3, 0), (1, 3)):
        event = log.after(event, entering.wish(event, person, partner))
    event = log.after(event, course.begin(event, {}, Random(1), roll_call=False))
    assert event.teams[0] == (0, 3)
    assert sorted(map(len, event.teams.values())) == [1, 2, 2]
    event = log.after(event, entering.add(event, 0, 7))
    assert list(map(len, event.teams.values())) == [2, 2, 2]
    with pytest.raises(Refused, match="event-draw-made"):
        entering.join(event, 8)


def test_the_next_round_is_a_minute_after_the_last_table_and_at_once_with_no_pace():
    event = decide_by_lot(step(begun("spades", "night", 8)), Random(1))
    assert [course.next_duty(event, pace).at for pace in (1, 0)] == [60, 0]


@pytest.mark.parametrize(("gone", "winner"), [((0, 1), 2), ((2, 3), 0), ((0, 1, 2, 3), 0)])
def test_a_side_with_nobody_loses_and_with_nobody_at_all_the_higher_seed_goes_on(gone, winner):
    event = log.after(begun("spades", "knockout", 4), map(log.Left, gone))
    assert settle(event).winners == (winner,)


def test_a_computer_stands_in_for_a_partner_who_is_out():
    event = step(log.after(begun("spades", "knockout", 4), [log.Left(0)]))
    assert event.seating(event.fixtures[0]) == (1, 2, None, 3)
    assert course.next_duty(settle(event), 1).kind == "place"


@pytest.mark.parametrize(("ready", "wins"), [((0, 1, 2), [1, 0]), ((0, 2), [0, 0])])
def test_when_a_window_ends_a_side_that_was_ready_wins(ready, wins):
    event = settle(begun("spades", "league", 4))
    for person in ready:
        event = log.after(event, entering.ready(event, person, 0, ready=True))
    event = settle(event, 900)
    duty = course.next_duty(event, 1)
    assert duty == course.Duty(6 * DAY_SECONDS, "remind")
    event = log.after(event, course.perform(event, duty, duty.at))
    assert set(event.chores[0].people) == {0, 1, 2, 3}
    event = settle(event, 7 * DAY_SECONDS)
    assert ([row.wins for row in format_of(event).standings()], event.closing) == (wins, "finished")


def test_a_replacement_keeps_the_teams_place():
    event = decide_by_lot(step(begun("spades", "knockout", 8)), Random(1))
    team = next(iter(bracket.lives_left(event)))
    event = step(log.after(event, entering.swap(event, 50, team, 20)))
    assert 20 in event.seating(event.fixtures[0])
    with pytest.raises(Refused, match="event-replaced"):
        entering.join(event, team)


def test_an_organiser_cannot_close_their_own_match():
    event = step(begun("spades", "night", 4))
    event = log.after(event, [log.Placed(0, 5, event.fixtures[0].teams)])
    with pytest.raises(Refused, match="event-own-side"):
        entering.replay(event, 0, (1, 0), 0)
    table = event.table_id(0)
    event = log.after(event, entering.replay(event, 50, (1, 0), 0))
    assert event.chores[0].table == table != event.table_id(0)


def test_the_limit_of_entrants_holds_for_the_organiser_too():
    event = signed_up("hazari", "night", 256)
    for attempt in (lambda: entering.join(event, 256), lambda: entering.add(event, 0, 256)):
        with pytest.raises(Refused, match="event-full"):
            attempt()


@pytest.mark.parametrize(
    ("game", "format", "deals", "points"),
    [
        ("hazari", "night", 4, [540, 300, 300, 300]),
        ("hazari", "night", None, [1000, 555, 555, 555]),
        ("hazari", "league", 4, [0, 0, 0, 0]),
        ("spades", "night", 4, [0, 0, 0, 0]),
    ],
)
def test_a_decided_table_scores_only_where_points_make_the_standings(game, format, deals, points):
    event = step(begun(game, format, 4, deals=deals))
    rows = format_of(log.after(event, entering.decide(event, 50, (1, 0), [3], 0))).standings()
    assert [row.points for row in rows] == points
    assert next(row.place for row in rows if row.team == 3) == 1


@pytest.mark.parametrize(
    ("format", "plan", "people", "again", "costs"),
    [
        ("night", {"rounds": 2}, 4, True, False),
        ("night", {"rounds": 1}, 4, False, False),
        ("league", {}, 8, True, True),
        ("knockout", {}, 8, True, True),
        ("knockout", {}, 4, False, False),
        ("knockout", {"lives": 2}, 4, True, True),
    ],
)
def test_leaving_costs_a_match_only_while_one_is_to_come(format, plan, people, again, costs):
    assert not entering.leaving_may_cost(signed_up("spades", format, people, **plan), 0)
    event = step(begun("spades", format, people, **plan))
    assert entering.leaving_may_cost(event, 0) == (format != "night")
    number = event.fixture_of(0)
    event = log.after(event, [log.Placed(number, 5, event.seating(event.fixtures[number]))])
    assert (format_of(event).may_play_again(0), entering.leaving_may_cost(event, 0)) == (
        again,
        costs,
    )


def test_an_absence_is_on_show_only_while_joining_again_would_end_it():
    away = Note("absent", (0, 1))
    event = log.after(
        step(begun("hazari", "night", 4)), [log.Left(0), log.Left(1), log.Noted(away)]
    )
    assert log.after(event, [log.Joined(0), log.Left(0)]).notes == (Note("absent", (1,)),)
    assert log.after(event, [log.Joined(0), log.Left(1, barred=True)]).notes == ()
    assert log.after(event, [log.Closed("finished")]).notes == ()


@pytest.mark.parametrize(("day", "closes"), [(1, 7), (6.5, 8.5), (7, 9)])
def test_a_leagues_replay_leaves_two_days_to_be_ready_and_has_its_reminder(day, closes):
    now = day * DAY_SECONDS
    event = settle(settle(begun("spades", "league", 8)), now)
    event = settle(log.after(event, entering.replay(event, 50, (1, 0), now)), now)
    assert event.window_ends == closes * DAY_SECONDS
    assert course.next_duty(event, 1) == course.Duty((closes - 1) * DAY_SECONDS, "remind")


def test_a_replay_that_was_stored_without_its_time_pings_nobody():
    event = settle(begun("spades", "league", 8))
    event = log.after(event, [TypeAdapter(log.Replayed).validate_json('{"fixture": 0}')])
    assert (event.chores, event.window_ends) == ((), 7 * DAY_SECONDS)


@pytest.mark.parametrize(("game", "seats"), [("spades", [0]), ("hazari", [0, 1, 2])])
def test_somebody_leaving_costs_no_other_side_the_win_for_being_ready(game, seats):
    event = settle(begun(game, "league", 4, rounds=1))
    fixture = event.fixtures[0]
    *others, last = event.seating(fixture)
    for person in others:
        event = log.after(event, entering.ready(event, person, 0, ready=True))
    event = settle(log.after(event, entering.leave(event, last)), 7 * DAY_SECONDS)
    assert set(event.winners) == {fixture.teams[seat] for seat in seats}


@pytest.mark.parametrize("format", ["night", "league", "knockout"])
def test_a_dropped_leaders_title_passes_to_the_next_except_in_a_knockout(format):
    event = decide_by_lot(step(begun("hazari", format, 4, rounds=1)), Random(1))
    first, second, *_ = (row.team for row in format_of(event).standings())
    event = step(log.after(event, entering.drop(event, 50, first)))
    assert event.winners == (() if format == "knockout" else (second,))
