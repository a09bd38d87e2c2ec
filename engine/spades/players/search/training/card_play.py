"""Learn the playout policy by policy gradient.

At a decision in self-play every distinct card is played out on the true deal, and the network,
which saw one hand only, is moved toward the cards that scored best. In some deals other
seats play by rule of thumb, so that it learns to get on with players unlike itself.
"""

from collections.abc import Sequence
from math import exp, log

import numpy as np

from engine.spades.players.search.bids import usual_bid
from engine.spades.players.search.dealing import random_below, random_fraction
from engine.spades.players.search.features import (
    BANK_ROWS,
    BANKS,
    OUTPUT_ROW,
    bank_start,
    card_rows,
    table_rows,
)
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, entry
from engine.spades.players.search.learnt_policy import choices, liking, survey
from engine.spades.players.search.masks import highest
from engine.spades.players.search.outcome import settle
from engine.spades.players.search.playout import play_out
from engine.spades.players.search.position import place_bid, play
from engine.spades.players.search.records import (
    NIL_BID,
    WIDTH,
    Floats,
    Position,
    Problem,
    Records,
    Sample,
)
from engine.spades.players.search.rule_policy import rule_card
from engine.spades.players.search.tables import POLICY_STEP, Tables, aligned
from engine.spades.players.search.training.self_play import deal_afresh, empty_table
from engine.spades.rules import SpadesRules

PAIRS = (
    *[SpadesRules()] * 12,
    *[SpadesRules(pack="jjdd")] * 2,
    SpadesRules(bidding="mirror"),
    SpadesRules(bidding="suicide"),
    SpadesRules(bags="off"),
)
SOLO = (*[SpadesRules(solo=True)] * 7, SpadesRules(solo=True, bidding="whiz", bags="off"))
"""The rules that each policy practises under, in turn."""

_DEALS_A_STEP = 200
_RATE = 0.01
_POINTS_A_BAG = 8
_SETTLED = 0.997
"""A card this likely leaves too little gradient to pay for the playouts."""
_HEAT = (2.5, 0.5)
"""The points that the policy gives up for variety, at the start of training and at its end."""
_CHANCE, _RESULT, _HIDDEN, _SHARED, _TABLE_GRADIENT = _SCRATCH_ROWS = range(5)


