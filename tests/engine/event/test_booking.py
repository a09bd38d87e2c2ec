import pytest

from engine.errors import Refused
from engine.event import booking, course, entering, log
from engine.table.state import DAY_SECONDS
from tests.engine.event.running import begun, settle

NOON, WEEK = DAY_SECONDS, 7 * DAY_SECONDS


def offered(*people, time=NOON, event=None):
    """People 0 and 1 are one side, and 2 and 3 the other."""
    event = event or settle(begun("spades", "league", 4))
    for person in people:
        event = log.after(event, booking.propose(event, person, time, 1))
    return event


def checked_in(event, *people):
    event = settle(event, NOON - 600)
    for person in people:
        event = log.after(event, entering.ready(event, person, NOON - 500, ready=True))
    return event


def winners(event):
    [fixture] = settle(settle(event, NOON + 3600), 2 * WEEK).rounds[0].fixtures
    return [team for team, finish in fixture.finishes.items() if finish.won]


@pytest.mark.parametrize(
    ("came", "won"), [((), []), ((2, 3), [2]), ((0, 2, 3), [2]), ((3,), [2]), ((0, 2), [])]
)
def test_an_unplayed_table_goes_to_the_side_that_came_alone(came, won):
    assert winners(checked_in(offered(0, 1, 2, 3), *came)) == won


def test_failing_that_it_goes_to_the_side_that_alone_offered_or_was_ready():
    assert winners(offered(1)) == [0]
    assert winners(offered(1, 2)) == []
    assert winners(checked_in(offered(1), 2, 3)) == []
    withdrawn = log.after(event := offered(1), booking.tick(event, 1, NOON, 2, able=False))
    assert (withdrawn.fixtures[0].offers, winners(withdrawn)) == ({}, [])


def test_a_sixth_time_is_refused_until_one_has_passed():
    event = None
    for hour in range(5):
        event = offered(hour % 4, time=NOON + hour * 3600, event=event)
    with pytest.raises(Refused, match="booking-too-many"):
        booking.propose(event, 3, 2 * NOON, 1)
    assert booking.propose(settle(event, NOON), 3, 2 * NOON, NOON)


@pytest.mark.parametrize("game", ["spades", "hazari"])
def test_others_cannot_take_all_five_times_and_win_by_walkover(game):
    event = settle(begun(game, "league", 4))
    times = [NOON + hour * 3600 for hour in range(5)]
    for person, time in zip((0, 0, 0, 0, 1), times, strict=True):
        event = offered(person, time=time, event=event)
    event = offered(2, time=2 * NOON, event=event)
    assert list(event.fixtures[0].offers) == [*times[:3], times[4], 2 * NOON]
    assert sorted(winners(event)) == {"spades": [], "hazari": [0, 1, 2]}[game]
    for person in 0, 2:
        with pytest.raises(Refused, match="booking-too-many"):
            booking.propose(event, person, 3 * NOON, 1)


def test_a_tick_taken_back_books_the_next_time_but_not_once_the_check_in_is_open():
    event = offered(0, 1, 2, 3, time=2 * NOON, event=offered(0, 1, 2, 3))
    assert event.fixtures[0].booking.time == NOON
    with pytest.raises(Refused, match="booking-under-way"):
        booking.tick(checked_in(event), 0, NOON, NOON - 1, able=False)
    event = log.after(event, booking.tick(event, 0, NOON, 2, able=False))
    assert event.fixtures[0].booking.time == 2 * NOON


def test_a_replacement_is_not_held_to_a_time_that_they_never_ticked():
    event = offered(0, 1, 2, 3)
    event = settle(log.after(event, entering.swap(event, 50, 3, 9)), 2)
    assert event.fixtures[0].booking is None


def test_nobody_loses_by_a_check_in_that_the_bot_could_not_serve():
    event = checked_in(offered(0, 1, 2, 3), 0, 1)
    assert winners(log.after(event, [log.TimeGivenBack(2 * 3600)])) == []
    longer = settle(log.after(event, [log.TimeGivenBack(1800)]), NOON + 2000)
    assert longer.fixtures[0].booking.closes == NOON + 900 + 1800
    unheard = course.overtaken(offered(0, 1, 2, 3), NOON + 2 * 3600)
    assert unheard == [log.Unbooked(0, kept=False)]


def test_a_fortnights_thread_is_kept_listed_before_discord_would_archive_it():
    event = begun("spades", "league", 4, window=2 * WEEK)
    event = log.after(event, course.perform(event, course.Duty(0, "round"), 0))
    event = settle(log.after(event, [log.ThreadOpened((0,), 77)]))
    for _ in range(2):
        duty = course.next_duty(event, 1)
        assert (duty.kind, duty.at - event.rounds[0].kept_at < WEEK) == ("keep-threads", True)
        event = log.after(event, [log.ThreadsKept(duty.at)])


def test_ticking_on_and_off_cannot_ping_the_table_without_end():
    event = settle(offered(0, 1, 2, 3), 2)
    for able in (False, True, False):
        event = log.after(event, booking.tick(event, 0, NOON, 2, able=able))
    assert [chore.kind for chore in event.chores] == ["unbooked", "booked", "unbooked"]
    with pytest.raises(Refused, match="booking-gone"):
        booking.tick(event, 0, NOON, 2, able=True)
    assert offered(0, event=event).fixtures[0].booking is None


def test_a_replay_takes_away_no_time_that_was_given_back():
    event = log.after(settle(begun("spades", "league", 8)), [log.TimeGivenBack(WEEK)])
    event = log.after(event, entering.replay(event, 50, (1, 0), WEEK))
    assert event.window_ends == 2 * WEEK
