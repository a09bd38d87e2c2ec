"""Cards in text and on buttons: as the deck's emoji, as plain text, or spelt out.

Discord's own spade and club vanish on the dark theme. So in the plain form suit signs stay text,
in code spans and behind U+FE0E, and the colour comes from a dot or from the button.
"""

from collections.abc import Iterable

from bot.pictures.emoji import card_emoji, suit_emoji
from bot.pictures.names import BACK
from bot.ui.components import Component, Style, button
from bot.ui.look import Look
from engine.cards import Card

SUIT_ORDER = "SHCD"
_JOKERS = {"BJ": "★★", "LJ": "★"}
_SIGNS = {"S": "♠\ufe0e", "H": "♥\ufe0e", "C": "♣\ufe0e", "D": "♦\ufe0e"}
_DOTS = {"S": "⚪", "H": "🔴", "C": "🟢", "D": "🔵"}
_STYLES = {"S": Style.GREY, "H": Style.RED, "C": Style.GREEN, "D": Style.BLUE}
_TWO_COLOURS = {"S": "S", "H": "H", "C": "S", "D": "H"}


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_name(look: Look, card: Card) -> str:
    if card in _JOKERS:
        return look.words("card-big-joker" if card == "BJ" else "card-little-joker")
    return look.words("card-name", rank=look.words("rank-name", rank=card[0]), suit=card[1])


def card_label(look: Look, card: Card) -> str:
    """For where there is no markup, such as a menu."""
    if look.text_only:
        return card_name(look, card)
    return _JOKERS.get(card) or rank_label(card[0]) + _SIGNS[card[1]]


def card_text(look: Look, card: Card) -> str:
    if look.text_only:
        return card_name(look, card)
    if look.emoji:
        return _emoji_text(look, card_emoji(card, look.four_colours))
    return f"{_DOTS[_colour(look, card)]}**`{card_label(look, card)}`**"


def cards_text(look: Look, cards: Iterable[Card]) -> str:
    return (", " if look.text_only else " ").join(card_text(look, card) for card in cards)


def cards_named(look: Look, cards: Iterable[Card]) -> str:
    """For the description of a picture."""
    return ", ".join(card_name(look, card) for card in cards)


def card_button(look: Look, card: Card, custom_id: str, *, enabled: bool = True) -> Component:
    plain = button(card_label(look, card), custom_id, _STYLES[_colour(look, card)], enabled=enabled)
    return _pictured(look, card, plain)


def gap_button(look: Look, custom_id: str) -> Component:
    """Where a card was, and as wide as one."""
    return _pictured(look, BACK, button("·", custom_id, enabled=False))


def suit_text(look: Look, suit: str, cards: Iterable[Card]) -> str:
    """One suit of a hand, on a line."""
    if look.text_only:
        return cards_text(look, cards)
    # Spaces that do not break, so that a suit stays on one line.
    ranks = "\u00a0".join(
        rank_label(card[0]) if card[1] == suit else card_label(look, card) for card in cards
    )
    if look.emoji:
        sign = _emoji_text(look, suit_emoji(suit, look.four_colours))
    else:
        sign = f"{_DOTS[_colour(look, '2' + suit)]} `{_SIGNS[suit]}`"
    return f"{sign}\u00a0**{ranks or '–'}**"


def _pictured(look: Look, card: Card, plain: Component) -> Component:
    if look.text_only or not look.emoji:
        return plain
    # A label beside the picture would make a row of four wrap on a phone.
    name = card_emoji(card, look.four_colours)
    del plain["label"]
    return {**plain, "emoji": {"id": str(look.emoji[name]), "name": name}}


def _emoji_text(look: Look, name: str) -> str:
    return f"<:{name}:{look.emoji[name]}>"


def _colour(look: Look, card: Card) -> str:
    """The suit whose colour a card wears."""
    suit = "S" if card in _JOKERS else card[1]
    return suit if look.four_colours else _TWO_COLOURS[suit]
