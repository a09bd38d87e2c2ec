"""Spades' lessons, in order. The referee decides what each tap comes to."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from engine.cards import Cards
from engine.game import SEATS
from engine.lesson import LEARNER, Attempt, Lesson, Remark, cards
from engine.shuffle import Shuffle
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.moves import BID_OF_MOVE, bid_move, play_move
from engine.spades.rules import NIL, Bid, SpadesRules
from engine.spades.rules_of_thumb import plain_hint
from engine.spades.state import State, apply, progress
from engine.spades.view import actions, view_of

_RULES = SpadesRules()
_PARTNER = 2


def _dealt(hands: tuple[Cards, ...], deal: Deal | None = None) -> State:
    """The learner deals, and so is the last to bid and to play."""
    deal = deal or Deal.begin(_RULES, LEARNER, (0, 0), (0, 0))
    held = tuple(map(_RULES.deck.in_order, hands))
    return State(Shuffle("", ""), 1, deal, held, frozenset(SEATS), ())


def _asking(state: State, taps: tuple[str, ...] = ()) -> Attempt:
    return Attempt(state, actions(view_of(state, LEARNER)), taps)


@dataclass(frozen=True)
class OneTrick(Lesson):
    """Three cards are on the table, and the learner plays the fourth."""

    played: str
    hand: str
    aim: Literal["take", "leave"]
    bids: tuple[Bid, ...] | None = None
    """None before bidding has been taught."""
    tricks: tuple[int, ...] = (0, 0, 0, 0)
    bags: tuple[int, ...] = (0, 0)

    def start(self) -> Attempt:
        deal = Deal.begin(_RULES, LEARNER, (0, 0), self.bags)._replace(tricks=self.tricks)
        deal = deal._replace(bids=self.bids) if self.bids else deal._replace(bids_itself=True)
        state = _dealt((cards(self.hand), *((card,) for card in cards(self.played))), deal)
        for seat, card in enumerate(cards(self.played), LEARNER + 1):
            state = apply(state, seat, play_move(card))
        return _asking(state)

    def answer(self, attempt: Attempt, action: str) -> Attempt:
        before, state = attempt.state.deal.trick, _moved(attempt, action)
        trick = state.deal.done[-1]
        about = trick.cards[-1:], (before.cards[before.best],)
        if (trick.taker == LEARNER) != (self.aim == "take"):
            return attempt._replace(remark=Remark("wrong", *about))
        return Attempt(state, (), (action,), "passed", Remark("right", *about))


@dataclass(frozen=True)
class Layout:
    """A whole deal, from the learner's seat round to their right."""

    hands: tuple[str, ...]
    bids: tuple[int, ...]
    """Those of the other three."""
    winners: str
    """The learner's cards that should each take a trick."""

    def to_bid(self) -> State:
        state = _dealt(tuple(map(cards, self.hands)))
        for seat, bid in enumerate(self.bids, LEARNER + 1):
            state = apply(state, seat, bid_move(bid))
        return state

    @property
    def count(self) -> int:
        return len(cards(self.winners))


@dataclass(frozen=True)
class Counting(Lesson):
    layout: Layout

    def start(self) -> Attempt:
        return _asking(self.layout.to_bid())

    def answer(self, attempt: Attempt, action: str) -> Attempt:
        state, winners = _moved(attempt, action), cards(self.layout.winners)
        if (bid := BID_OF_MOVE[action]) == self.layout.count:
            return Attempt(state, (), (action,), "passed", Remark("right", winners))
        verdict = "nil" if not isinstance(bid, int) else "low" if bid < len(winners) else "high"
        return attempt._replace(remark=Remark(verdict, winners))


@dataclass(frozen=True)
class WholeDeal(Lesson):
    """Any legal card stands. It is passed if the side makes its bid."""

    layout: Layout

    def start(self) -> Attempt:
        return _played_on(apply(self.layout.to_bid(), LEARNER, bid_move(self.layout.count)), ())

    def answer(self, attempt: Attempt, action: str) -> Attempt:
        return _played_on(_moved(attempt, action), (*attempt.taps, action))


def _moved(attempt: Attempt, action: str) -> State:
    return apply(attempt.state, LEARNER, action)


def _played_on(state: State, taps: tuple[str, ...]) -> Attempt:
    """The learner's next turn, or the score. The same taps always meet the same cards."""
    while not state.scored:
        now = progress(state)
        if now.automatic is not None:
            state = apply(state, now.automatic.seat, now.automatic.move)
        elif (seat := now.waiting[0]) == LEARNER:
            return _asking(state, taps)._replace(hint=plain_hint(view_of(state, seat)))
        else:
            view, rng = view_of(state, seat), Random(state.deal.cards_played)
            move = players.choose(view, "normal" if seat == _PARTNER else "easy", rng)
            state = apply(state, seat, move)
    contract, taken = state.deal.contract(_RULES.sides[LEARNER])
    if taken < contract:
        return Attempt(state, (), taps, "missed", Remark("missed"))
    return Attempt(state, (), taps, "passed", Remark("right"))


_FIRST_DEAL = Layout(
    hands=(
        "AS KS 4S AH 8H 3H AC 9C 6C 2C 7D 5D 3D",
        "JS 7S 3S 2S QH 9H 5H KC TC 5C QD 9D 2D",
        "QS 9S 5S KH TH 6H 2H 7C 3C AD KD 8D 4D",
        "TS 8S 6S JH 7H 4H QC JC 8C 4C JD TD 6D",
    ),
    bids=(2, 3, 2),
    winners="AS KS AH AC",
)

LESSONS = (
    OneTrick("follow", "9H 4H KH", "6H AC 8D", "leave"),
    OneTrick("high", "TC 4C QC", "KC 7C 3D", "take"),
    OneTrick("trump", "AD 5D 9D", "2S KH 8C", "take"),
    OneTrick("partner", "6D QD 8D", "AD 3D 9C", "leave"),
    Counting("bid", _FIRST_DEAL),
    WholeDeal("deal", _FIRST_DEAL),
    OneTrick(
        "bags", "8H 3H JH", "QH 5H 4C", "leave", (3, 3, 2, 2), (3, 3, 2, 2), (9, 2), optional=True
    ),
    OneTrick("nil", "9C 4C QC", "KC JC 2C", "leave", (NIL, 4, 4, 3), (0, 3, 4, 3), optional=True),
)
