"""The blind nil exchange: the bidder sheds its dangers, and the partner sends back safe cards."""

from engine.cards import Card
from engine.game import Level
from engine.spades.moves import pass_move
from engine.spades.players.bidding import nil_risk
from engine.spades.players.inference import Reading
from engine.spades.rules import BLIND_NIL
from engine.spades.view import View


def move(view: View, level: Level) -> str:
    assert view.seat is not None
    assert view.hand is not None
    r = Reading(view.deal, view.seat, view.hand)
    if r.deal.bids[r.seat] != BLIND_NIL:
        return pass_move(_safest(r, view))
    if level == "easy":
        return pass_move(max(r.hand, key=lambda card: (r.deck.rank[card], r.is_trump(card))))
    return pass_move(max(r.hand, key=lambda card: (_relief(r, card), r.deck.rank[card])))


def _relief(r: Reading, card: Card) -> float:
    """How much less of a danger the card's suit is without it."""
    suit = r.held[r.deck.suit[card]]

    def danger(cards: list[Card]) -> float:
        return sum(nil_risk(r, held, place) for place, held in enumerate(cards))

    return danger(suit) - danger([held for held in suit if held != card])


def _safest(r: Reading, view: View) -> Card:
    """A low side card that the bidder did not want rid of, for choice in a suit that it feared."""
    feared = {r.deck.suit[card] for card in view.passed if card not in view.given}
    return min(
        r.hand,
        key=lambda card: (
            r.is_trump(card),
            card in view.passed,
            r.deck.rank[card] - (r.deck.suit[card] in feared),
            r.length(card),
        ),
    )
