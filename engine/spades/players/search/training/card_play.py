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
    suit_rows,
    table_rows,
)
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, entry, inlined
from engine.spades.players.search.learnt_policy import choices, liking, survey, survey_suit
from engine.spades.players.search.masks import highest
from engine.spades.players.search.outcome import settle
from engine.spades.players.search.playout import play_out
from engine.spades.players.search.position import place_bid, play
from engine.spades.players.search.records import (
    NIL_BID,
    POLICY_STEP,
    WIDTH,
    Floats,
    Position,
    Problem,
    Records,
    Sample,
    Weights,
)
from engine.spades.players.search.rule_policy import rule_card
from engine.spades.players.search.tables import Tables, aligned
from engine.spades.players.search.training.self_play import deal_afresh, empty_table
from engine.spades.rules import PRESETS, SpadesRules

_CLUB = SpadesRules.model_validate(PRESETS["club"])
VARIANTS = {
    "pairs": (
        *[SpadesRules()] * 12,
        *[SpadesRules(pack="jjdd")] * 2,
        SpadesRules(bidding="mirror"),
        SpadesRules(bidding="suicide"),
        SpadesRules(bags="off"),
    ),
    "club": (*[_CLUB] * 3, _CLUB.model_copy(update={"pack": "standard"})),
    "solo": (*[SpadesRules(solo=True)] * 7, SpadesRules(solo=True, bidding="whiz", bags="off")),
}
"""The rules that each policy practises under, in turn."""

_DEALS_A_STEP = 300
_POINTS_A_BAG = 8
_NEGLIGIBLE = 0.005
"""A push too small to be worth its sums."""
_SETTLED = 0.99
"""A card this likely leaves too little gradient to pay for the playouts."""
_AFRESH, _RESUMED = (0.01, 2.5), (0.005, 1.2)
"""The first rate of learning, and the first heat: the points that are given up for variety."""
_LAST_HEAT = 0.5
_RARE = 0.05
"""A card less likely than this is played out only some of the time."""
_CHANCE, _TRIED, _RESULT, _HIDDEN, _SHARED, _TABLE_GRADIENT = _SCRATCH_ROWS = range(6)


