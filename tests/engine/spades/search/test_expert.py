"""The expert as a player: legal, blind to hidden cards, repeatable, and stronger than `normal`."""

from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from random import Random

import pytest

from engine.game import SEATS
from engine.spades import players
from engine.spades.moves import LOOK
from engine.spades.players.search.race import race
from engine.spades.rules import PRESETS, SpadesRules
from engine.spades.view import View, actions
from tests.engine.spades.search.tables import (
    CLASSIC,
    at_random,
    dealt,
    normal,
    on_turn,
    person,
    random_deal,
    states_of,
)


def expert(view, rng, effort=0.01):
    return players.choose(view, "expert", rng, effort)


def test_every_move_is_legal_under_any_rules_after_any_play():
    for seed in range(50):
        for state in random_deal(seed, person if seed % 2 else at_random)[:-1]:
            view = on_turn(state)
            assert expert(view, Random(seed)) in actions(view)


def test_the_baseline_plays_any_rules():
    for seed in range(12):
        for state in random_deal(seed)[:-1:4]:
            view = on_turn(state)
            assert players.baseline(view, Random(seed)) in actions(view)


def with_other_cards(state, rng):
    """The same table, with every card that the seat on turn cannot see dealt afresh."""
    seat = state.deal.turn
    hidden = [other for other in SEATS if other != seat or seat not in state.looked]
    cards = [card for other in hidden for card in state.hands[other]]
    rng.shuffle(cards)
    hands = tuple(
        tuple(cards.pop() for _ in hand) if other in hidden else hand
        for other, hand in enumerate(state.hands)
    )
    return state._replace(hands=hands, shuffle=None)


def test_changing_the_hidden_cards_never_changes_a_seeded_move():
    for seed in range(25):
        for state in random_deal(seed, person)[seed % 3 : -4 : 3]:
            other = with_other_cards(state, Random(seed))
            assert expert(on_turn(other), Random(seed)) == expert(on_turn(state), Random(seed))


def test_threads_get_the_same_seeded_moves():
    views = [on_turn(state) for state in random_deal(3, person)[:-1]]

    def move(view):
        return expert(view, Random(5), 0.1)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(move, views)) == list(map(move, views))


def test_warming_up_leaves_nothing_to_compile():
    players.warm_up()
    for seed in range(20):
        view = on_turn(random_deal(seed)[20])
        expert(view, Random(0))
        players.baseline(view, Random(0))
    assert len(race.signatures) == 1


@pytest.mark.parametrize("score", [(10**30, 0), (0, 10**30), (-(10**30), 0), (700, 700)])
def test_any_score_gets_a_sound_deal(score):
    rng = Random(1)
    bids = list(states_of(dealt(CLASSIC, rng, score), expert, rng))[-1].deal.bids
    assert sum(bid for bid in bids if isinstance(bid, int)) <= 20


def test_only_the_seat_on_turn_is_searched_for():
    state = random_deal(1)[20]
    seat = (state.deal.turn + 1) % 4
    with pytest.raises(ValueError, match="on turn"):
        expert(View(seat, state.hands[seat], state.deal), Random(0))


def face_down(score, bids=(None, None, None, None), rules=CLASSIC):
    deal = dealt(rules, Random(0), score, (0, 0)).deal
    return View(0, None, deal._replace(dealer=3 if bids[3] is None else 0, bids=bids))


@pytest.mark.parametrize("score", [(0, 0), (412, 180), (100, 200), (-150, -120), (380, 450)])
def test_no_blind_nil_while_plain_play_can_win(score):
    assert {expert(face_down(score), Random(seed), 0.2) for seed in range(10)} == {LOOK}


@pytest.mark.parametrize("blind_nil", ["on", "exchange"])
def test_a_blind_nil_when_nothing_else_can_win(blind_nil):
    view = face_down((280, 480), (None, 2, 6, 1), SpadesRules(blind_nil=blind_nil))
    assert expert(view, Random(0), 1.0) == "bid:blind"


@pytest.mark.parametrize("preset", sorted(set(PRESETS) - {"quick"}))
def test_the_least_effort_still_outscores_normal(preset):
    rules, lead = SpadesRules(**PRESETS[preset]), 0
    zeros = (0,) * len(set(rules.sides))
    for seed in range(40):
        for side in (0, 1):

            def player(view, rng, side=side):
                return (expert if rules.sides[view.seat] == side else normal)(view, rng)

            rng = Random(seed)
            *_, last = states_of(dealt(rules, rng, zeros, zeros), player, rng)
            score = last.sheets[0].score
            lead += score[side] - sum(score) / len(score)
    assert lead > 0


def test_the_baseline_is_frozen():
    """The expert's figures are measured against these very moves."""
    moves = []
    for seed in range(4):
        rng = Random(seed)
        *_, last = states_of(dealt(CLASSIC, rng), players.baseline, rng)
        moves.append((last.deal.bids, last.deal.plays))
    assert sha256(repr(moves).encode()).hexdigest()[:16] == "4b2b876796af4729"
