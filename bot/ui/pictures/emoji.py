"""The deck as application emoji. Importing this module does not load Pillow."""

from functools import cache

from bot.ui.pictures.names import BACK, DRAWN_CARDS, check_card
from engine.cards import JOKERS, SUITS, Card

EMOJI_SIZE = 128
# Uploaded emoji are found again by name, so a redrawn deck needs a new version.
_VERSION = "v1"
_RECOLOURED_SUITS = ("C", "D")


@cache
def card_emoji(card: Card, four_colours: bool) -> str:
    check_card(card)
    suit = None if card in (*JOKERS, BACK) else card[1]
    return _name(f"card_{card}", suit, four_colours)


@cache
def winning_emoji(card: Card, four_colours: bool) -> str:
    return card_emoji(card, four_colours).replace("card", "best", 1)


def pips_emoji(pips: str) -> str:
    """One or two of `w` for a trick won, `o` for one still owed and `x` for one over."""
    return f"pips_{pips}_{_VERSION}"


def suit_emoji(suit: str, four_colours: bool) -> str:
    if suit not in tuple(SUITS):
        raise ValueError(f"cannot draw the suit {suit!r}: use one of {', '.join(SUITS)}")
    return _name(f"suit_{suit}", suit, four_colours)


def _name(stem: str, suit: str | None, four_colours: bool) -> str:
    deck = "_4c" if four_colours and suit in _RECOLOURED_SUITS else ""
    return f"{stem}{deck}_{_VERSION}"


_CARDS = {card_emoji(card, four): (card, four) for four in (True, False) for card in DRAWN_CARDS}
_SUITS = {suit_emoji(suit, four): (suit, four) for four in (True, False) for suit in SUITS}
_WINNING = {winning_emoji(*each): each for each in _CARDS.values() if each[0] != BACK}
_PIPS = {pips_emoji(pips): pips for pips in ("w", "o", "x", "ww", "wo", "oo", "wx", "xx")}
SEAT, SEAT_ON_TURN, GAP = (f"{stem}_{_VERSION}" for stem in ("seat", "seat_turn", "gap"))
EMOJI_NAMES = (*_CARDS, *_SUITS, *_WINNING, *_PIPS, SEAT, SEAT_ON_TURN, GAP)


@cache
def emoji_png(name: str) -> bytes:
    from bot.ui.pictures import marks
    from bot.ui.pictures.canvas import encode
    from bot.ui.pictures.deck import Face, draw_card, draw_suit

    if name in _CARDS:
        card, four_colours = _CARDS[name]
        return encode(draw_card(card, Face.TILE, (EMOJI_SIZE, EMOJI_SIZE), four_colours))
    if name in _SUITS:
        suit, four_colours = _SUITS[name]
        return encode(draw_suit(suit, EMOJI_SIZE, four_colours))
    if name in _WINNING:
        card, four_colours = _WINNING[name]
        return encode(marks.draw_winning_card(card, EMOJI_SIZE, four_colours))
    if name in _PIPS:
        return encode(marks.draw_pips(_PIPS[name], EMOJI_SIZE))
    if name in (SEAT, SEAT_ON_TURN):
        return encode(marks.draw_seat(EMOJI_SIZE, on_turn=name == SEAT_ON_TURN))
    if name == GAP:
        return encode(marks.draw_gap(EMOJI_SIZE))
    raise ValueError(f"there is no emoji called {name!r}: see EMOJI_NAMES")
