"""What the match's finished deals, whose hands all have seen, tell of each player's habits."""

from engine.spades.players.search.bids import appraise, partner_bid_heard
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.learnt_policy import learnt_fit
from engine.spades.players.search.position import is_nil, replay
from engine.spades.players.search.records import PLAYS, Floats, Problem, Records, Sample, Weights
from engine.spades.players.search.rule_policy import rule_fit

_BIDS_ASSUMED = 2.0
"""Usual bids that everybody is taken to have made already."""
_DOUBT_A_SQUARED_TRICK = 13.0
"""What `bid_fit` needs for its curve to have a given variance."""
_SUREST = 25.0
"""The odds that earlier play can put on a style: a seat can change hands."""


@compiled
def recall(
    sample: Sample,
    problem: Problem,
    earlier: Records,
    history: Records,
    holdings: Floats,
    policy: Weights,
) -> None:
    """Move each seat's lean, doubt and style from the usual ones. `history` is only borrowed."""
    for seat in range(4):
        bids, lean, squares, odds = 0, 0.0, 0.0, 1.0
        for number in range(len(earlier) if seat != problem.seat else 0):
            deal = earlier[number]
            replay(history, deal)
            hand = _hand_of(history, deal, seat)
            for index in range(PLAYS):
                position, card = history[index], deal.plays[index]
                if position.turn == seat:
                    held = hand & position.unplayed
                    odds *= rule_fit(position, held, card) / learnt_fit(
                        position, held, policy, card
                    )
            if not (is_nil(deal.bids[seat]) or deal.unread >> seat & 1 or deal.exchanged):
                heard = partner_bid_heard(history[0], deal.dealer, seat)
                over = deal.bids[seat] - appraise(deal, holdings, hand, heard, 0.0)[0]
                bids, lean, squares = bids + 1, lean + over, squares + over * over
        weight = bids + _BIDS_ASSUMED
        problem.lean[seat] = lean / weight
        scatter = _DOUBT_A_SQUARED_TRICK * (squares - lean * lean / weight)
        sample.bid_doubt[seat] = (_BIDS_ASSUMED * sample.bid_doubt[seat] + scatter) / weight
        by_rule = sample.by_rule_at_first[seat] * min(max(odds, 1 / _SUREST), _SUREST)
        sample.by_rule_at_first[seat] = by_rule / (by_rule + (1 - sample.by_rule_at_first[seat]))


@compiled
def _hand_of(history: Records, deal: Problem, seat: int) -> int:
    hand = 0
    for index in range(PLAYS):
        hand |= (history[index].turn == seat) << deal.plays[index]
    return hand
