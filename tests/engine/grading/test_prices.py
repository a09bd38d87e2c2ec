"""The protocol's `grade`, and the prices behind it."""

import json
from random import Random
from statistics import fmean

import pytest

from engine.games import GAMES
from engine.protocol import answer
from engine.spades import one_deal
from engine.spades.grade import borne_out, habit, price
from engine.spades.moves import REDEAL
from engine.spades.rules import SpadesRules
from engine.spades.view import actions, bids_and_cards
from engine.spades.worth import points_by_move
from tests.engine.spades.mixes import random_mix
from tests.engine.spades.search.graded import priced
from tests.engine.spades.search.tables import at_random, dealt, on_turn, person, states_of
from tests.engine.spades.search.test_hints import MADE, MIDDLING, WEAK, view

SPADES = GAMES["spades"]
BIDDING = {"game": "spades", "seat": 0, "dealer": 3, "hand": MIDDLING.split(), "seed": 7}
CARDS = ["AS", "AH", "AD", "9C", "8C", "7C", "KH", "JH", "2H", "5S", "5D", "QC", "3D"]
ARRANGING = {"game": "hazari", "seat": 0, "dealer": 3, "hand": CARDS}


def graded(request, made):
    return answer({"op": "grade", **request, "made": made})


def groups(cards):
    return [cards[:3], cards[3:6], cards[6:9], cards[9:]]


@pytest.mark.parametrize(
    "request_",
    [
        BIDDING,
        BIDDING | {"bids": [3, 3, 3, 3], "score": [480, 200]},
        BIDDING | {"hand": None},
        ARRANGING,
        ARRANGING | {"throwing": True, "rules": {"throw_by_hand": True}},
    ],
)
def test_the_experts_own_move_costs_nothing(request_):
    move = answer({"op": "move", **request_})["move"]
    assert graded(request_, move) == {"best": move, "cost": 0}


def test_a_hopeless_nil_costs_the_same_each_time_and_at_any_effort():
    first = graded(BIDDING, "nil")
    assert 100 < first["cost"] < 220
    assert json.dumps(first) == json.dumps(graded(BIDDING | {"effort": 0.01}, "nil"))
    assert graded(BIDDING, 9)["cost"] > graded(BIDDING, 6)["cost"] > 10


def test_a_broken_troy_is_costly():
    broken = ["9C", "8C", "7C", "KH", "JH", "2H", "AS", "AH", "3D", "AD", "5S", "5D", "QC"]
    assert graded(ARRANGING, groups(broken))["cost"] > 50


@pytest.mark.parametrize(
    ("request_", "made", "error"),
    [
        (BIDDING, 14, "illegal_move"),
        (BIDDING, 0, "illegal_move"),
        (BIDDING, "blind nil", "illegal_move"),
        (BIDDING, "blind 6", "illegal_move"),
        (BIDDING, "redeal", "illegal_move"),
        (BIDDING, "AS", "illegal_move"),
        (BIDDING | {"bids": [3, 3, 3, 3]}, "2C", "illegal_move"),
        (BIDDING | {"bids": [3, 3, 3, 3]}, "AS", "illegal_move"),
        (BIDDING | {"bids": [3, 3, 3, 3]}, "BJ", "bad_request"),
        (BIDDING, "XX", "bad_request"),
        (BIDDING, True, "bad_request"),
        (BIDDING, [4], "bad_request"),
        (BIDDING, None, "bad_request"),
        (ARRANGING, groups(CARDS[3:6] + CARDS[:3] + CARDS[6:]), "illegal_move"),
        (ARRANGING, groups([*CARDS[:12], "4D"]), "illegal_move"),
        (ARRANGING, [CARDS], "illegal_move"),
        (ARRANGING, "redeal", "illegal_move"),
        (ARRANGING, "throw", "illegal_move"),
        (ARRANGING, 4, "bad_request"),
    ],
)
def test_a_move_that_could_not_be_made_is_refused(request_, made, error):
    assert graded(request_, made)["error"] == error


def test_the_move_that_was_made_is_needed():
    assert '"made"' in answer({"op": "grade", **BIDDING})["message"]


