"""Turn a seat's view into the search's numbers, and its answers back into moves."""

from collections.abc import Iterable
from functools import cache

from engine.cards import SUITS, Card, Cards
from engine.spades.deal import Deal
from engine.spades.moves import LOOK, bid_move, play_move
from engine.spades.players.search.masks import LANE
from engine.spades.players.search.records import (
    BLIND_BID,
    NIL_BID,
    NO_BID,
    PLAYS,
    USUAL_BID,
    Problem,
)
from engine.spades.rules import BLIND_NIL, NIL, TRICKS, TRUMPS, Bid, Deck

BID_CODES: dict[Bid | None, int] = {None: NO_BID, NIL: NIL_BID, BLIND_NIL: BLIND_BID}
BID_CODES |= {number: number for number in range(1, TRICKS + 1)}
_BID_MOVES = {code: bid_move(bid) for bid, code in BID_CODES.items() if bid} | {USUAL_BID: LOOK}
_FAR = 5000
"""More points than any deal can bridge."""


class Numbering:
    """The bit that stands for each card of a deck."""

    def __init__(self, deck: Deck) -> None:
        self.number: dict[Card, int] = {}
        for lane, suit in enumerate(TRUMPS + SUITS.replace(TRUMPS, "")):
            cards = [card for card in reversed(deck.cards) if deck.suit[card] == suit]
            self.number |= {card: LANE * lane + place for place, card in enumerate(cards)}
        self.card = {number: card for card, number in self.number.items()}
        self.deck = self.mask(deck.cards)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum([1 << self.number[card] for card in cards])


numbering = cache(Numbering)


def encode(deal: Deal, seat: int, hand: Cards | None, moves: Iterable[str]) -> Problem:
    rules, cards = deal.rules, numbering(deal.rules.deck)
    plays = [cards.number[card] for trick in (*deal.done, deal.trick) for card in trick.cards]
    codes = _codes(rules.deck)
    no_side = [0] * (4 - len(deal.score))
    # Only distances matter, so scores of any size are measured from the seat's own.
    own = deal.score[rules.sides[seat]]

    def distance(score: int) -> int:
        return max(-_FAR, min(score - own, _FAR))

    return Problem(
        deck=cards.deck,
        side_of=rules.sides,
        sides=len(deal.score),
        target=distance(rules.target),
        floor=-2 * _FAR if rules.floor is None else distance(rules.floor),
        bag_limit=rules.bag_limit,
        bag_penalty=rules.bag_penalty,
        nil_value=rules.nil_value(NIL),
        blind_value=rules.nil_value(BLIND_NIL),
        score=[*map(distance, deal.score), *no_side],
        bags=[*deal.bags, *no_side],
        dealer=deal.dealer,
        bids=[BID_CODES[bid] for bid in deal.bids],
        plays=plays + [0] * (PLAYS - len(plays)),
        played=len(plays),
        seat=seat,
        hand=cards.mask(hand or ()),
        options=sum([1 << codes[move] for move in moves]),
    )


def decode(deal: Deal, code: int) -> str:
    return _BID_MOVES[code] if deal.bidding else play_move(numbering(deal.rules.deck).card[code])


@cache
def _codes(deck: Deck) -> dict[str, int]:
    plays = {play_move(card): number for card, number in numbering(deck).number.items()}
    return plays | {move: code for code, move in _BID_MOVES.items()}
