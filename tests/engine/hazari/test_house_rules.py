"""A worked example of each Hazari house rule."""

from random import Random

import pytest

from engine.cards import PACK
from engine.errors import IllegalMove
from engine.game import LEVELS, SEATS
from engine.hazari.game import Hazari
from engine.hazari.groups import has_run_or_better
from engine.hazari.hand import Hand
from engine.protocol import answer
from engine.shuffle import Shuffle

GAME = Hazari()
SHUFFLE = Shuffle("conformance-101", "salt")
WEAK = 3
"""The seat that this shuffle deals no Run or better."""
NO_RUN = ["AS", "AH", "QS", "QH", "JS", "JH", "9S", "9D", "8D", "6C", "5C", "5D", "3C"]


def begin(**rules):
    return GAME.start(GAME.rules_from(rules), SHUFFLE)


def press(state, seat, action):
    return GAME.apply(state, seat, GAME.move_for(GAME.view(state, seat), action))


def all_up(state):
    for seat in SEATS:
        state = press(state, seat, "up")
    return state


def offered(state, action):
    return [seat for seat in SEATS if action in GAME.actions(GAME.view(state, seat))]


@pytest.mark.parametrize(
    ("swap", "has_one"), [("3C", False), ("KD", True), ("AD", True), ("7C", True), ("2C", False)]
)
def test_colours_and_pairs_are_not_a_run_or_better(swap, has_one):
    assert has_run_or_better((*NO_RUN[:-1], swap)) == has_one


def test_only_a_hand_with_no_run_may_ask_and_only_under_the_rule():
    assert offered(begin(redeal=True), "redeal") == [WEAK]
    assert offered(begin(), "redeal") == []
    for state, seat in ((begin(), WEAK), (begin(redeal=True), 0)):
        with pytest.raises(IllegalMove, match="redeal-closed"):
            GAME.apply(state, seat, "redeal")


def test_a_seat_that_is_up_must_take_that_back_to_ask():
    state = press(begin(redeal=True), WEAK, "up")
    assert offered(state, "redeal") == []
    assert offered(press(state, WEAK, "down"), "redeal") == [WEAK]


def test_a_redeal_gives_everyone_new_cards_and_a_new_step_in_the_same_deal():
    before = press(begin(redeal=True), 0, "up")
    after = press(before, WEAK, "redeal")
    assert tuple(GAME.view(after, seat).cards for seat in SEATS) == SHUFFLE.hands(-1, PACK)
    assert (after.deal.dealer, after.deal.redealt_by) == (before.deal.dealer, WEAK)
    progress = GAME.progress(after)
    assert (progress.deal, progress.deals_scored, progress.waiting) == (1, 0, SEATS)
    assert set(progress.steps).isdisjoint(GAME.progress(before).steps)


def test_there_is_one_redeal_a_deal_and_the_next_deal_is_as_it_would_have_been():
    def weakened(state):
        return state._replace(hands=(Hand(tuple(NO_RUN)), *state.hands[1:]))

    state = press(begin(redeal=True), WEAK, "redeal")
    assert offered(weakened(state), "redeal") == []
    state = all_up(state)
    while automatic := GAME.progress(state).automatic:
        state = GAME.apply(state, None, automatic.move)
    assert tuple(hand.cards for hand in state.hands) == SHUFFLE.hands(2, PACK)
    assert offered(weakened(state), "redeal") == [0]


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_asks_for_a_redeal(level):
    request = {"op": "move", "game": "hazari", "seat": 0, "dealer": 3, "hand": NO_RUN}
    request |= {"level": level, "rules": {"redeal": True}}
    assert answer(request) == {"move": "redeal"}
    assert len(answer(request | {"redealt_by": 2})["move"]) == 4
    assert len(answer(request | {"rules": {}})["move"]) == 4
    assert answer(request | {"rules": {}, "redealt_by": 2})["error"] == "bad_request"
    assert answer(request | {"throwing": True})["error"] == "bad_request"


def test_the_hint_advises_a_redeal_but_a_timeout_never_asks_for_one():
    view = GAME.view(begin(redeal=True), WEAK)
    assert GAME.hint(view, Random(0)) == ("redeal", "weak-hand")
    assert GAME.cover(view, Random(0)).startswith("up:")


def test_throwing_by_hand_goes_round_from_each_leader_and_scores_the_same():
    revealed = all_up(begin())
    for _ in range(4):
        revealed = GAME.apply(revealed, None, "reveal")

    state = all_up(begin(throw_by_hand=True))
    for expected in revealed.deal.rounds:
        for place, (seat, _) in enumerate(expected.by_seat()):
            progress = GAME.progress(state)
            assert (progress.waiting, progress.automatic) == ((seat,), None)
            assert offered(state, "throw") == [seat]
            assert GAME.view(state, None).deal.thrown == expected.groups[:place]
            assert GAME.cover(GAME.view(state, seat), Random(0)) == "throw"
            state = press(state, seat, "throw")
    assert state.deal.rounds == revealed.deal.rounds
    assert GAME.progress(state).score == GAME.progress(revealed).score
    assert GAME.progress(state).automatic.move == "deal"
