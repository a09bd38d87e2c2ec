"""A seat's costliest decisions in a finished deal, from the prices that its grade is made of."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.game import Priced
from engine.spades.hints import Reason, reason_for
from engine.spades.rules import TRICKS
from engine.spades.view import View

_MOST_SHOWN = 3
_LEAST_POINTS = 6
_STANDARD_ERRORS = 3
_POINTS_FOR_THE_MATCH = 500
"""What ranks a chance of winning among costs in points."""


class Mistake(NamedTuple):
    trick: int | None
    """Counted from 1; None for the bid, or a pass."""
    table: tuple[tuple[int, Card], ...]
    """The cards already in the trick, with their seats."""
    made: str
    better: str
    chance: float
    """The chance of winning that it surely gave away, in a deal that could end the match."""
    reason: Reason
    """The reason for the better move, against the one made."""
    points: int = 0
    """Its cost; 0 if that is small or uncertain."""
    hand: Cards = ()
    """The cards that were bid, if they had been seen."""
    hinted: bool = False
    decision: int = 0

    @property
    def weight(self) -> float:
        return max(self.points, self.chance * _POINTS_FOR_THE_MATCH)


def decision(view: View) -> int:
    """Numbers a seat's decision: 0 for the bid, a card by its trick, and the passes after those."""
    deal = view.deal
    return 0 if deal.bidding else 1 + (TRICKS + deal.passes if deal.passing else len(deal.done))


def review(decisions: Iterable[tuple[View, Priced]]) -> tuple[Mistake, ...]:
    """Up to three mistakes, the costliest first."""
    mistakes = []
    for view, priced in decisions:
        made, (better, cost, error, chance) = priced.made, priced.price
        points = round(cost) if cost >= max(_LEAST_POINTS, _STANDARD_ERRORS * error) else 0
        if points or chance:
            playing = not (view.deal.bidding or view.deal.passing)
            trick, hand = (len(view.deal.done) + 1, ()) if playing else (None, view.hand or ())
            table, reason = tuple(view.deal.trick.by_seat()), reason_for(view, better, made)
            found = Mistake(trick, table, made, better, chance, reason, points, hand, priced.hinted)
            mistakes.append(found._replace(decision=decision(view)))
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.weight)[:_MOST_SHOWN])
