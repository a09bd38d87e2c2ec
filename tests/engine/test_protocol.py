import json
from io import BytesIO

import pytest

from engine.cards import PACK
from engine.protocol import MAX_LINE_BYTES, answer, answers

HANDS = [list(PACK[seat::4]) for seat in range(4)]
JUDGE = {"op": "judge", "game": "spades", "dealer": 3, "hands": HANDS, "bids": [3, 3, 3, 3]}
MOVE = {"op": "move", "game": "spades", "dealer": 3, "seat": 0, "hand": HANDS[0], "level": "easy"}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ([], "JSON object"),
        ({**JUDGE, "op": "deal"}, '"op"'),
        ({**JUDGE, "game": ["spades"]}, '"game"'),
        ({**JUDGE, "colour": 1}, '"colour"'),
        ({**JUDGE, "dealer": True}, '"dealer"'),
        ({**JUDGE, "bags": [10, 0]}, "bags"),
        ({**JUDGE, "bids": [3, 3, 3, 2.5]}, "bids"),
        ({**JUDGE, "plays": ["1C"]}, "not a card"),
        ({**JUDGE, "plays": ["BJ"]}, "BJ"),
        ({**JUDGE, "hands": [HANDS[0], *HANDS[:3]]}, "twice"),
        ({**JUDGE, "hands": [HANDS[0][1:], *HANDS[1:]]}, "13 cards"),
        ({**JUDGE, "rules": {"target": 5}}, "target"),
        ({**MOVE, "level": "master"}, "level"),
        ({**MOVE, "seat": 1}, "turn"),
    ],
)
def test_a_bad_request_names_its_cause(request_, cause):
    answered = answer(request_)
    assert answered["error"] == "bad_request"
    assert cause in answered["message"]


@pytest.mark.parametrize(
    ("change", "at"),
    [
        ({"plays": ["3C"]}, 0),
        ({"plays": ["3S"]}, 0),
        ({"plays": ["2C", "2D"]}, 1),
        ({"bids": [9, 1, 5, 1]}, None),
        ({"bids": [0, None, None, None]}, None),
    ],
)
def test_an_illegal_move_says_where(change, at):
    answered = answer({**JUDGE, **change})
    assert (answered["error"], answered.get("at")) == ("illegal_move", at)


def test_cards_are_read_in_lower_case_and_with_10():
    assert answer({**JUDGE, "plays": ["10c"]}) == answer({**JUDGE, "plays": ["TC"]})
    assert answer({**JUDGE, "plays": ["10c"]})["turn"] == 1


def test_a_seed_repeats_an_answer_and_no_hand_means_look():
    bids = [[answer({**MOVE, "seed": seed})["move"] for seed in range(20)] for _ in range(2)]
    assert bids[0] == bids[1]
    assert answer({**MOVE, "hand": None}) == {"move": "look"}


def test_each_bad_line_gets_one_error_and_the_next_is_read():
    good = json.dumps(JUDGE).encode()
    lines = [b"\xef\xbb\xbf" + good, b"{", b" ", b"\xff", b"[" * 50_000, b"x" * 3 * MAX_LINE_BYTES]
    errors = [each.get("error") for each in answers(BytesIO(b"\r\n".join([*lines, good])))]
    assert errors == [None, *["bad_request"] * 4, None]
