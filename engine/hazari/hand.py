"""One seat's cards, and how far it has got with arranging them."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.hazari.menu import opening_split
from engine.hazari.splits import Split

UNDO_DEPTH = 20


class Hand(NamedTuple):
    cards: Cards
    """The cards as dealt, in the pack's order."""
    chosen: Split | None = None
    """The player's split. None is the opening one, not worked out until someone looks."""
    picked: Card | None = None
    """The first card of a swap."""
    earlier: tuple[Split | None, ...] = ()
    """What Undo goes back to, latest last."""

    @property
    def split(self) -> Split:
        return self.chosen or opening_split(self.cards)

    def rearranged(self, split: Split) -> "Hand":
        return Hand(self.cards, split, None, (*self.earlier, self.chosen)[-UNDO_DEPTH:])

    def undone(self) -> "Hand":
        return Hand(self.cards, self.earlier[-1], None, self.earlier[:-1])

    def __repr__(self) -> str:
        return "<Hazari hand>"
