"""What a hand is likely to bid, for the seats that the search has to imagine."""

from engine.spades.players.search.holdings import TRUMP_KIND
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.masks import LANE, TRUMP_CARDS
from engine.spades.players.search.position import NOBODY, is_nil, partner_of
from engine.spades.players.search.records import BLIND_BID, NIL_BID, NO_BID, Floats, Position

_CAUTION = 0.4
"""How far below its expected tricks a hand is bid."""
_NIL_CAUTION = 0.5
"""The log-odds of keeping it from which a nil is bid."""
_ODD_BID = 0.004
"""How well any bid fits any hand: people do bid oddly."""


@inlined
def side_suit_kind(hand: int) -> int:
    return min(max(count(hand & TRUMP_CARDS) - 1, 0), TRUMP_KIND - 1)


@compiled
def appraise(holdings: Floats, hand: int, partner_bid: int) -> tuple[float, float]:
    """The number that a hand is worth, and how much a nil appeals: above zero it is bid."""
    kind = side_suit_kind(hand)
    tricks = holdings[TRUMP_KIND, hand & TRUMP_CARDS, 0] - _CAUTION
    appeal = holdings[TRUMP_KIND, hand & TRUMP_CARDS, 1] - _NIL_CAUTION
    for lane in range(LANE, 4 * LANE, LANE):
        tricks += holdings[kind, (hand >> lane) & TRUMP_CARDS, 0]
        appeal += holdings[kind, (hand >> lane) & TRUMP_CARDS, 1]
    if is_nil(partner_bid):
        appeal -= 2.5
    elif partner_bid != NO_BID:
        appeal += 0.3 * (min(partner_bid, 7) - 3.5)
    return max(tricks, 1.0), appeal


@compiled
def partner_bid_heard(position: Position, dealer: int, seat: int) -> int:
    partner = partner_of(position, seat)
    if partner == NOBODY or (seat - dealer - 1) & 3 < 2:
        return NO_BID
    return position.bids[partner]


@compiled
def usual_bid(position: Position, holdings: Floats, dealer: int, seat: int) -> int:
    heard = partner_bid_heard(position, dealer, seat)
    tricks, appeal = appraise(holdings, position.hands[seat], heard)
    room = 13 - position.short[position.side_of[seat]]
    return NIL_BID if appeal > 0 else min(int(tricks + 0.5), room)


@compiled
def bid_fit(holdings: Floats, hand: int, bid: int, partner_bid: int) -> float:
    """In proportion to the chance that somebody with this hand makes this bid."""
    if bid in (NO_BID, BLIND_BID):
        return 1.0
    tricks, appeal = appraise(holdings, hand, partner_bid)
    odds = max(1 + appeal / 5, 0.0) ** 8
    nil_chance = odds / (1 + odds)
    if bid == NIL_BID:
        return nil_chance + _ODD_BID / 2
    return (1 - 0.8 * nil_chance) / (1 + (bid - tricks) ** 2 / 6) ** 8 + _ODD_BID
