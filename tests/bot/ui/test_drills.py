"""A drill's panel under any house rules."""

from random import Random

import pytest

from bot.ui.kit.display import Display
from bot.ui.kit.words import words_for
from bot.ui.table.drill import drill_panel
from engine.games import GAMES
from engine.grading.drills import DRILL, Drill, KeptDrill
from engine.spades.drills import BIDS_OFFERED
from engine.spades.view import bids_and_cards
from engine.table.state import Member
from tests.engine.spades.mixes import random_mix
from tests.engine.spades.search.tables import dealt, on_turn, person, states_of
from tests.wire.components import flatten


@pytest.mark.parametrize("text_only", [False, True])
def test_every_button_of_a_drill_is_an_answer_and_gets_one(text_only):
    rng, display, asked = Random(text_only), Display(words_for("en"), text_only=text_only), 0
    for _ in range(25):
        states = list(states_of(dealt(random_mix(rng), rng), person, rng))
        for view in map(on_turn, (*states[2:8], *states[8:-1:15])):
            moves = bids_and_cards(view)[: BIDS_OFFERED if view.deal.bidding else None]
            if len(moves) < 2 or view.hand is None or view.deal.passing:
                continue
            rules = view.deal.rules.model_dump(mode="json")
            request = GAMES["spades"].move_request(view) | {"rules": rules}
            costs = dict.fromkeys(moves, 20.0) | {moves[0]: 0.0}
            stored = DRILL.dump_json(Drill("spades", request, moves[0], moves[1], costs))
            kept, member = KeptDrill("0" * 16 + "-50", DRILL.validate_json(stored)), Member(1, "A")
            parts = flatten(drill_panel(kept, member, display).components)
            lit = [p["custom_id"] for p in parts if "custom_id" in p and not p.get("disabled")]
            assert {each.split(":", 3)[3] for each in lit[:-1]} == set(moves)
            assert len(lit) == len(moves) + 1
            assert "❌" in str(drill_panel(kept, member, display, moves[-1]).components)
            asked += 1
    assert asked > 80
