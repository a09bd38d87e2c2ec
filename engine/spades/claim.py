"""Whether a seat is sure of every remaining trick, judged from its own view alone."""

from collections import Counter

from engine.cards import Cards
from engine.game import SEATS
from engine.spades.deck import TRUMPS
from engine.spades.players.inference import shown_voids
from engine.spades.view import View


def takes_the_rest(view: View) -> bool:
    """However the unseen cards lie, and whatever anybody plays, the seat itself included."""
    deal, hand = view.deal, view.hand
    if not view.on_turn or hand is None or len(hand) < 2 or deal.bidding or deal.passing:
        return False
    deck, trick = deal.rules.deck, deal.trick
    seen = set(hand).union(trick.cards, *[done.cards for done in deal.done])
    unseen = tuple([card for card in deck.cards if card not in seen])
    # The deck is in order, so the last of each suit is its highest.
    highest = {deck.suit[card]: deck.rank[card] for card in unseen}
    if any(highest.get(deck.suit[card], 0) > deck.rank[card] for card in hand):
        return False
    if trick.cards and not all(
        deck.beats(card, trick.cards[trick.best]) for card in deal.legal_cards(hand)
    ):
        return False
    return not _could_be_trumped(view, hand, unseen)


def _could_be_trumped(view: View, hand: Cards, unseen: Cards) -> bool:
    deal, suit = view.deal, view.deal.rules.deck.suit
    plain = Counter(suit[card] for card in hand if suit[card] != TRUMPS)
    out = Counter(suit[card] for card in unseen)
    if not plain or not out[TRUMPS]:
        return False
    if deal.trick.cards:
        return True
    voids = shown_voids(deal)
    # A seat can trump a suit only if it holds enough other cards to run out of that one first.
    return any(
        sum(count for other, count in out.items() if other != led and other not in voids[seat])
        > len(hand) - leads
        for seat in SEATS
        if seat != view.seat and TRUMPS not in voids[seat]
        for led, leads in plain.items()
    )
