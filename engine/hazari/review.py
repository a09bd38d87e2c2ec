"""What another split of a seat's cards was worth, on average and as the deal went."""

from collections.abc import Sequence

from engine.game import Priced, Slip
from engine.hazari import players
from engine.hazari.deal import Deal
from engine.hazari.grade import split_of
from engine.hazari.moves import REDEAL
from engine.hazari.rules import ROUNDS
from engine.hazari.scoring import Scoresheet
from engine.hazari.splits import Split
from engine.hazari.view import View

_LEAST_POINTS = 2


def would_have_won(sheet: Scoresheet, seat: int, split: Split) -> int:
    """The seat's points with this split, against the groups that the others threw."""
    hands = [split if each == seat else hand for each, hand in enumerate(sheet.hands)]
    deal = Deal(sheet.deal.rules, sheet.deal.dealer, sheet.deal.score)
    for _ in range(ROUNDS):
        deal = deal.with_round(hands)
    return deal.points[seat]


def better_split(view: View, priced: Priced) -> Split:
    best = priced.price.best
    return players.best_split(view)[0] if best == REDEAL else split_of(view, best)


def slips(deal: int, decisions: Sequence[tuple[View, Priced]]) -> tuple[Slip, ...]:
    """A slip's finding is the better split, or None where new cards were better than any."""
    return tuple(
        Slip(deal, 0, cost, None if best == REDEAL else split_of(view, best), hinted)
        for view, (_, _, (best, cost, *_), _, hinted) in decisions
        if cost >= _LEAST_POINTS
    )
