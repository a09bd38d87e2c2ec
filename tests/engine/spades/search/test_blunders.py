"""Moves that a partner would not forgive, at every effort."""

import json
from pathlib import Path

import pytest

from engine.protocol import answer
from engine.spades import players, protocol
from tests.engine.spades.search import blunders

KNOWN = list(
    map(json.loads, Path(__file__).with_name("known_blunders.jsonl").read_text().splitlines())
)


@pytest.mark.parametrize(("effort", "seeds"), [(1.0, 5), (0.1, 10), (0.01, 20)])
@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["name"])
def test_a_known_position_gets_a_good_move(known, effort, seeds, monkeypatch):
    choose = players.choose
    monkeypatch.setattr(protocol.players, "choose", lambda *asked: choose(*asked, effort))
    for seed in range(seeds):
        request = known["request"] | {"seed": seed}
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
