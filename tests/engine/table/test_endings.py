"""Who wins and who loses, however a table ends."""

import pytest

from engine.errors import Refused
from engine.games import GAMES
from engine.ratings import Skill, rate
from engine.table import endings, outages, play, presence
from tests.engine.table.tables import do_duty, ended, started, underway, until

MODERATOR = 99


def losers(table):
    return {result.seat: result.lapse for result in table.results if not result.won}


@pytest.mark.parametrize("game", GAMES)
def test_stopping_before_play_has_begun_costs_nothing(game):
    table = endings.stop(started(game), 1, moderator=False)
    assert (table.ending, table.results) == ("void", ())


def test_stopping_alone_after_a_card_is_a_loss():
    table = endings.stop(until(started(), underway), 1, moderator=False)
    assert table.ending == "conceded"
    assert losers(table) == {0: "stopped", 2: None}


def test_all_present_players_must_ask_and_opponents_together_void_it():
    table = endings.stop(until(started(people=2), underway), 1, moderator=False)
    assert table.ending is None
    table = endings.stop(table, 2, moderator=False)
    assert (table.ending, table.results) == ("void", ())


def test_a_wish_to_stop_lapses_with_the_deal():
    table = endings.stop(started(people=2), 1, moderator=False)
    table = until(table, lambda t: t.match.progress.deal == 2)
    assert endings.stop(table, 2, moderator=False).ending is None


def test_only_an_unseated_moderator_stops_for_free_and_whoever_left_still_loses():
    table = presence.leave(until(started(people=4), underway), 4, 0)
    assert losers(endings.stop(table, MODERATOR, moderator=True)) == {3: "left"}
    assert losers(endings.stop(table, 1, moderator=True)) == {0: "stopped", 2: None, 3: "left"}
    with pytest.raises(Refused, match="cannot-stop"):
        endings.stop(table, MODERATOR, moderator=False)


@pytest.mark.parametrize("leaver", [0, 1])
def test_whoever_left_loses_and_their_partner_keeps_the_sides_result(leaver):
    table = until(presence.leave(started(people=4), leaver + 1, 0), ended)
    winner = table.match.progress.winner
    assert losers(table)[leaver] == "left"
    assert table.results[leaver + 2].won == (winner == leaver)


def test_more_than_a_quarter_of_moves_covered_is_a_loss():
    table = until(started(people=4), lambda t: t.seats[0].decisions == 8)
    for covered, lapse in ((2, None), (3, "covered")):
        assert endings.finish(table.with_seat(0, covered=covered)).results[0].lapse == lapse


def test_a_hazari_forfeit_is_placed_last_while_the_rest_play_on():
    table = started("hazari", people=2, timeout="forfeit")
    table = until(table, lambda t: t.seats[1].presence == "forfeited", idle=[1])
    assert table.ending is None
    table = until(table, ended)
    assert (table.ending, table.results[1].place, table.results[1].won) == ("won", 4, False)


def test_an_empty_table_pauses_and_then_closes_with_a_loss():
    table = until(started(), lambda t: t.paused, idle=[0])
    assert table.closes_at == table.moved_at + 30 * 60
    assert losers(do_duty(table)) == {0: "away"}


def test_a_move_made_in_time_clears_a_miss():
    table = until(started(people=4), lambda t: t.seats[0].misses == 1, idle=[0])
    table = until(table, lambda t: t.match.progress.waiting == (0,))
    progress, game = table.match.progress, table.engine
    action = game.actions(game.view(table.match.state, 0))[0]
    assert play.press(table, 1, progress.steps[0], action, 0).seats[0].misses == 0


def test_an_away_opponent_who_agrees_voids_it_for_the_other():
    table = endings.stop(until(started(people=2), underway), 1, moderator=False)
    table = endings.stop(table.with_seat(1, presence="away"), 2, moderator=False)
    assert (table.ending, losers(table)) == ("void", {1: "away"})


def test_a_moderator_who_left_does_not_concede_for_their_partner():
    table = presence.leave(until(started(people=4), underway), 1, 0)
    assert losers(endings.stop(table, 1, moderator=True)) == {0: "left"}


def test_a_friend_who_took_over_neither_voids_a_loss_nor_gives_rating_away():
    table = until(started(people=2), lambda t: t.match.progress.deal == 2)
    table = table.with_seat(1, first_deal=2)
    stopped = endings.stop(endings.stop(table, 1, moderator=False), 2, moderator=False)
    assert losers(stopped)[0] == "stopped"
    assert rate(presence.forfeit(table, 1, 0), {}, {}) == {1: Skill()}


def test_losing_the_channel_costs_only_those_who_had_left():
    table = presence.leave(until(started(people=4), underway), 4, 0).with_seat(0, presence="away")
    assert losers(outages.lose(table)) == {3: "left"}
    assert losers(do_duty(outages.pause(table, "archived", 0))) == {3: "left"}