def test_the_measure_is_the_deals_result_under_any_rules_and_score():
    """At the end of the twelfth trick there is often nothing left to guess at."""
    rng, gaps = Random(3), []
    for _ in range(60):
        states = list(states_of(dealt(random_mix(rng), rng), person, rng))
        state = states[-6]
        position, result = on_turn(state), one_deal.result(states[-1].sheets[0], state.deal.turn)
        if len(moves := bids_and_cards(position)) == 2 and not state.deal.rules.solo:
            points = points_by_move(position, moves, rng, 0.1)
            if len(points) == 2:
                gaps.append(min(abs(each - result) for each in points.values()))
    assert len(gaps) > 8
    assert sorted(gaps)[len(gaps) // 3] < 2


def test_random_play_is_costly_under_any_rules_and_every_position_can_be_stored():
    rng, costs = Random(5), []
    for index in range(16):
        states = list(states_of(dealt(random_mix(rng), rng), at_random, rng))
        rules, seat = states[0].deal.rules, states[-1].deal.blind_bidder or index % 4
        decisions = list(priced(states, seat, rng, 0.02))
        costs.append(sum(each.price.cost for _, each in decisions))
        for position, each in decisions:
            assert each.price.best in actions(position)
            asked = SPADES.move_request(position) | {"rules": rules.model_dump(mode="json")}
            restored = SPADES.view_asked(json.loads(json.dumps(asked)))
            assert bids_and_cards(restored) == bids_and_cards(position)
            assert restored.deal.plays == position.deal.plays
    assert fmean(costs) > 15


def test_keeping_the_ace_of_spades_in_a_blind_nil_is_priced():
    rules = SpadesRules(blind_nil="exchange")
    position = view(WEAK.replace("4S", "AS").replace("9H", "KS"), score=(0, 200), rules=rules)
    deal = position.deal._replace(bids=("blind nil", 3, 4, 3))
    assert price(position._replace(deal=deal), "pass:2C", "pass:AS", Random(0)).cost > 100


def test_keeping_a_hand_that_could_be_thrown_in_is_priced():
    hand = "2C 6C 9C TC JC 7D 8D 9D JD 7H 8H 9H JH"
    position = view(hand, rules=SpadesRules(misdeal=True, nil=False))
    assert price(position, "bid:1", REDEAL, Random(0)).cost > 5


def test_a_sacrifice_for_the_match_is_no_credit_to_whoever_declined_it():
    """The last deal: only a bid of 6 can catch up, though 4 makes more points."""
    position = view(MIDDLING, (2, 2, 3), score=(300, 275), rules=SpadesRules(deals=1))
    assert price(position._replace(number=0), "bid:4", "bid:6", Random(0)).cost < -5
    found = price(position, "bid:4", "bid:6", Random(0))
    assert (found.cost, found.chance > 0.03) == (0, True)


def test_the_correction_keeps_noise_cancelling():
    assert [borne_out(-gap) for gap in (0, 1, 50)] == [-borne_out(gap) for gap in (0, 1, 50)]
    assert 0 < borne_out(2) / 2 < borne_out(100) / 100 <= 1


@pytest.mark.parametrize(
    ("position", "made", "best", "name"),
    [
        (view(MIDDLING), "bid:6", "bid:4", "overbidding"),
        (view(MIDDLING), "bid:2", "bid:4", "underbidding"),
        (view(MIDDLING), "bid:nil", "bid:4", "nils"),
        (view(MIDDLING, ("nil", 3, 4, 3), "6C 2C"), "play:3C", "play:7C", "nils"),
        (view(MIDDLING, (3, 3, 3, 4)), "play:QH", "play:AC", "leads"),
        (view("3C AC 4D", (1, 5, 1, 5), f"{MADE} 2C KC"), "play:AC", "play:3C", "bags"),
        (view("3C AC 4D", (1, 5, 1, 5), f"{MADE} 2C KC"), "play:3C", "play:AC", ""),
    ],
)
def test_a_fault_is_put_down_to_its_habit(position, made, best, name):
    assert habit(position, made, best) == name
