"""Advice for somebody's first deal: five plain rules, each short enough to read at every trick."""

from engine.cards import Card
from engine.game import Hint
from engine.spades.moves import play_move
from engine.spades.players.inference import Reading
from engine.spades.view import View


def plain_hint(view: View) -> Hint:
    """A card for the seat on turn. The reason's words are `spades-thumb-REASON`."""
    card, reason = _choice(Reading(view.deal, view.seat or 0, view.hand or ()))
    return Hint(play_move(card), reason)


def _choice(r: Reading) -> tuple[Card, str]:
    legal = sorted(r.legal, key=lambda card: (r.is_trump(card), r.deck.rank[card]))
    tops = [card for card in legal if _is_top(r, card)]
    if r.best is None:
        return (tops[0], "top") if tops else (legal[0], "lead")
    over = [card for card in legal if card in r.over]
    sure = [card for card in tops if card in over and r.deck.suit[card] == r.led]
    last = len(r.deal.trick.cards) == 3
    if r.taker == r.partner and (last or not sure or not r.higher_out(r.best)):
        return legal[0], "partner"
    if sure and not last:
        return sure[0], "top"
    return (over[0], "beats") if over else (legal[0], "lost")


def _is_top(r: Reading, card: Card) -> bool:
    return not r.higher_out(card) and card == r.held[r.deck.suit[card]][-1]
