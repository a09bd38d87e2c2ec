"""Stop, Concede and Leave: what each costs, and that none is a surprise."""

from dataclasses import replace

import pytest

from engine.table import endings, play, presence
from engine.table.kinds import Event
from engine.table.quitting import MustAsk, quit_match
from tests.engine.table.tables import PEOPLE, ended, started, until


def staked(*arguments, **options):
    return until(started(*arguments, **options), lambda t: t.at_stake)


def confirm(table, member, way):
    return quit_match(table, member, way, 0, sure=True)


def winners(table):
    return [result.seat for result in table.results if result.won]


def at_event(*arguments):
    return play.begin(
        replace(
            started(*arguments),
            event=Event("night"),
            match=None,
            seats=tuple(replace(s, turn=None) for s in started(*arguments).seats),
        ),
        0,
    )


@pytest.mark.parametrize("way", ["stop", "concede", "leave"])
@pytest.mark.parametrize("people", [1, 2, 4])
def test_whatever_could_be_a_loss_asks_first(way, people):
    with pytest.raises(MustAsk):
        quit_match(staked(people=people), 1, way, 0, sure=False)


def test_a_stop_that_costs_nothing_asks_nothing():
    computers_are_up = until(started("hazari"), lambda t: t.match.progress.waiting == (0,), [0])
    opponent_has_asked = confirm(staked(people=2), 2, "stop")
    for table in (computers_are_up, opponent_has_asked):
        stopped = quit_match(table, 1, "stop", 0, sure=False)
        assert (stopped.ending, stopped.results) == ("void", ())


def test_up_called_for_a_person_ends_the_free_stop():
    assert until(started("hazari"), lambda t: t.seats[0].misses, idle=[0]).at_stake


def test_conceding_needs_only_ones_own_side():
    table = confirm(staked(people=4), 1, "concede")
    assert table.ending is None
    assert confirm(endings.withdraw(table, 1), 3, "concede").ending is None
    for end in (confirm(table, 3, "concede"), presence.leave(table, 3, 0)):
        assert (end.ending, winners(end)) == ("conceded", [1, 3])


def test_conceding_is_leaving_without_a_team_or_with_nothing_at_stake():
    for table in (staked("hazari", people=2), staked(people=2).with_seat(1, first_deal=2)):
        table = confirm(table, 2, "concede")
        assert (table.ending, table.seats[1].presence) == (None, "left")


def test_a_wish_to_stop_is_met_when_the_others_go():
    assert presence.leave(confirm(started(people=2), 1, "stop"), 2, 0).ending == "void"
    table = confirm(staked(people=2), 1, "stop")
    assert presence.leave(table, 2, 0).ending == "conceded"
    assert presence.missed(table.with_seat(1, misses=1), 1, 0).ending == "conceded"


def test_a_wish_that_was_free_never_becomes_a_loss():
    table = until(endings.stop(started(people=2), 1, moderator=False), lambda t: t.at_stake)
    table = presence.leave(table, 2, 0)
    assert (table.ending, table.seats[0].wants_stop) == (None, False)


def test_a_leaver_is_placed_last_however_well_their_seat_does():
    table = until(started("hazari", people=2), lambda t: t.match.progress.deals_scored)
    for leaver in (0, 1):
        end = confirm(presence.leave(table, leaver + 1, 0), 2 - leaver, "stop")
        assert {end.results[0].place, end.results[1].place} <= {3, 4}
        assert set(winners(end)) <= {2, 3}


def test_one_or_two_missed_moves_lose_nothing():
    table = started(people=4)
    for covered, lapse in ((1, None), (2, None), (3, "covered")):
        missed = table.with_seat(0, covered=covered, decisions=3)
        assert endings.finish(missed).results[0].lapse == lapse


def test_at_an_event_stop_is_concede():
    with pytest.raises(MustAsk):
        quit_match(at_event("spades", 2), 1, "stop", 0, sure=False)
    assert winners(confirm(at_event("spades", 2), 1, "stop")) == [1, 3]
    assert confirm(at_event("hazari", 2), 1, "stop").seats[0].presence == "left"


def test_an_events_first_clock_starts_when_all_have_come_or_after_two_minutes():
    table = presence.seen(at_event("hazari", 2), PEOPLE[0], 10)
    assert table.seats[0].turn.deadline == 120 + 30
    assert presence.seen(table, PEOPLE[1], 20).seats[0].turn.deadline == 20 + 30


def test_at_an_event_a_team_that_never_came_loses_and_an_empty_table_ends():
    table = until(presence.seen(at_event("spades", 2), PEOPLE[0], 0), ended, idle=[1])
    assert (table.ending, winners(table), table.results[1].lapse) == ("forfeit", [0, 2], "away")
    table = until(at_event("spades", 2), ended, idle=[0, 1])
    assert (table.ending, [r.lapse for r in table.results]) == ("abandoned", ["away", "away"])
    assert table.moved_at < 5 * 60


def test_at_an_event_a_team_that_went_away_is_last_whatever_the_score():
    table = until(at_event("spades", 2), lambda t: t.match.progress.deals_scored)
    table = table.with_seat(0, arrived=True).with_seat(1, arrived=True)
    for away in (0, 1):
        assert winners(endings.finish(table.with_seat(away, presence="away"))) == [
            1 - away,
            3 - away,
        ]
