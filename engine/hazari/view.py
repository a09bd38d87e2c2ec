"""What one seat may know. The screens and the computer players see nothing else."""

from typing import NamedTuple

from engine.cards import Card, Cards
from engine.hazari import moves
from engine.hazari.deal import Deal
from engine.hazari.hand import Hand
from engine.hazari.menu import menu_of
from engine.hazari.scoring import Scoresheet
from engine.hazari.splits import Split, groups_of
from engine.hazari.state import State


class View(NamedTuple):
    seat: int | None
    """The reader's seat; None for a bystander, as is `hand`."""
    hand: Hand | None
    deal: Deal
    number: int = 1
    sheets: tuple[Scoresheet, ...] = ()

    @property
    def score(self) -> tuple[int, ...]:
        """Each seat's score over the finished deals."""
        return self.sheets[-1].score if self.sheets else self.deal.score

    @property
    def is_up(self) -> bool:
        return self.seat in self.deal.up

    @property
    def must_throw(self) -> bool:
        return self.seat is not None and self.seat == self.deal.turn

    @property
    def cards(self) -> Cards:
        """The seat's cards as dealt. This and the rest raise IllegalMove for a bystander."""
        return self._own.cards

    @property
    def split(self) -> Split:
        return self._own.split

    @property
    def groups(self) -> tuple[Cards, ...]:
        return groups_of(self.split)

    @property
    def picked(self) -> Card | None:
        return self._own.picked

    @property
    def can_undo(self) -> bool:
        return bool(self._own.earlier)

    @property
    def menu(self) -> tuple[Split, ...]:
        return menu_of(self.cards)

    @property
    def _own(self) -> Hand:
        if self.hand is None:
            raise moves.not_open()
        return self.hand

    def __repr__(self) -> str:
        return f"<Hazari view of seat {self.seat}>"


def view_of(state: State, seat: int | None) -> View:
    hand = None if seat is None else state.hands[seat]
    return View(seat=seat, hand=hand, deal=state.deal, number=state.number, sheets=state.sheets)
