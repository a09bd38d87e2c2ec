"""Learn what each holding is worth, in tricks and for a nil, from deals played by rule."""

import numpy as np
from numpy.typing import NDArray

from engine.spades.players.search.bids import appraise, side_suit_kind
from engine.spades.players.search.holdings import TRUMP_KIND, WEIGHTS, describe, spread
from engine.spades.players.search.jit import entry
from engine.spades.players.search.masks import LANE, TRUMP_CARDS
from engine.spades.players.search.position import place_bid, play
from engine.spades.players.search.records import NIL_BID, NO_BID, Floats, Records
from engine.spades.players.search.rule_policy import rule_card
from engine.spades.players.search.training.self_play import deal_afresh, empty_table
from engine.spades.rules import SpadesRules

_SWEEPS = 25
_SHRINKAGE = 8.0


def learn_holdings(rng: np.random.Generator, deals: int, rules: SpadesRules) -> Floats:
    weights = np.zeros((WEIGHTS, 2), np.float32)
    # Players who have made their bids stop taking tricks, so the first values need a second look.
    for column in (0, 0, 1):
        results = np.zeros((deals, 3), np.int64)
        _play_deals(*empty_table(rng, rules), spread(weights), column == 1, results)
        hands, kinds, tricks = results.T
        rows = describe(np.full(deals, TRUMP_KIND), hands & TRUMP_CARDS)
        for lane in range(LANE, 4 * LANE, LANE):
            rows += describe(kinds, (hands >> lane) & TRUMP_CARDS)
        weights[:, column] = _fit(rows, tricks, nil=column == 1)
    return weights


@entry
def _play_deals(
    problems: Records,
    samples: Records,
    positions: Records,
    holdings: Floats,
    nil: bool,
    results: NDArray[np.int64],
) -> None:
    position = positions[0]
    for index in range(len(results)):
        deal_afresh(position, problems[0], samples[0])
        watched = index & 3
        for seat in range(4):
            tricks, _ = appraise(problems[0], holdings, position.hands[seat], NO_BID, 0.0)
            bid = int(tricks + 1) if holdings[TRUMP_KIND, 1, 0] else 4
            place_bid(position, seat, NIL_BID if nil and seat == watched else bid)
        results[index, 0] = position.hands[watched]
        results[index, 1] = side_suit_kind(position.hands[watched])
        while position.tricks_left:
            play(position, rule_card(position, position.hands[position.turn]))
        results[index, 2] = position.tricks[watched]


def _fit(rows: list[NDArray[np.int64]], tricks: NDArray[np.int64], *, nil: bool) -> Floats:
    """Ridge regression, logistic for nils, by a Newton step on one group of weights at a time."""
    weights = np.zeros(WEIGHTS)
    sums = np.zeros(len(tricks))
    per_suit = len(rows) // 4
    groups = [[row] for row in rows[:per_suit]]
    groups += [rows[per_suit + place :: per_suit] for place in range(per_suit)]
    for group in groups * _SWEEPS:
        chance = 1 / (1 + np.exp(-sums))
        error = (tricks == 0) - chance if nil else tricks - sums
        curve = chance * (1 - chance) if nil else np.ones(len(tricks))
        slope = np.sum([np.bincount(row, error, WEIGHTS) for row in group], axis=0)
        bend = np.sum([np.bincount(row, curve, WEIGHTS) for row in group], axis=0)
        shrinkage = _SHRINKAGE / 8 if nil else _SHRINKAGE
        step = (bend > 0) * (slope - shrinkage * weights) / (len(group) * bend + shrinkage)
        step = step.clip(-1, 1)
        weights += step
        sums += np.sum([step[row] for row in group], axis=0)
    return weights.astype(np.float32)
