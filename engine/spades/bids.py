"""Which bids the rules leave a seat, blind nil aside."""

from engine.cards import Cards
from engine.errors import IllegalMove
from engine.spades.rules import LEAST_CONTRACT, NIL, TRICKS, Bid, SpadesRules

_RULE_OF_BIDDING = {
    "mirror": "in Mirror the bid is the number of spades held, and none is nil",
    "whiz": "in Whiz the bid is the number of spades held, or nil",
    "suicide": "in Suicide one partner bids nil, and the other 4 to 13",
    "free": "the partners' bids must add up to between 4 and 13",
}


def open_bids(rules: SpadesRules, partner_bid: Bid | None, hand: Cards | None) -> tuple[Bid, ...]:
    """Nil if it is open, then the numbers upward; never none. No `hand` stands for any hand."""
    if rules.bids_count_spades:
        if hand is None:
            return (NIL, *range(1, TRICKS + 1))
        if not (spades := rules.deck.trumps_in(hand)):
            return (NIL,)
        return (spades,) if rules.bidding == "mirror" else (NIL, spades)

    promised = partner_bid if isinstance(partner_bid, int) else 0
    if not rules.has_nils:
        closes = rules.solo or partner_bid is not None
        least = max(rules.least_contract - promised, 0) if closes else 0
        return tuple(range(least, TRICKS - promised + 1))
    if rules.bidding == "suicide":
        if promised:
            return (NIL,)
        numbers = range(LEAST_CONTRACT, TRICKS + 1)
        return (NIL, *numbers) if partner_bid is None else tuple(numbers)
    if rules.minimum_contract and partner_bid is not None and promised < LEAST_CONTRACT:
        return tuple(range(LEAST_CONTRACT - promised, TRICKS - promised + 1))
    return (NIL, *range(1, TRICKS - promised + 1))


def bid_refusal(rules: SpadesRules, seat: int, bid: Bid, partner_bid: Bid | None) -> IllegalMove:
    """Why a bid that is not open is refused."""
    if not rules.has_nils:
        code = "bid-against-rule"
        why = f"there is no nil, and a side's contract is {rules.least_contract} to 13"
    elif rules.bidding != "free" or (rules.minimum_contract and partner_bid is not None):
        code, why = "bid-against-rule", _RULE_OF_BIDDING[rules.bidding]
    else:
        code = "bid-out-of-range"
        why = "a bid is nil or 1 to 13, and a team's contract cannot exceed 13"
    return IllegalMove(code, f"Seat {seat} cannot bid {bid}: {why}.")
