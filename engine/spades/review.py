"""A seat's costliest decisions in a finished deal, judged on what it could know at the time."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.cards import Card
from engine.spades import players
from engine.spades.deal import Deal
from engine.spades.hints import Reason, reason_for
from engine.spades.moves import bid_move, play_move
from engine.spades.rules import BLIND_NIL
from engine.spades.scoring import Scoresheet
from engine.spades.view import View

_MOST_SHOWN = 3
_LEAST_COST = 0.01
_STANDARD_ERRORS = 3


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
    """For the better move."""


def review(sheet: Scoresheet, seat: int, rng: Random, effort: float = 1.0) -> tuple[Mistake, ...]:
    """Up to three mistakes, the costliest first."""
    from engine.spades.players.search.decide import compare

    mistakes = []
    for view, made in _decisions(sheet, seat):
        better = players.choose(view, "expert", rng, effort)
        if better == made:
            continue
        # Fresh deals, since those that picked the move would flatter it.
        gap = compare(view, better, made, rng, effort)
        if gap.mean > max(_LEAST_COST, _STANDARD_ERRORS * gap.error):
            trick = None if view.deal.bidding else len(view.deal.done) + 1
            table = tuple(view.deal.trick.by_seat())
            cost = min(gap.mean, 1.0)
            mistakes.append(Mistake(trick, table, made, better, cost, reason_for(view, better)))
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)[:_MOST_SHOWN])


def _decisions(sheet: Scoresheet, seat: int) -> Iterator[tuple[View, str]]:
    """What the seat saw each time that it was on turn, and what it did."""
    finished, hand = sheet.deal, sheet.hands[seat]
    deal = Deal.begin(finished.rules, finished.dealer, finished.score, finished.bags)
    for place in range(1, 5):
        bidder = (deal.dealer + place) % 4
        bid = finished.bids[bidder]
        assert bid is not None
        if bidder == seat and bid == BLIND_NIL:
            yield View(seat, None, deal), bid_move(bid)
        # The sheet has the hands as played, so not the one that was bid before an exchange.
        elif bidder == seat and seat not in (finished.exchange or ()):
            yield View(seat, hand, deal), bid_move(bid)
        deal = deal.with_bid(bidder, bid, looked=False)
    deal = deal._replace(passes=finished.passes)
    for player, card in finished.plays:
        if player == seat:
            yield View(seat, hand, deal), play_move(card)
            hand = tuple(held for held in hand if held != card)
        deal = deal.with_card(card)
