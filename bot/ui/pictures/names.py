"""The cards that can be drawn."""

from engine.cards import JOKERS, PACK, Card

BACK = "back"
DRAWN_CARDS = (*PACK, *JOKERS, BACK)


def check_card(card: Card) -> None:
    if card not in DRAWN_CARDS:
        raise ValueError(f"cannot draw {card!r}: cards are written like AS, TD, BJ or {BACK}")
