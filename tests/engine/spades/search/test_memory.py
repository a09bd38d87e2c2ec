"""The expert learns from a match's finished deals how each player bids."""

from random import Random

import pytest

from engine.protocol import answer
from engine.spades import players
from engine.spades.moves import BID_OF_MOVE
from engine.spades.protocol import move_request
from engine.spades.view import View, actions
from tests.engine.spades.search.habits import finished, leaning
from tests.engine.spades.search.tables import (
    CLASSIC,
    dealt,
    normal,
    on_turn,
    random_deal,
    states_of,
)


def closing_views(count):
    """Seat 0 is to bid, after a number from its partner."""
    for rng in map(Random, range(count)):
        for view in map(on_turn, states_of(dealt(CLASSIC, rng, (0, 0), (0, 0)), normal, rng)):
            if not view.deal.bidding:
                break
            if view.seat == 0 and view.hand and view.partner_share:
                yield view


def test_it_bids_less_beside_a_partner_who_overbids():
    def bids(lean):
        sheets = finished(CLASSIC, leaning((0, 0, lean, 0)), Random(1), 6)
        views = (view._replace(sheets=sheets) for view in closing_views(60))
        return [BID_OF_MOVE[players.choose(view, "expert", Random(0), 0.5)] for view in views]

    numbers = [row for row in zip(bids(1), bids(0), bids(-1), strict=True) if "nil" not in row]
    beside_bold, beside_usual, beside_shy = map(sum, zip(*numbers, strict=True))
    assert beside_bold + 3 < beside_usual < beside_shy - 3


def as_earlier(sheet):
    told = move_request(View(0, (), sheet.deal, sheet.number))
    earlier = {key: told[key] for key in ("dealer", "bids", "plays", "score")}
    return earlier | {"leader": sheet.deal.done[0].leader, "deal": sheet.number}


def request_for(view, earlier):
    rules = view.deal.rules.model_dump(mode="json", exclude_defaults=True)
    common = {"op": "move", "game": "spades", "rules": rules, "seed": 1}
    return common | move_request(view) | {"earlier": earlier}


def test_the_protocol_remembers_as_a_table_does():
    sheets = finished(CLASSIC, leaning((0, 0, 2, 0)), Random(1), 6)
    earlier, changed = list(map(as_earlier, sheets)), 0
    for view in closing_views(12):
        move = answer(request_for(view, earlier))["move"]
        assert (
            move == BID_OF_MOVE[players.choose(view._replace(sheets=sheets), "expert", Random(1))]
        )
        changed += move != answer(request_for(view, []))["move"]
    assert changed


def test_a_deal_under_any_rules_can_be_remembered():
    for seed in range(25):
        states = random_deal(seed)
        view, sheet = on_turn(states[-20]), states[-1].sheets[0]
        assert f"play:{answer(request_for(view, [as_earlier(sheet)]))['move']}" in actions(view)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda deal: {"plays": deal["plays"][:51]},
        lambda deal: {"plays": deal["plays"][::-1]},
        lambda deal: {"plays": ["AS"] * 52},
        lambda deal: {"bids": [3, 3, None, None]},
        lambda deal: {"bids": [3, 3, 3, 14]},
        lambda deal: {"score": [0]},
        lambda deal: {"tricks": [3, 3, 3, 4]},
    ],
)
def test_a_spoilt_deal_is_named(spoil):
    good = as_earlier(finished(CLASSIC, normal, Random(1), 1)[0])
    refusal = answer(request_for(next(closing_views(9)), [good, good | spoil(good)]))
    assert refusal["error"] == "bad_request"
    assert "earlier.1" in refusal["message"]
