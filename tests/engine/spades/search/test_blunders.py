"""Moves that a partner would not forgive, at every effort."""

import json
from pathlib import Path
from random import Random

import pytest

from engine.protocol import answer
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.view import View
from tests.engine.spades.search import blunders
from tests.engine.spades.search.foolish import foolish_moves
from tests.engine.spades.search.tables import CLASSIC, dealt, states_of

KNOWN = list(
    map(json.loads, Path(__file__).with_name("known_blunders.jsonl").read_text().splitlines())
)


@pytest.mark.parametrize(("effort", "seeds"), [(1.0, 5), (0.1, 10), (0.01, 20)])
@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["name"])
def test_a_known_position_gets_a_good_move(known, effort, seeds):
    for seed in range(seeds):
        request = known["request"] | {"seed": seed, "effort": effort}
        assert answer(request)["move"] in known["good"]


@pytest.fixture(scope="module")
def found():
    return blunders.positions(deals=250, each=25, seed=0)


def test_every_kind_of_position_is_found(found):
    assert [kind.__name__ for kind, positions in found.items() if len(positions) < 3] == []


@pytest.mark.parametrize("effort", [0.5, 0.01])
def test_found_positions_get_the_expected_move(found, effort):
    # Now and then the odd move wins the match, and the expert should find it.
    by_kind = {
        kind.__name__: blunders.slips(positions, effort) for kind, positions in found.items()
    }
    assert max(map(len, by_kind.values())) <= 2, by_kind
    assert sum(map(len, by_kind.values())) <= 0.02 * sum(map(len, found.values())), by_kind


@pytest.mark.parametrize("score", [(490, -150), (-150, 490)])
def test_manners_hold_once_the_match_is_as_good_as_over(found, score):
    kinds = [
        blunders.overtake_partners_nil,
        blunders.duck_on_nil,
        blunders.leave_partner_the_trick,
        blunders.leave_a_nil_the_trick,
        blunders.no_hopeless_nil,
    ]
    for kind in kinds:
        positions = [
            (v._replace(deal=v.deal._replace(score=score)), good) for v, good in found[kind]
        ]
        assert blunders.slips(positions, 0.2) == []


@pytest.mark.parametrize("seed", range(5))
def test_a_blind_nil_is_covered_over_a_middling_lead(seed):
    hand = ["3C", "7C", "JC", "3D", "5D", "9D", "KD", "5H", "9H", "QH", "4S", "8S", "QS"]
    request = {"op": "move", "game": "spades", "seat": 1, "dealer": 3, "hand": hand, "seed": seed}
    assert answer(request | {"bids": [4, 3, 5, "blind nil"], "plays": ["8D"]})["move"] == "KD"


def moves_for(hand, bids, plays, effort, dealer=3):
    deal = Deal.begin(CLASSIC, dealer, (243, 287), (3, 7))._replace(bids=bids)
    for card in plays.split():
        deal = deal.with_card(card)
    view = View(deal.turn, CLASSIC.deck.in_order(hand.split()), deal)
    return {players.choose(view, "expert", Random(seed), effort)[-2:] for seed in range(20)}


@pytest.mark.parametrize("effort", [1.0, 0.1, 0.01])
class TestWhileTricksAreNeeded:
    def test_the_last_seat_trumps_and_keeps_its_ace(self, effort):
        hand = "7D JD QD KD 6H 7H 8H AH 4S 5S 6S 7S"
        assert moves_for(hand, (3, 3, 3, 1), "7C AC 3C 2C 5C 4C KC", effort) == {"4S"}

    @pytest.mark.parametrize("bids", [(3, 3, 3, 3), (3, 3, 4, "nil"), ("nil", 3, 5, 3)])
    def test_the_king_of_spades_is_not_dropped_under_the_ace(self, bids, effort):
        hand = "5C 9C JC 4D 8D TD 3H 7H 9H QH 4S KS"
        assert moves_for(hand, bids, "2C 2S KC 3C AS", effort) == {"4S"}

    @pytest.mark.parametrize("led", ["5D", "8D", "9D", "TD", "JD"])
    def test_the_king_goes_up_ahead_of_a_partners_nil(self, led, effort):
        hand = "3C 7C JC 2D 3D 4D KD 5H 9H QH 4S 8S QS"
        assert moves_for(hand, (4, 3, 5, "nil"), led, effort) == {"KD"}


def test_whole_deals_show_few_foolish_cards():
    count = 0
    for rng in map(Random, range(40)):
        *_, last = states_of(
            dealt(CLASSIC, rng), lambda v, r: players.choose(v, "expert", r, 0.1), rng
        )
        count += len(list(foolish_moves(last.deal.bids, last.deal.plays)))
    assert count <= 4
