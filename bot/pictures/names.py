"""The cards that can be drawn."""

from engine.cards import PACK, Card

BIG_JOKER = "BJ"
LITTLE_JOKER = "LJ"
JOKERS = (BIG_JOKER, LITTLE_JOKER)
BACK = "back"
DRAWN_CARDS = (*PACK, *JOKERS, BACK)


def check_card(card: Card) -> None:
    if card not in DRAWN_CARDS:
        raise ValueError(f"cannot draw {card!r}: cards are written like AS, TD, BJ or {BACK}")
