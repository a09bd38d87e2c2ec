"""An arrangement in the making, as text. It is kept with the table, and its taps are not logged."""

from engine.hazari import moves
from engine.hazari.hand import Hand

TAPS = (moves.PICK, moves.UNPICK, moves.SPLIT, moves.UNDO)


def write(hand: Hand) -> str:
    splits = ("".join(split or ()) for split in (*hand.earlier, hand.chosen))
    return ",".join((hand.picked or "", *splits))


def read(text: str, hand: Hand) -> Hand:
    picked, *spelt = text.split(",")
    *earlier, chosen = (moves.read_split(each, hand.cards) if each else None for each in spelt)
    card = moves.read_card(picked, hand.cards) if picked else None
    return Hand(hand.cards, chosen, card, tuple(earlier))
