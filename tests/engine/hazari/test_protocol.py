import json
from pathlib import Path

import pytest

from engine.protocol import answer

VECTOR_FILE = Path(__file__).parents[2] / "vectors" / "hazari-judge.jsonl"
VECTORS = [json.loads(line) for line in VECTOR_FILE.read_text("utf-8").splitlines()]
JUDGE = VECTORS[0]["request"]
HAND = ["AS", "AH", "AD", "9C", "8C", "7C", "KH", "JH", "2H", "5S", "5D", "QC", "TD"]
MOVE = {"op": "move", "game": "hazari", "seat": 0, "dealer": 3, "hand": HAND}


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_judge_vector(vector):
    given = answer(vector["request"])
    assert {key: given.get(key) for key in vector["answer"]} == vector["answer"]


def test_the_target_is_a_house_rule():
    position = JUDGE | {"score": [0, 200, 0, 0]}
    assert answer(position)["winner"] is None
    assert answer(position | {"rules": {"target": 385}})["winner"] == 1


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_seeded_move_ignores_the_order_and_spelling_of_the_hand(level):
    request = MOVE | {"level": level, "seed": 3}
    groups = answer(request)["move"]
    assert list(map(len, groups)) == [3, 3, 3, 4]
    assert sorted(card for group in groups for card in group) == sorted(HAND)
    respelt = [card.replace("T", "10").lower() for card in reversed(HAND)]
    assert answer(request | {"hand": respelt})["move"] == groups


@pytest.mark.parametrize(
    "bad",
    [
        MOVE | {"hand": HAND[:12]},
        MOVE | {"hand": [*HAND[:12], "AS"]},
        MOVE | {"hand": [*HAND[:12], "BJ"]},
        MOVE | {"hand": None},
        MOVE | {"bids": []},
        MOVE | {"score": [0, 0]},
        MOVE | {"rules": {"target": 359}},
        JUDGE | {"groups": JUDGE["groups"][:3]},
        JUDGE | {"groups": [JUDGE["groups"][0]] * 4},
        JUDGE | {"groups": [JUDGE["groups"][0][:3], *JUDGE["groups"][1:]]},
    ],
)
def test_a_request_that_describes_no_position(bad):
    assert answer(bad)["error"] == "bad_request"
