"""A beginner: counts high cards roughly, remembers nothing, and never thinks of bags."""

from random import Random

from engine.cards import Card
from engine.spades.players.inference import Reading
from engine.spades.rules import NIL, TRUMPS, Bid


def bid(r: Reading, rng: Random) -> Bid:
    high_cards = sum(_places_from_the_top(r, card) < 2 for card in r.hand)
    guess = high_cards + (len(r.held[TRUMPS]) - r.extra_trumps // 2) // 3 + rng.choice((-1, 0, 0))
    numbers = r.open_numbers
    if not numbers:
        return NIL
    # A beginner bids nil only to get out of a number that the rules force too high.
    too_high = numbers[0] > max(guess, 1) and guess <= 2
    holds_the_top_trump = r.deck.cards[-1] in r.hand
    if too_high and r.may_bid_nil and not holds_the_top_trump and high_cards <= 1:
        return NIL
    return min(numbers, key=lambda number: abs(number - guess))


def _places_from_the_top(r: Reading, card: Card) -> int:
    rank = r.deck.rank
    return r.higher_out(card) + sum(rank[own] > rank[card] for own in r.held[r.deck.suit[card]])


def card(r: Reading, rng: Random) -> Card:
    if r.clean_nil(r.seat):
        return r.under[-1] if r.under else r.legal[0]
    if r.led is None:
        return r.legal[-1] if r.clean_nil(r.partner) else rng.choice(r.legal)
    if r.over and (r.taker != r.partner or r.clean_nil(r.partner)):
        return r.over[-1]
    return (r.under or r.legal)[0]
