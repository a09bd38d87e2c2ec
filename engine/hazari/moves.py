"""How Hazari moves are spelt, in the move log and on buttons.

A logged move that changes a split spells it out. So replay never runs the code that opens or
fixes a split, and that code can change without changing a stored match.
"""

from sys import intern

from engine.cards import Card, Cards
from engine.errors import IllegalMove
from engine.hazari.splits import Split

PICK = "pick"
SPLIT = "split"
UNDO = "undo"
UP = "up"
"""Bare on a button; in the log, followed by the split."""
DOWN = "down"
FIX = "fix"
"""An action that is only on a button, and never in the log."""
UNPICK = "unpick"
REDEAL = "redeal"
THROW = "throw"
REVEAL = "reveal"
NEXT_DEAL = "deal"


def pick_move(card: Card) -> str:
    return f"{PICK}:{card}"


def split_move(split: Split) -> str:
    return f"{SPLIT}:{''.join(split)}"


def up_move(split: Split) -> str:
    return f"{UP}:{''.join(split)}"


def read_card(text: str, hand: Cards) -> Card:
    if text not in hand:
        raise IllegalMove("card-not-held", "The seat does not hold that card.")
    return intern(text)


def read_split(text: str, hand: Cards) -> Split:
    split = tuple([text[place : place + 2] for place in range(0, len(text), 2)])
    if sorted(split) != sorted(hand):
        raise IllegalMove("card-not-held", "A split must use each of the seat's 13 cards once.")
    return tuple(map(intern, split))


def not_open() -> IllegalMove:
    return IllegalMove("no-such-move", "That move is not open now.")
