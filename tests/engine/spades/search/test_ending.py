"""The exact play of the last tricks, against plain minimax over the engine's own moves."""

from random import Random

import numpy as np
import pytest
from numba import njit

from engine.spades.players.search import decide
from engine.spades.players.search.encoding import encode, numbering
from engine.spades.players.search.ending import solve
from engine.spades.players.search.playout import play_out
from engine.spades.players.search.position import replay
from engine.spades.players.search.race import POSITIONS
from engine.spades.players.search.records import PLAYS, POSITION, PROBLEM, SOLVED_TRICKS, TALLY
from engine.spades.players.search.settings import EXPERT
from engine.spades.players.search.tables import SHIPPED
from engine.spades.rules import SpadesRules
from engine.spades.state import apply
from engine.spades.view import actions, view_of
from tests.engine.spades.search.tables import (
    CLASSIC,
    at_random,
    dealt,
    normal,
    on_turn,
    random_deal,
    states_of,
)

NOBODY, EVERYBODY = 0, 0b1111
PLAYED_OUT = EXPERT._replace(style=EXPERT.style._replace(solves_endings=False))


@njit(_nrt=False)
def compiled_value(problems, hands, history, tallies, policy, odds, by_rule, leaving):
    replay(history, problems[0])
    history[PLAYS] = history[problems[0].played]
    for seat in range(4):
        history[PLAYS].hands[seat] = hands[seat]
    play_out(history[PLAYS], policy, by_rule, leaving)
    return solve(history, tallies[0], problems[0], odds, by_rule)


def value(state, seat, by_rule=NOBODY, leaving=SOLVED_TRICKS):
    rules = state.deal.rules
    return compiled_value(
        np.array([encode(view_of(state, seat), ())], PROBLEM),
        np.array([numbering(rules.deck).mask(hand) for hand in state.hands]),
        np.zeros(POSITIONS, POSITION),
        np.zeros(1, TALLY),
        SHIPPED.policy(rules),
        SHIPPED.odds(rules),
        by_rule,
        leaving,
    )


def minimax(state, seat):
    turn, sides = state.deal.turn, state.deal.rules.sides
    if turn is None:
        return value(state, seat)
    best = max if sides[turn] == sides[seat] else min
    return best(minimax(apply(state, turn, move), seat) for move in actions(on_turn(state)))


@pytest.fixture(scope="module")
def endings():
    deals = [random_deal(seed, normal if seed % 2 else at_random) for seed in range(60)]
    late = [states[-1 - 4 * SOLVED_TRICKS + n % 3] for n, states in enumerate(deals)]
    return [state for state in late if not state.deal.rules.solo]


def test_an_ending_is_worth_what_best_play_by_both_sides_gives(endings):
    for number, state in enumerate(endings):
        assert value(state, number % 4) == pytest.approx(minimax(state, number % 4))


def test_seats_that_play_by_rule_keep_to_it(endings):
    ours, theirs = 0b0101, 0b1010
    gains = []
    for state in endings:
        by_rule = value(state, 0, EVERYBODY, leaving=0)
        assert value(state, 0, EVERYBODY) == by_rule
        assert value(state, 0, ours) <= by_rule <= value(state, 0, theirs)
        gains.append(value(state, 0, theirs) - by_rule)
    assert any(gains)


@pytest.mark.parametrize(
    ("rules", "tricks_left", "effort", "solved"),
    [
        (CLASSIC, 4, 0.1, True),
        (CLASSIC, 4, 0.09, False),
        (CLASSIC, 5, 0.5, False),
        (SpadesRules(solo=True), 4, 0.5, False),
    ],
)
def test_only_two_sides_endings_are_solved_and_not_under_load(rules, tricks_left, effort, solved):
    def totals(view, setting):
        return decide.weigh(view, actions(view), setting, Random(0), effort)[1]["total"].tolist()

    deals = [list(states_of(dealt(rules, rng), normal, rng)) for rng in map(Random, range(6))]
    views = [on_turn(states[-1 - 4 * tricks_left]) for states in deals]
    assert any(totals(view, EXPERT) != totals(view, PLAYED_OUT) for view in views) == solved
