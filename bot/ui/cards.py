"""Cards as text, in the colours of a four-colour deck.

As emoji, spades and clubs vanish on the dark theme. So suit signs are kept as text, in code spans
and behind U+FE0E, and the colour comes from a dot or from the button.
"""

from collections.abc import Iterable

from bot.ui.components import Style
from engine.cards import Card

SUIT_ORDER = "SHCD"
_SIGNS = {"S": "♠\ufe0e", "H": "♥\ufe0e", "C": "♣\ufe0e", "D": "♦\ufe0e"}
_DOTS = {"S": "⚪", "H": "🔴", "C": "🟢", "D": "🔵"}
_STYLES = {"S": Style.GREY, "H": Style.RED, "C": Style.GREEN, "D": Style.BLUE}


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_label(card: Card) -> str:
    return rank_label(card[0]) + _SIGNS[card[1]]


def card_style(card: Card) -> Style:
    return _STYLES[card[1]]


def card_text(card: Card) -> str:
    return f"{_DOTS[card[1]]}**`{card_label(card)}`**"


def suit_text(suit: str, cards: Iterable[Card]) -> str:
    """One suit of a hand, on a line."""
    ranks = " ".join(rank_label(card[0]) for card in cards)
    return f"{_DOTS[suit]} `{_SIGNS[suit]}` **{ranks or '–'}**"