def learn_policy(
    rng: np.random.Generator,
    deals: int,
    tables: Tables,
    variants: Sequence[SpadesRules],
    start: Weights | None = None,
) -> Weights:
    """From `start`, or else from nothing."""
    exact = rng.normal(0, 0.06, (BANKS * BANK_ROWS, WIDTH)).astype(np.float32)
    exact[OUTPUT_ROW::BANK_ROWS] = np.resize([0.3, -0.3], WIDTH)
    if start is not None:
        exact[:] = start * POLICY_STEP
    policy = aligned(np.round(exact / POLICY_STEP).astype(np.int8))
    gradient, mean, square = (np.zeros_like(exact) for _ in range(3))
    scratch = np.zeros((len(_SCRATCH_ROWS), WIDTH), np.float32)
    steps = max(deals // _DEALS_A_STEP, 1)
    first_rate, first_heat = _AFRESH if start is None else _RESUMED
    for step in range(steps):
        remaining = 1 - step / steps
        heat = _LAST_HEAT + (first_heat - _LAST_HEAT) * remaining**3
        rules = variants[step % len(variants)]
        _practise(*empty_table(rng, rules), tables.holdings(rules), policy, heat, scratch, gradient)
        rate = first_rate * remaining * (1 - 0.998 ** (step + 1)) ** 0.5
        _adam(policy.ravel(), exact.ravel(), gradient.ravel(), mean.ravel(), square.ravel(), rate)
    return policy


@entry
def _adam(
    policy: Weights, exact: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float
) -> None:
    """Spend the gradient on the exact weights, and round those into the policy."""
    limit = 127 * POLICY_STEP
    for index in range(len(exact)):
        # The tiny terms keep unused weights clear of subnormal numbers, which are slow.
        mean[index] = 0.9 * mean[index] + 0.1 * gradient[index] + 1e-20
        square[index] = 0.998 * square[index] + 0.002 * gradient[index] ** 2 + 1e-20
        step = mean[index] / (np.sqrt(square[index]) + 1) - 0.002 * exact[index]
        exact[index] = min(max(exact[index] + rate * step, -limit), limit)
        policy[index] = np.int32(np.rint(exact[index] * (1 / POLICY_STEP)))
        gradient[index] = 0


@entry
def _practise(
    problems: Records,
    samples: Records,
    positions: Records,
    holdings: Floats,
    policy: Weights,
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
        by_rule = 0b1010 * (random_below(sample, 4) == 0)
        by_rule |= 0b0100 * (random_below(sample, 5) == 0)
        deal_afresh(position, problem, sample)
        _bid_loosely(position, problem, sample, holdings)
        while position.tricks_left:
            hand = position.hands[position.turn]
            if by_rule >> position.turn & 1:
                play(position, rule_card(position, hand))
                continue
            cards = choices(position, hand)
            if count(cards) > 1 and _weigh(position, policy, cards, scratch) < _SETTLED:
                _try_each(positions, problem, sample, policy, by_rule, cards, scratch)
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
        elif luck > 0.9 and bid <= 2 and not problem.team_bidding:
            bid = NIL_BID
        place_bid(position, seat, bid)


@compiled
def _weigh(position: Position, policy: Weights, cards: int, scratch: Floats) -> float:
    """Note each card's chance under the policy, and return the greatest."""
    hand = position.hands[position.turn]
    surveyed, size, total, greatest = survey(position, hand, policy), count(cards), 0.0, 0.0
    for index in range(size):
        in_suit = survey_suit(position, hand, policy, surveyed, highest(cards))
        merit = liking(position, hand, policy, in_suit, highest(cards))
        cards &= cards - 1
        weight = exp(min(max(merit, -40.0), 40.0))
        scratch[_CHANCE, index] = weight
        total, greatest = total + weight, max(greatest, weight)
    for index in range(size):
        scratch[_CHANCE, index] /= total
    return greatest / total


@compiled
def _try_each(
    positions: Records,
    problem: Problem,
    sample: Sample,
    policy: Weights,
    by_rule: int,
    cards: int,
    scratch: Floats,
) -> None:
    """Note what each card gains on the likeliest. A rare one is tried rarely, and counts more."""
    favourite, size = 0, count(cards)
    for index in range(size):
        favourite = index if scratch[_CHANCE, index] > scratch[_CHANCE, favourite] else favourite
    for index in range(size):
        tried = random_fraction(sample) * _RARE < scratch[_CHANCE, index]
        scratch[_TRIED, index], scratch[_RESULT, index] = tried, 0
        if tried:
            positions[1] = positions[0]
            play(positions[1], highest(cards))
            play_out(positions[1], policy, by_rule)
            scratch[_RESULT, index] = _lead(positions[1], problem, positions[0].turn)
        cards &= cards - 1
    par = scratch[_RESULT, favourite]
    for index in range(size):
        weight = scratch[_TRIED, index] * max(_RARE / (scratch[_CHANCE, index] + 1e-30), 1.0)
        scratch[_RESULT, index] = weight * (scratch[_RESULT, index] - par)


@compiled
def _lead(position: Position, problem: Problem, seat: int) -> float:
    lead = 0.0
    for scorer in range(problem.sides):
        score, bags = settle(position, problem, scorer)
        share = 1.0 if scorer == position.side_of[seat] else -1 / (problem.sides - 1)
        lead += share * (score - _POINTS_A_BAG * bags)
    return lead


@compiled
def _add_gradient(
    position: Position, policy: Weights, cards: int, heat: float, scratch: Floats, gradient: Floats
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
        own = suit_rows(position, hand, highest(cards)) + card_rows(position, hand, highest(cards))
        cards &= cards - 1
        push = np.float32(scratch[_CHANCE, index] * (scratch[_RESULT, index] - average))
        if abs(push) < _NEGLIGIBLE:
            continue
        hidden[:] = 0
        _add(hidden, shared)
        for row in own:
            _add(hidden, policy[bank + row])
        for unit in range(len(hidden)):
            active = push * np.float32(POLICY_STEP) * np.float32(hidden[unit] > 0)
            output_gradient[unit] += active * hidden[unit]
            hidden[unit] = active * output[unit]
        _add(table_gradient, hidden)
        for row in own:
            _add(gradient[bank + row], hidden)
    for row in table:
        _add(gradient[bank + row], table_gradient)


@inlined
def _add(total: Floats, more: Floats | Weights) -> None:
    for unit in range(len(total)):
        total[unit] += np.float32(more[unit])
