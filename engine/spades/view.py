"""What one seat may know. The screens and the computer players see nothing else."""

from typing import NamedTuple

from engine.cards import Cards
from engine.spades.deal import Deal
from engine.spades.moves import LOOK, bid_move, pass_move, play_move
from engine.spades.rules import BLIND_NIL
from engine.spades.scoring import Scoresheet
from engine.spades.state import State


class View(NamedTuple):
    seat: int | None
    """None for a bystander."""
    hand: Cards | None
    """In the deck's order; None while it lies face down."""
    deal: Deal
    number: int = 1
    sheets: tuple[Scoresheet, ...] = ()
    passed: Cards = ()
    """The cards of this deal's exchange in order, for its two seats only."""

    @property
    def given(self) -> Cards:
        """The cards that the seat passed and did not get back: its partner has or had them."""
        last_giver = dict(zip(self.passed, self.deal.passers, strict=False))
        return tuple(card for card, giver in last_giver.items() if giver == self.seat)

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.deal.turn

    def __repr__(self) -> str:
        return f"<Spades view of seat {self.seat}>"


def view_of(state: State, seat: int | None) -> View:
    hand = state.hands[seat] if seat is not None and seat in state.looked else None
    passed = state.passed if seat in (state.deal.exchange or ()) else ()
    return View(seat, hand, state.deal, state.number, state.sheets, passed)


def actions(view: View) -> tuple[str, ...]:
    if view.seat is None:
        return ()
    if view.hand is None:
        blind = view.on_turn and view.deal.may_bid_blind(view.seat)
        return (LOOK, bid_move(BLIND_NIL)) if blind else (LOOK,)
    if not view.on_turn:
        return ()
    if view.deal.bidding:
        return tuple(map(bid_move, view.deal.legal_bids(view.seat, looked=True, hand=view.hand)))
    if view.deal.passing:
        return tuple(map(pass_move, view.hand))
    return tuple(map(play_move, view.deal.legal_cards(view.hand)))