def learn_policy(
    rng: np.random.Generator, deals: int, tables: Tables, variants: Sequence[SpadesRules]
) -> Floats:
    policy = aligned(rng.normal(0, 0.08, (BANKS * BANK_ROWS, WIDTH)).astype(np.float32))
    policy[OUTPUT_ROW::BANK_ROWS] = np.resize([0.3, -0.3], WIDTH)
    gradient, mean, square = (np.zeros_like(policy) for _ in range(3))
    scratch = np.zeros((len(_SCRATCH_ROWS), WIDTH), np.float32)
    steps = max(deals // _DEALS_A_STEP, 1)
    for step in range(steps):
        remaining = 1 - step / steps
        heat = _HEAT[1] + (_HEAT[0] - _HEAT[1]) * remaining**3
        gradient[:] = 0
        rules = variants[step % len(variants)]
        _practise(*empty_table(rng, rules), tables.holdings(rules), policy, heat, scratch, gradient)
        rate = _RATE * remaining * (1 - 0.998 ** (step + 1)) ** 0.5
        _adam(policy.ravel(), gradient.ravel(), mean.ravel(), square.ravel(), rate)
    return policy


@entry
def _adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    limit = 127 * POLICY_STEP
    for index in range(len(weights)):
        # The tiny terms keep unused weights clear of subnormal numbers, which are slow.
        mean[index] = 0.9 * mean[index] + 0.1 * gradient[index] + 1e-20
        square[index] = 0.998 * square[index] + 0.002 * gradient[index] ** 2 + 1e-20
        step = mean[index] / (np.sqrt(square[index]) + 1) - 0.002 * weights[index]
        weights[index] = min(max(weights[index] + rate * step, -limit), limit)


@entry
def _practise(
    problems: Records,
    samples: Records,
    positions: Records,
    holdings: Floats,
    policy: Floats,
    heat: float,
    scratch: Floats,
    gradient: Floats,
) -> None:
    problem, sample, position = problems[0], samples[0], positions[0]
    for _ in range(_DEALS_A_STEP):
        for side in range(problem.sides):
            problem.bags[side] = random_below(
                sample, problem.bag_limit if problem.bag_penalty else 1
            )
        by_rule = 0b1010 * random_below(sample, 2) | 0b0100 * (random_below(sample, 5) == 0)
        deal_afresh(position, problem, sample)
        _bid_loosely(position, problem, sample, holdings)
        while position.tricks_left:
            hand = position.hands[position.turn]
            if by_rule >> position.turn & 1:
                play(position, rule_card(position, hand))
                continue
            cards = choices(position, hand)
            if count(cards) > 1 and _weigh(position, policy, cards, scratch) < _SETTLED:
                _try_each(positions, problem, policy, by_rule, cards, scratch)
                _add_gradient(position, policy, cards, heat, scratch, gradient)
            luck, index = random_fraction(sample), 0
            while count(cards) > 1 and luck > scratch[_CHANCE, index]:
                luck -= scratch[_CHANCE, index]
                cards &= cards - 1
                index += 1
            play(position, highest(cards))


@compiled
def _bid_loosely(position: Position, problem: Problem, sample: Sample, holdings: Floats) -> None:
    """Mostly the usual bids, with enough odd ones for the policy to meet every kind of deal."""
    for seat in range(4):
        bid = usual_bid(position, problem, holdings, seat)
        luck = random_fraction(sample)
        if bid == NIL_BID:
            bid = 1 if luck < 0.12 else NIL_BID
        elif luck < 0.12:
            bid = min(bid + 1, 13)
        elif luck < 0.2 and bid > 1:
            bid -= 1
        elif luck > 0.9 and bid <= 2:
            bid = NIL_BID
        place_bid(position, seat, bid)


@compiled
def _weigh(position: Position, policy: Floats, cards: int, scratch: Floats) -> float:
    """Note each card's chance under the policy, and return the greatest."""
    hand = position.hands[position.turn]
    surveyed, size, total, greatest = survey(position, hand, policy), count(cards), 0.0, 0.0
    for index in range(size):
        merit = liking(position, hand, policy, surveyed, highest(cards))
        cards &= cards - 1
        weight = exp(min(max(merit, -40.0), 40.0))
        scratch[_CHANCE, index] = weight
        total, greatest = total + weight, max(greatest, weight)
    for index in range(size):
        scratch[_CHANCE, index] /= total
    return greatest / total


@compiled
def _try_each(
    positions: Records, problem: Problem, policy: Floats, by_rule: int, cards: int, scratch: Floats
) -> None:
    """Note the lead in points that each card ends with."""
    trial, side = positions[1], positions[0].side_of[positions[0].turn]
    for index in range(count(cards)):
        positions[1] = positions[0]
        play(trial, highest(cards))
        cards &= cards - 1
        play_out(trial, policy, by_rule)
        scratch[_RESULT, index] = 0
        for scorer in range(problem.sides):
            score, bags = settle(trial, problem, scorer)
            share = 1.0 if scorer == side else -1 / (problem.sides - 1)
            scratch[_RESULT, index] += share * (score - _POINTS_A_BAG * bags)


@compiled
def _add_gradient(
    position: Position, policy: Floats, cards: int, heat: float, scratch: Floats, gradient: Floats
) -> None:
    hand, size, average = position.hands[position.turn], count(cards), 0.0
    for index in range(size):
        scratch[_RESULT, index] -= heat * log(scratch[_CHANCE, index] + 1e-30)
        average += scratch[_CHANCE, index] * scratch[_RESULT, index]
    bank, table = bank_start(position, hand), table_rows(position, hand)
    shared, hidden = scratch[_SHARED], scratch[_HIDDEN]
    output, output_gradient = policy[bank + OUTPUT_ROW], gradient[bank + OUTPUT_ROW]
    shared[:] = 0
    for row in table:
        _add(shared, policy[bank + row])
    table_gradient = scratch[_TABLE_GRADIENT]
    table_gradient[:] = 0
    for index in range(size):
        own = card_rows(position, hand, highest(cards))
        cards &= cards - 1
        push = np.float32(scratch[_CHANCE, index] * (scratch[_RESULT, index] - average))
        hidden[:] = 0
        _add(hidden, shared)
        for row in own:
            _add(hidden, policy[bank + row])
        for unit in range(len(hidden)):
            active = push * np.float32(hidden[unit] > 0)
            output_gradient[unit] += active * hidden[unit]
            hidden[unit] = active * output[unit]
        _add(table_gradient, hidden)
        for row in own:
            _add(gradient[bank + row], hidden)
    for row in table:
        _add(gradient[bank + row], table_gradient)


@compiled
def _add(total: Floats, more: Floats) -> None:
    for unit in range(len(total)):
        total[unit] += more[unit]
