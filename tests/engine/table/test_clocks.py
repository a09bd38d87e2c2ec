"""Time that is given back, breaks, a match that waits, and a player who is out of reach."""

from dataclasses import replace

import pytest

from engine.errors import Refused
from engine.games import GAMES
from engine.table import clocks, endings, lone_pause, options, outages, play, presence
from engine.table.duties import duties, next_duty
from engine.table.state import DAY_SECONDS
from tests.engine.table.tables import PEOPLE, do_duty, opened, started, until


def deadline(table, seat=0):
    return table.seats[seat].turn.deadline


def on_turn(table, seat=0):
    return until(table, lambda t: t.match.progress.waiting == (seat,), idle=[seat])


def losers(table):
    return {result.seat: result.lapse for result in table.results if result.lapse}


def test_an_outage_is_given_back_and_tops_up_once_a_turn():
    table = on_turn(started())
    assert deadline(presence.excuse(table, 5, 8)) == 33
    table = presence.excuse(table, 27, 28)
    assert deadline(table) == 38
    assert deadline(presence.excuse(table, 36, 37)) == 39


def test_only_a_minute_or_more_starts_the_turn_afresh():
    table = on_turn(started())
    assert deadline(presence.excuse(table, 15, 74)) == 74 + 15
    assert deadline(presence.excuse(table, 15, 75)) == 75 + 30


def test_closing_a_thread_for_a_moment_buys_no_new_clock():
    table = outages.lift(outages.pause(on_turn(started()), "archived", 15), 17)
    assert (table.paused, deadline(table)) == (False, 32)


def test_a_break_stops_every_clock_until_its_taker_is_back_and_comes_once():
    table = clocks.take_break(started("hazari", people=2), 1, 10)
    assert (deadline(table), deadline(table, 1)) == (210, 210)
    assert next_duty(table, 1).at == 1, "the computers do not rest"
    assert clocks.end_break(table, 1, 50) is table
    assert deadline(presence.excuse(table, 20, 25)) == 210
    with pytest.raises(Refused, match="clocks-stopped"):
        clocks.take_break(table, 2, 20)
    table = play.press(table, 1, 1, "up", 50)
    assert (table.rest, deadline(table, 1)) == (None, 70)
    with pytest.raises(Refused, match="break-taken"):
        clocks.take_break(table, 1, 60)


def test_a_break_ends_by_itself_after_three_minutes():
    table = until(clocks.take_break(on_turn(started()), 1, 10), lambda t: not t.rest, idle=[0])
    assert (deadline(table), table.seats[0].misses) == (210, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_alone_is_put_aside_with_no_move_made(game):
    before = on_turn(started(game, waits=True))
    table = until(before, lambda t: t.paused, idle=[0])
    assert (table.aside, table.match, table.closes_at) == (True, before.match, 30 + 7 * DAY_SECONDS)
    assert presence.afresh(table, 99) == outages.lose(table) == table
    resumed = lone_pause.resume(table, PEOPLE[0], 77, 5000)
    assert (resumed.channel, resumed.paused, deadline(resumed)) == (77, False, 5030)
    assert (do_duty(table).ending, do_duty(table).results) == ("void", ())


def test_a_match_that_waited_in_vain_ends_as_a_stop():
    table = until(started(waits=True), lambda t: t.at_stake)
    assert losers(do_duty(until(table, lambda t: t.aside, idle=[0]))) == {0: "stopped"}


def test_company_or_a_chosen_clock_means_no_waiting():
    assert not lone_pause.waits(presence.leave(started(people=2, waits=True), 2, 0))
    assert not options.choose(opened(waits=True), 1, "clock", 30, 0).options.waits
    assert "cover" in {duty.kind for duty in duties(on_turn(started()), 0)}


def test_a_player_out_of_reach_pauses_the_table_for_seven_days_whoever_resumes():
    table = outages.out_of_reach(on_turn(started(people=2)), 0, 100)
    assert presence.afresh(table, 999) == table
    table = outages.out_of_reach(outages.lift(table, 5000), 0, 5030)
    assert table.closes_at == 100 + 7 * DAY_SECONDS
    closed = do_duty(table)
    assert (closed.ending, losers(closed), closed.results[1].won) == (
        "forfeit",
        {0: "forfeited"},
        True,
    )


def test_the_others_may_end_that_wait_after_a_day_unless_the_player_is_back():
    table = outages.out_of_reach(on_turn(started(people=2)), 0, 0)
    assert losers(outages.end_wait(table, 2, DAY_SECONDS)) == {0: "forfeited"}
    back = presence.seen(outages.lift(table, 9), PEOPLE[0], 9)
    for early in ((table, 2, DAY_SECONDS - 1), (table, 1, DAY_SECONDS), (back, 2, DAY_SECONDS)):
        with pytest.raises(Refused, match="wait-a-day"):
            outages.end_wait(*early)


def test_the_days_count_for_each_who_is_on_turn_from_their_own_last_press():
    table = until(started("hazari", people=2), lambda t: t.match.progress.waiting == (0, 1), [0, 1])
    assert losers(do_duty(outages.out_of_reach(table, 0, 0))) == {0: "forfeited"}
    table = outages.out_of_reach(table, 0, 0, [1])
    assert losers(do_duty(table)) == {0: "forfeited", 1: "forfeited"}
    for back, gone in ((0, 1), (1, 0)):
        late = 7 * DAY_SECONDS - 1500
        resumed = presence.seen(outages.lift(table, late), table.seats[back].member, late)
        ended = outages.end_wait(resumed, table.seats[back].member.id, late)
        assert losers(ended) == {gone: "forfeited"}
        assert losers(do_duty(outages.out_of_reach(resumed, back, late + 90))) == losers(ended)


def test_a_closed_thread_is_a_loss_for_its_owner_alone():
    table = until(started(people=2), lambda t: t.at_stake)
    table = table.with_seat(1, member=replace(PEOPLE[1], owns_thread=True))
    for closed in (outages.lose(table), do_duty(outages.pause(table, "archived", 0))):
        assert [(r.seat, r.won, r.lapse) for r in closed.results] == [(1, False, "thread")]
    assert outages.lose(table, whole_server=True).results == endings.void(table).results == ()
