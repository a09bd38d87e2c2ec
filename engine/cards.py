"""Cards are two-letter strings, rank then suit: AS, TD, 2C."""

from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
BIG_JOKER, LITTLE_JOKER = JOKERS = ("BJ", "LJ")

_SPELLINGS = {spelling: card for card in PACK for spelling in (card, card.replace("T", "10"))}


def parse_card(text: str) -> Card:
    """Read a card in either case, with T or 10 for the ten."""
    card = _SPELLINGS.get(text.upper()) if text.isascii() else None
    if card is None:
        raise ValueError(f"{text[:20]!r} is not a card: write rank then suit, like AS or TD")
    return card


def parse_card_or_joker(text: str) -> Card:
    return text.upper() if text.upper() in JOKERS else parse_card(text)
