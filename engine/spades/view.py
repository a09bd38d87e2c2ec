"""What one seat may know. The screens and the computer players see nothing else."""

from typing import NamedTuple

from engine.cards import Cards
from engine.spades.deal import Deal
from engine.spades.moves import BLIND, LOOK, REDEAL, bid_move, pass_move, play_move
from engine.spades.scoring import Scoresheet
from engine.spades.state import State


class Total(NamedTuple):
    """A contract that the second bidder of a side may close on."""

    total: int
    share: int
    """The seat's own bid that makes it."""


class View(NamedTuple):
    seat: int | None
    """The reader's seat; None for a bystander."""
    hand: Cards | None
    """The reader's cards, in the deck's order; None while it lies face down."""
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

    @property
    def last_deal(self) -> bool:
        """Whether `deals` or the time ends the match after this deal, unless the lead is shared."""
        return self.deal.rules.last_by(self.number, time_up=self.deal.time_up) is not None

    @property
    def sets(self) -> tuple[int, ...]:
        """The contracts that each side has missed so far: this deal's too, once it is scored."""
        return self.sheets[-1].sets if self.sheets else self.deal.sets

    @property
    def running(self) -> tuple[int, ...]:
        """The contracts that each side has missed in a row, counted as `sets` are."""
        return self.sheets[-1].running if self.sheets else self.deal.running

    @property
    def partner_share(self) -> int | None:
        """The number that the partner has bid, if any."""
        bid = None if self.seat is None else self.deal.partner_bid(self.seat)
        return bid if isinstance(bid, int) else None

    @property
    def totals(self) -> tuple[Total, ...]:
        """Under team bidding, what the seat may close on once its partner has spoken."""
        deal, held = self.deal, self.partner_share
        if deal.rules.bidding != "team" or self.seat is None or held is None:
            return ()
        shares = deal.legal_bids(self.seat, looked=True) if deal.bids[self.seat] is None else ()
        return tuple(Total(held + share, share) for share in shares if isinstance(share, int))

    @property
    def blind_bid(self) -> int | None:
        """The contract that the seat may bid blind on its turn, while its cards lie face down."""
        if self.seat is None or self.hand is not None or not self.deal.may_bid_blind(self.seat):
            return None
        return self.deal.rules.blind_bid

    @property
    def waits_for_partner(self) -> bool:
        """Whether the cards lie face down until the partner looks or bids blind."""
        if self.seat is None or self.hand is not None:
            return False
        return self.deal.partner_looks_first(self.seat)

    @property
    def may_redeal(self) -> bool:
        if self.seat is None or self.hand is None:
            return False
        return self.deal.may_redeal(self.seat, self.hand)

    def __repr__(self) -> str:
        return f"<Spades view of seat {self.seat}>"


def view_of(state: State, seat: int | None) -> View:
    hand = state.hands[seat] if seat is not None and seat in state.looked else None
    passed = state.passed if seat in (state.deal.exchange or ()) else ()
    return View(seat, hand, state.deal, state.number, state.sheets, passed)


def actions(view: View) -> tuple[str, ...]:
    return (*bids_and_cards(view), REDEAL) if view.may_redeal else bids_and_cards(view)


def bids_and_cards(view: View) -> tuple[str, ...]:
    """The seat's actions, but for asking for new cards."""
    if view.seat is None or view.waits_for_partner:
        return ()
    if view.hand is None:
        blind = view.on_turn and view.deal.may_bid_blind(view.seat)
        return (LOOK, BLIND) if blind else (LOOK,)
    if not view.on_turn:
        return ()
    if view.deal.bidding:
        return tuple(map(bid_move, view.deal.legal_bids(view.seat, looked=True, hand=view.hand)))
    if view.deal.passing:
        return tuple(map(pass_move, view.hand))
    return tuple(map(play_move, view.deal.legal_cards(view.hand)))
