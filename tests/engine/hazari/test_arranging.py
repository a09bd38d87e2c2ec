"""A deal as a person plays it, button by button."""

from random import Random

import pytest

from engine.errors import IllegalMove
from engine.hazari.game import Hazari
from engine.hazari.hand import UNDO_DEPTH
from engine.hazari.menu import opening_split
from engine.hazari.moves import split_move, up_move
from engine.hazari.players import hint
from engine.hazari.rules import HazariRules
from engine.hazari.splits import out_of_order
from engine.shuffle import Shuffle

GAME = Hazari()
START = GAME.start(HazariRules(), Shuffle("arranging", "salt"))
OPENING = GAME.view(START, 0).split
UPSIDE_DOWN = OPENING[3:6] + OPENING[:3] + OPENING[6:]


def click(state, *actions, seat=0):
    for action in actions:
        state = GAME.apply(state, seat, GAME.move_for(GAME.view(state, seat), action))
    return state


def seen(*actions):
    return GAME.view(click(START, *actions), 0)


def refusal(state, action):
    with pytest.raises(IllegalMove) as caught:
        click(state, action)
    return caught.value.code


def all_up(state):
    for seat in range(4):
        state = click(state, "up", seat=seat)
    return state


def test_two_picks_swap_and_the_other_cards_stay_put():
    first, last = OPENING[0], OPENING[12]
    assert seen(f"pick:{first}").picked == first
    view = seen(f"pick:{first}", f"pick:{last}")
    assert (view.split, view.picked) == ((last, *OPENING[1:12], first), None)


@pytest.mark.parametrize("action", [f"pick:{OPENING[0]}", split_move(OPENING), "fix"])
def test_what_changes_no_group_drops_the_pick_and_leaves_nothing_to_undo(action):
    view = seen(f"pick:{OPENING[0]}", action)
    assert (view.split, view.picked, view.can_undo) == (OPENING, None, False)


def test_undo_goes_back_a_change_at_a_time_as_far_as_its_limit():
    assert seen(split_move(UPSIDE_DOWN), "fix", "undo").split == UPSIDE_DOWN
    assert seen(split_move(UPSIDE_DOWN), "fix", "undo", "undo").split == OPENING
    state = click(START, *[split_move(UPSIDE_DOWN), "fix"] * UNDO_DEPTH)
    assert refusal(click(state, *["undo"] * UNDO_DEPTH), "undo") == "no-such-move"


def test_an_out_of_order_split_can_be_held_but_not_called():
    state = click(START, split_move(UPSIDE_DOWN))
    assert out_of_order(GAME.view(state, 0).split) == (1, 0)
    assert refusal(state, "up") == "out-of-order"
    with pytest.raises(IllegalMove, match="out-of-order"):
        GAME.apply(START, 0, up_move(UPSIDE_DOWN))
    assert GAME.view(click(state, "fix", "up"), 0).is_up


def test_only_the_seats_own_cards_are_taken():
    theirs = GAME.view(START, 1).split
    for action in (f"pick:{theirs[0]}", split_move(theirs), split_move(OPENING[:1] * 13)):
        assert refusal(START, action) == "card-not-held"


def test_up_can_be_taken_back_until_the_last_seat_calls_it():
    assert not GAME.progress(click(START, split_move(UPSIDE_DOWN))).underway
    up = click(START, "up")
    assert GAME.progress(up).waiting == (1, 2, 3)
    assert refusal(up, f"pick:{OPENING[0]}") == "already-up"
    down = GAME.progress(click(up, "down"))
    assert (down.waiting, down.underway) == ((0, 1, 2, 3), True)
    assert down.steps == GAME.progress(START).steps
    assert refusal(all_up(START), "down") == "all-up"


def test_the_clock_keeps_a_legal_split_and_fixes_another():
    chosen = GAME.view(START, 0).menu[-1]
    assert chosen != OPENING
    assert GAME.cover(seen(split_move(chosen)), Random(0)) == up_move(chosen)
    assert GAME.cover(seen(split_move(UPSIDE_DOWN)), Random(0)) == up_move(OPENING)


def test_the_hint_is_the_experts_split_and_can_be_taken():
    view = seen(split_move(UPSIDE_DOWN))
    assert up_move(seen(hint(view).action, "up").split) == GAME.choose(view, "expert", Random(0))


def test_hint_and_review_agree_with_the_expert_through_whole_matches():
    reasons = set()
    for seed in range(25):
        state = GAME.start(HazariRules(target=500), Shuffle(f"match {seed}", "salt"))
        while (progress := GAME.progress(state)).winner is None:
            if progress.automatic:
                state = GAME.apply(state, *progress.automatic[:2])
                continue
            view = GAME.view(state, seat := progress.waiting[0])
            move = GAME.choose(view, "normal" if seat else "expert", Random(0))
            if not seat:
                reasons.add((advice := hint(view)).reason)
                assert up_move(GAME.view(GAME.apply(state, 0, advice.action), 0).split) == move
                best = GAME.choose(view, "expert", Random(1))
                assert GAME.price(view, move, best, Random(0)).cost == 0
            state = GAME.apply(state, seat, move)
    assert reasons == {"most-points", "to-win"}


def test_applying_moves_never_works_out_an_opening_split():
    opening_split.cache_clear()
    state = GAME.start(HazariRules(), Shuffle("arranging", "salt"))
    for move in (f"pick:{OPENING[0]}", split_move(UPSIDE_DOWN), "undo", up_move(OPENING)):
        state = GAME.apply(state, 0, move)
    assert opening_split.cache_info().misses == 0


def test_four_reveals_score_the_deal_and_the_next_one_keeps_its_sheet():
    state = all_up(START)
    for thrown in range(4):
        progress = GAME.progress(state)
        assert (progress.automatic.move, progress.score) == ("reveal", (0, 0, 0, 0))
        assert len(GAME.view(state, None).deal.rounds) == thrown
        state = GAME.apply(state, None, "reveal")
    deal = GAME.view(state, None).deal
    leaders = [thrown.leader for thrown in deal.rounds]
    assert leaders == [(deal.dealer + 1) % 4, *(thrown.taker for thrown in deal.rounds[:3])]
    assert sum(GAME.progress(state).score) == 360

    state = GAME.apply(state, None, GAME.progress(state).automatic.move)
    view = GAME.view(state, 0)
    assert (view.number, view.deal.dealer, view.score) == (2, (deal.dealer + 1) % 4, deal.points)
    assert view.sheets[-1].deal == deal
    assert GAME.progress(state).steps[0] != GAME.progress(START).steps[0]
