"""A seat's costliest decisions in a finished deal, judged on what it could know at the time."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.spades import players
from engine.spades.deal import Deal, Trick
from engine.spades.hints import Reason, reason_for
from engine.spades.moves import BLIND, bid_move, play_move
from engine.spades.rules import BLIND_NIL
from engine.spades.scoring import Scoresheet
from engine.spades.view import View

_MOST_SHOWN = 3
_LEAST_COST = 0.01
_LEAST_POINTS = 10
_STANDARD_ERRORS = 3
_SETTLED_POINT = 0.0003
"""A point that moves the chance of winning by less than this was played with the odds settled."""


class Mistake(NamedTuple):
    trick: int | None
    """Counted from 1; None for the bid."""
    table: tuple[tuple[int, Card], ...]
    """The cards already in the trick, with their seats."""
    made: str
    better: str
    cost: float
    """The chance of winning the match that it gave away."""
    reason: Reason
    """The reason for the better move, against the one made."""
    points: int = 0
    """What it cost the side's lead in that deal, on average; 0 if nothing certain."""

    @property
    def settled(self) -> bool:
        """Whether the match was so nearly won or lost that only points show the cost."""
        return self.points * _SETTLED_POINT > self.cost

    @property
    def weight(self) -> float:
        return max(self.cost, self.points * _SETTLED_POINT)


def review(sheet: Scoresheet, seat: int, rng: Random, effort: float = 1.0) -> tuple[Mistake, ...]:
    """Up to three mistakes, the costliest first."""
    from engine.spades.players.search.decide import compare
    from engine.spades.players.search.points import points_between

    mistakes = []
    for view, made in _decisions(sheet, seat):
        better = players.bid_or_card(view, "expert", rng, effort)
        if better == made:
            continue
        # Fresh deals, since those that picked the move would flatter it.
        gap = compare(view, better, made, rng, effort)
        if gap.mean <= _STANDARD_ERRORS * gap.error:
            continue
        lost = points_between(view, better, made, rng, effort)
        sure = lost.mean > _STANDARD_ERRORS * lost.error
        points = round(lost.mean) if sure else 0
        if gap.mean > _LEAST_COST or points >= _LEAST_POINTS:
            trick = None if view.deal.bidding else len(view.deal.done) + 1
            table = tuple(view.deal.trick.by_seat())
            cost, reason = min(gap.mean, 1.0), reason_for(view, better, made)
            mistakes.append(Mistake(trick, table, made, better, cost, reason, points))
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.weight)[:_MOST_SHOWN])


def _decisions(sheet: Scoresheet, seat: int) -> Iterator[tuple[View, str]]:
    """What the seat saw each time that it was on turn, and what it did."""
    finished, hand = sheet.deal, sheet.hands[seat]
    deal = finished.afresh()

    def seen(deal: Deal, hand: Cards | None) -> View:
        time_up = finished.time_up and deal.moves_made >= finished.time_up_after
        return View(seat, hand, deal._replace(time_up=time_up), sheet.number)

    while deal.bidding:
        bidder = deal.turn or 0
        bid = finished.bids[bidder]
        assert bid is not None
        if bidder == seat and (bid == BLIND_NIL or seat == finished.blind_bidder):
            yield seen(deal, None), BLIND
        # The sheet has the hands as played, so not the one that was bid before an exchange.
        elif bidder == seat and seat not in (finished.exchange or ()):
            yield seen(deal, hand), bid_move(bid)
        if bidder == finished.blind_bidder:
            deal = deal.with_blind_bid(bidder, looked=False)
        else:
            deal = deal.with_bid(bidder, bid, looked=False)
    deal = deal._replace(passes=finished.passes, trick=Trick(finished.done[0].leader))
    for player, card in finished.plays:
        if player == seat:
            yield seen(deal, hand), play_move(card)
            hand = tuple(held for held in hand if held != card)
        deal = deal.with_card(card)
