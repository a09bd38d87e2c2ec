"""A beginner: counts high cards roughly, remembers nothing, and never thinks of bags."""

from random import Random

from engine.cards import Card
from engine.spades.players.inference import Reading
from engine.spades.rules import NIL, TRUMPS, Bid

_KING = 13


def bid(r: Reading, rng: Random) -> Bid:
    high_cards = sum(r.deck.rank[card] >= _KING for card in r.hand)
    guess = high_cards + len(r.held[TRUMPS]) // 3 + rng.choice((-1, 0, 0))
    numbers = r.open_numbers
    return min(numbers, key=lambda number: abs(number - guess)) if numbers else NIL


def card(r: Reading, rng: Random) -> Card:
    if r.clean_nil(r.seat):
        return r.under[-1] if r.under else r.legal[0]
    if r.led is None:
        return r.legal[-1] if r.clean_nil(r.partner) else rng.choice(r.legal)
    if r.over and (r.taker != r.partner or r.clean_nil(r.partner)):
        return r.over[-1]
    return (r.under or r.legal)[0]
