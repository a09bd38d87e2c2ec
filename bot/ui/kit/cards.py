"""Cards in text and on buttons: as the deck's emoji, as plain text, or spelt out.

Discord's own spade and club vanish on the dark theme. So in the plain form suit signs stay text,
in code spans and behind U+FE0E, and the colour comes from a dot or from the button.
"""

from collections.abc import Iterable
from functools import cache

from bot.ui.kit.components import Component
from bot.ui.kit.controls import Style, button
from bot.ui.kit.display import Display
from bot.ui.pictures.emoji import GAP, card_emoji, suit_emoji, winning_emoji
from engine.cards import Card

SUIT_ORDER = "SHCD"
_JOKERS = {"BJ": "★★", "LJ": "★"}
_SIGNS = {"S": "♠\ufe0e", "H": "♥\ufe0e", "C": "♣\ufe0e", "D": "♦\ufe0e"}
_DOTS = {"S": "⚪", "H": "🔴", "C": "🟢", "D": "🔵"}
_STYLES = {"S": Style.GREY, "H": Style.RED, "C": Style.GREEN, "D": Style.BLUE}
_TWO_COLOURS = {"S": "S", "H": "H", "C": "S", "D": "H"}


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank


def card_name(display: Display, card: Card) -> str:
    if card in _JOKERS:
        return display.words("card-big-joker" if card == "BJ" else "card-little-joker")
    return display.words("card-name", rank=display.words("rank-name", rank=card[0]), suit=card[1])


def card_label(display: Display, card: Card) -> str:
    """A card as plain text, for where there is no markup, such as a menu."""
    if display.text_only:
        return card_name(display, card)
    return _label(card)


def card_text(display: Display, card: Card) -> str:
    if display.text_only:
        return card_name(display, card)
    if display.emoji:
        return emoji_text(display, card_emoji(card, display.four_colours))
    return f"{_DOTS[_colour(card, display.four_colours)]}**`{_label(card)}`**"


def cards_text(display: Display, cards: Iterable[Card]) -> str:
    return between_cards(display).join([card_text(display, card) for card in cards])


def between_cards(display: Display) -> str:
    return ", " if display.text_only else "" if display.emoji else " "


def winning_text(display: Display, cards: Iterable[Card]) -> str:
    """The card or group that is ahead."""
    if display.text_only:
        return f"{cards_text(display, cards)} {display.words('winning')}"
    if not display.emoji:
        return f"{cards_text(display, cards)} 👑"
    return "".join(emoji_text(display, winning_emoji(card, display.four_colours)) for card in cards)


def cards_named(display: Display, cards: Iterable[Card]) -> str:
    """Cards in words, for the description of a picture."""
    return ", ".join(card_name(display, card) for card in cards)


def card_button(
    display: Display, card: Card, custom_id: str, *, enabled: bool = True, lit: Style = Style.BLUE
) -> Component:
    """A pictured card is `lit` while it is enabled; a plain one wears its suit's colour."""
    if display.emoji and not display.text_only:
        name = card_emoji(card, display.four_colours)
        return _pictured(display, name, custom_id, lit if enabled else None)
    style = _STYLES[_colour(card, display.four_colours)]
    return button(card_label(display, card), custom_id, style, enabled=enabled)


def gap_button(display: Display, custom_id: str) -> Component:
    """The gap that a played card leaves, as wide as the card."""
    if display.emoji and not display.text_only:
        return _pictured(display, GAP, custom_id, None)
    label = display.words("card-played") if display.text_only else "·"
    return button(label, custom_id, enabled=False)


def suit_text(display: Display, suit: str, cards: Iterable[Card]) -> str:
    """One suit of a hand, on a line."""
    if display.text_only:
        return cards_text(display, cards)
    # Spaces that do not break, so that a suit stays on one line.
    ranks = "\u00a0".join(
        rank_label(card[0]) if card[1] == suit else card_label(display, card) for card in cards
    )
    return f"{suit_sign(display, suit)}\u00a0**{ranks or '–'}**"


def suit_sign(display: Display, suit: str) -> str:
    if display.text_only:
        return display.words("suit-name", suit=suit)
    if display.emoji:
        return emoji_text(display, suit_emoji(suit, display.four_colours))
    return f"{_DOTS[_colour('2' + suit, display.four_colours)]} `{_SIGNS[suit]}`"


def _pictured(display: Display, name: str, custom_id: str, lit: Style | None) -> Component:
    """Disabled unless it is lit. A label beside it would make a row of four wrap on a phone."""
    return {
        "type": 2,
        "style": int(lit or Style.GREY),
        "custom_id": custom_id,
        "disabled": lit is None,
        "emoji": {"id": str(display.emoji[name]), "name": name},
    }


def emoji_text(display: Display, name: str) -> str:
    return f"<:{name}:{display.emoji[name]}>"


@cache
def _label(card: Card) -> str:
    return _JOKERS.get(card) or rank_label(card[0]) + _SIGNS[card[1]]


@cache
def _colour(card: Card, four_colours: bool) -> str:
    """The suit whose colour a card wears."""
    suit = "S" if card in _JOKERS else card[1]
    return suit if four_colours else _TWO_COLOURS[suit]
