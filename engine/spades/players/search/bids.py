"""What a hand is likely to bid, for the seats that the search has to imagine."""

from engine.spades.players.search.holdings import TRUMP_KIND
from engine.spades.players.search.intrinsics import count, first_bit, last_bit
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.masks import LANE, TRUMP_CARDS
from engine.spades.players.search.position import NOBODY, is_nil, partner_of
from engine.spades.players.search.records import (
    BLIND_BID,
    NIL_BID,
    NO_BID,
    Floats,
    Position,
    Problem,
    Sample,
)

_CAUTION = 0.4
"""How far below its expected tricks a hand is bid."""
_NIL_CAUTION = 0.5
"""The log-odds of keeping it from which a nil is bid."""
_APPEAL_OF_ESCAPE = 0.8
"""What a nil gains for each trick by which the rules would force a number too high."""
_CERTAIN = 50.0
_ODD_BID = 0.004
"""How well any bid fits any hand: people do bid oddly."""


@inlined
def side_suit_kind(hand: int) -> int:
    return min(max(count(hand & TRUMP_CARDS) - 1, 0), TRUMP_KIND - 1)


@inlined
def hand_values(holdings: Floats, hand: int) -> tuple[float, float]:
    """The tricks that a hand should take, and its log-odds of keeping a nil."""
    tricks, safety, kind = 0.0, 0.0, TRUMP_KIND
    for lane in range(0, 4 * LANE, LANE):
        tricks += holdings[kind, (hand >> lane) & TRUMP_CARDS, 0]
        safety += holdings[kind, (hand >> lane) & TRUMP_CARDS, 1]
        kind = side_suit_kind(hand)
    return tricks, safety


@compiled
def appraise(
    problem: Problem, holdings: Floats, hand: int, heard: int, lean: float
) -> tuple[float, float]:
    """The open number that a hand is worth, and how much a nil appeals: above zero it is bid."""
    open_bids = problem.open_bids[heard][min(count(hand & TRUMP_CARDS), 13)]
    numbers = open_bids & ~(1 << NIL_BID)
    if not numbers:
        return 1.0, _CERTAIN
    tricks, safety = hand_values(holdings, hand)
    tricks = max(tricks - _CAUTION + lean, 0.0 if numbers & 1 else 1.0)
    number = min(max(tricks, float(first_bit(numbers))), float(last_bit(numbers)))
    if numbers == open_bids:
        return number, -_CERTAIN
    appeal = safety - _NIL_CAUTION + problem.nil_bias
    appeal += _APPEAL_OF_ESCAPE * max(number - tricks, 0.0)
    if is_nil(heard):
        appeal -= 2.5
    elif heard != NO_BID:
        appeal += 0.3 * (min(heard, 7) - 3.5)
    return number, appeal


@compiled
def partner_bid_heard(position: Position, dealer: int, seat: int) -> int:
    partner = partner_of(position, seat)
    if partner == NOBODY or (seat - dealer - 1) & 3 < 2:
        return NO_BID
    return position.bids[partner]


@compiled
def usual_bid(position: Position, problem: Problem, holdings: Floats, seat: int) -> int:
    heard = partner_bid_heard(position, problem.dealer, seat)
    number, appeal = appraise(problem, holdings, position.hands[seat], heard, problem.lean[seat])
    return NIL_BID if appeal > 0 else int(number + 0.5)


@compiled
def bid_fit(sample: Sample, problem: Problem, holdings: Floats, seat: int, hand: int) -> float:
    """In proportion to the chance that the seat, with this hand, makes the bid that it did."""
    bid = problem.bids[seat]
    if (bid == NO_BID) | ((bid == BLIND_BID) & (not problem.exchanged)):
        return 1.0
    number, appeal = appraise(problem, holdings, hand, sample.heard[seat], problem.lean[seat])
    if bid == BLIND_BID:
        # It has been rid of its two worst cards.
        return 1 / (1 + min(appeal, 0.0) ** 2)
    odds = max(1 + appeal / sample.nil_doubt, 0.0) ** 8
    nil_chance = odds / (1 + odds)
    if bid == NIL_BID:
        return nil_chance + _ODD_BID / 2
    return (1 - 0.8 * nil_chance) / (
        1 + (bid - number) ** 2 / sample.bid_doubt[seat]
    ) ** 8 + _ODD_BID
