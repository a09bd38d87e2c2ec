"""`deals`, and the table's call of time, in both games."""

from random import Random

import pytest

from engine.errors import IllegalMove, Refused
from engine.game import TIME_UP
from engine.games import GAMES
from engine.shuffle import Shuffle

pytestmark = pytest.mark.parametrize(
    "game", [GAMES["spades"], GAMES["hazari"]], ids=["spades", "hazari"]
)


def started(game, seed="seed", **rules):
    return game.start(game.rules_from({"target": 1000, **rules}), Shuffle(seed, "salt"))


def played(game, state, until=lambda progress: False):
    rng = Random(1)
    while (progress := game.progress(state)).winner is None and not until(progress):
        if progress.automatic:
            seat, move, _ = progress.automatic
        else:
            seat = progress.waiting[0]
            move = game.choose(game.view(state, seat), "normal", rng)
        state = game.apply(state, seat, move)
    return state


def test_the_highest_score_wins_after_the_last_deal(game):
    assert not game.progress(started(game, deals=2)).last_deal
    state = played(game, started(game, deals=2))
    end = game.progress(state)
    assert (end.deals_scored, end.ended_by, end.last_deal) == (2, "deals", True)
    assert end.score[end.winner] == max(end.score)
    assert game.view(state, None).sheets[-1].ended_by == "deals"


def test_time_makes_the_deal_in_progress_the_last_as_deals_would(game):
    state = played(game, started(game), lambda progress: progress.deal == 2)
    called = game.apply(state, None, TIME_UP)
    assert game.progress(called) == game.progress(state)._replace(last_deal=True, time_up=True)
    by_deals = game.progress(played(game, started(game, deals=2)))
    by_time = game.progress(played(game, called))
    assert by_time == by_deals._replace(ended_by="time", time_up=True)


def test_time_called_between_deals_makes_the_next_the_last(game):
    state = played(game, started(game), lambda progress: progress.deals_scored)
    end = game.progress(played(game, game.apply(state, None, TIME_UP)))
    assert (end.deals_scored, end.ended_by) == (2, "time")


def test_time_is_called_once_by_the_table_in_a_live_match(game):
    state = started(game, deals=1)
    for closed, seat in (
        (state, 0),
        (game.apply(state, None, TIME_UP), None),
        (played(game, state), None),
    ):
        with pytest.raises(IllegalMove):
            game.apply(closed, seat, TIME_UP)


def test_a_shared_lead_plays_another_deal(game):
    state = played(game, started(game), lambda progress: progress.underway)
    state = game.apply(state, None, TIME_UP)
    gains = game.progress(played(game, state)).score
    level = state._replace(deal=state.deal._replace(score=tuple(max(gains) - g for g in gains)))
    end = game.progress(played(game, level))
    assert (end.deals_scored, end.ended_by) == (2, "time")


@pytest.mark.parametrize("deals", [0, 51, "3", True])
def test_deals_is_1_to_50(game, deals):
    with pytest.raises(Refused):
        game.rules_from({"deals": deals})
