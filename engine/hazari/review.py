"""What another split of a seat's cards was worth, on average and as the deal went."""

from functools import cache

from engine.cards import PACK
from engine.game import Slip
from engine.hazari.deal import Deal
from engine.hazari.groups import strength
from engine.hazari.hand import Hand
from engine.hazari.players.odds import SCALE, SHIPPED, Odds
from engine.hazari.rules import ROUNDS, points_of
from engine.hazari.scoring import Scoresheet
from engine.hazari.splits import Split, groups_of
from engine.hazari.view import View

_LEAST_POINTS = 2


def as_dealt(view: View, number: int) -> View:
    """The seat's view as a finished deal began."""
    sheet = view.sheets[number - 1]
    hand = Hand(tuple(sorted(sheet.hands[view.seat or 0], key=PACK.index)))
    deal = Deal(sheet.deal.rules, sheet.deal.dealer, sheet.deal.score, time_up=sheet.deal.time_up)
    return View(view.seat or 0, hand, deal, number, view.sheets[: number - 1])


def would_have_won(sheet: Scoresheet, seat: int, split: Split) -> int:
    """The seat's points with this split, against the groups that the others threw."""
    hands = [split if each == seat else hand for each, hand in enumerate(sheet.hands)]
    deal = Deal(sheet.deal.rules, sheet.deal.dealer, sheet.deal.score)
    for _ in range(ROUNDS):
        deal = deal.with_round(hands)
    return deal.points[seat]


def slips(view: View, deal: int, better: Split) -> tuple[Slip, ...]:
    """Weighed in points on average, which is all that the seat could know."""
    gain = _expected_points(better) - _expected_points(view.sheets[deal - 1].hands[view.seat or 0])
    return (Slip(deal, 0, gain, better),) if gain >= _LEAST_POINTS else ()


def _expected_points(split: Split) -> float:
    rounds = zip(groups_of(split), _odds().chance, _odds().captured, strict=True)
    worth = (
        chance[strength(group)] * points_of(group) + captured[strength(group)]
        for group, chance, captured in rounds
    )
    return sum(worth) / SCALE


@cache
def _odds() -> Odds:
    return Odds.read(SHIPPED)
