"""The rules of thumb behind an obvious card, for when nothing sets it against one other card."""

from typing import Literal, TypeAlias

from engine.cards import Card
from engine.spades.players.inference import Reading
from engine.spades.reasons import are_equals, has_enough, wants_tricks, worth

PlainRule: TypeAlias = Literal[
    "lead-top", "lead-low", "lead-to-lose", "lead-over-nil", "play-low", "lose-high", "win-low"
]


def plain_rule(r: Reading, card: Card) -> PlainRule | None:
    if r.deal.opening:
        return None
    suit = [each for each in r.legal if r.deck.suit[each] == r.deck.suit[card]]
    lowest = are_equals(r, card, suit[0])
    keeps_better = any(worth(r, each) > worth(r, card) for each in r.hand)
    ducking = r.clean_nil(r.seat) or has_enough(r, card)
    covering = r.clean_nil(r.partner) and not r.clean_nil(r.seat)
    if r.best is None:
        if covering:
            high = are_equals(r, card, suit[-1]) and r.higher_out(card) < r.lower_out(card)
            return "lead-over-nil" if high else None
        if not r.higher_out(card):
            return "lead-top" if wants_tricks(r) and not ducking and r.lower_out(card) else None
        if ducking:
            return "lead-to-lose" if lowest else None
        return "lead-low" if lowest and keeps_better else None
    if card in r.over:
        cheapest = are_equals(r, card, r.over[0]) and r.taker != r.partner
        return "win-low" if cheapest and wants_tricks(r) and not ducking else None
    if ducking and are_equals(r, card, [each for each in suit if each in r.under][-1]):
        return "lose-high"
    uncovered = covering and r.over and (r.taker == r.partner or r.partner in r.behind)
    return "play-low" if lowest and keeps_better and not (ducking or uncovered) else None
