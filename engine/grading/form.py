"""What some graded deals say of a player, and how surely."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from engine.game import AnyGame
from engine.grading.deals import GradedDeal

DEALS_RECALLED = 100
FEWEST_DEALS = 5
"""With fewer, their spread says nothing of the error."""
_FEWEST_FOR_A_TREND = _FEWEST_FOR_A_HABIT = 20
_LEAST_HABIT = 2
"""Points a deal."""
_ABOUT = 5
"""Points a deal within which a grade is about a level's."""
_SURE = 2
"""Standard errors."""
_LUCK_OF_A_DEAL = 40
"""Half of how far a deal's result usually lies from the average."""

Luck: TypeAlias = Literal["kind", "even", "unkind"]
Trend: TypeAlias = Literal["early", "better", "steady", "worse"]


class Grade(NamedTuple):
    """A player's grade for a match or a challenge."""

    points: int
    """Given away in a deal."""
    luck: Luck


class Form(NamedTuple):
    """A player's grade over their latest deals."""

    deals: int
    points: int
    doubt: int | None
    """How far the truth may lie from `points`; None if there are too few deals to say."""
    trend: Trend
    halves: tuple[int, int]
    """The grade of the earlier half of the deals, and of the later."""
    habit: tuple[str, int] | None
    """The kind of fault that surely costs most, with its points a deal."""


def a_deal(cost: float, share: float) -> int:
    """Points a deal, as shown. Noise can bring a sum below 0, but nobody gives away less."""
    return max(round(cost / max(share, 1)), 0)


def grade_of(deals: Sequence[GradedDeal]) -> Grade | None:
    if not any(each.share for each in deals):
        return None
    luck, usual = sum(each.luck for each in deals), _LUCK_OF_A_DEAL * sqrt(len(deals))
    return Grade(_points(deals), "kind" if luck > usual else "unkind" if luck < -usual else "even")


def form_of(deals: Sequence[GradedDeal]) -> Form | None:
    """`deals` are in the order played."""
    if not (deals := [each for each in deals if each.share][-DEALS_RECALLED:]):
        return None
    earlier, later = deals[: len(deals) // 2], deals[len(deals) // 2 :]
    trend: Trend = "early"
    if len(deals) >= _FEWEST_FOR_A_TREND:
        (before, error), (now, other) = _rate(earlier), _rate(later)
        changed = abs(now - before) > _SURE * sqrt(error**2 + other**2)
        moved = changed and _points(earlier) != _points(later)
        trend = "steady" if not moved else "better" if now < before else "worse"
    doubt = max(round(_SURE * _rate(deals)[1]), 1) if len(deals) >= FEWEST_DEALS else None
    halves = _points(earlier), _points(later)
    return Form(len(deals), _points(deals), doubt, trend, halves, _costliest_habit(deals))


def placed(game: AnyGame, form: Form) -> tuple[str, str]:
    """The best level and the worst that a grade could be, or else the two that it lies between.

    Past the weakest level, the second is empty. However wide the doubt, the answer is also true
    of the figure that is shown beside it.
    """
    usual, points, doubt = game.usual_grades, form.points, max(form.doubt or 0, _LEAST_HABIT)
    levels = sorted(usual, key=usual.__getitem__)
    near = [each for each in levels if abs(usual[each] - points) <= doubt]
    if len(near) == 1 and abs(usual[near[0]] - points) <= _ABOUT:
        return near[0], near[0]
    better = [each for each in levels if usual[each] <= points][-1:]
    if not (worse := [each for each in levels if usual[each] >= points][:1]):
        return levels[-1], ""
    span = sorted({*near, *better, *worse}, key=levels.index)
    return span[0], span[-1]


def _points(deals: Sequence[GradedDeal]) -> int:
    return a_deal(sum(each.cost for each in deals), sum(each.share for each in deals))


def _rate(deals: Sequence[GradedDeal], costs: Sequence[float] = ()) -> tuple[float, float]:
    """The cost of a whole deal, or that of `costs` in their place, and its standard error."""
    costs, whole = costs or [each.cost for each in deals], sum(each.share for each in deals)
    rate = sum(costs) / whole
    scatter = sum((cost - rate * each.share) ** 2 for cost, each in zip(costs, deals, strict=True))
    return rate, sqrt(scatter * len(deals) / (len(deals) - 1)) / whole


def _costliest_habit(deals: Sequence[GradedDeal]) -> tuple[str, int] | None:
    """One that surely costs something, and likely more than any other."""
    if len(deals) < _FEWEST_FOR_A_HABIT:
        return None
    by_deal: list[dict[str, float]] = [defaultdict(float) for _ in deals]
    for costs, deal in zip(by_deal, deals, strict=True):
        for each in deal.decisions:
            costs[each.habit] += 0 if each.hinted else each.price.cost
    habits = sorted({habit for costs in by_deal for habit in costs} - {""})
    habits.sort(key=lambda habit: -sum(costs[habit] for costs in by_deal))
    if not habits:
        return None
    first, *others = habits
    rate, error = _rate(deals, [costs[first] for costs in by_deal])
    leads = (_rate(deals, [costs[first] - costs[other] for costs in by_deal]) for other in others)
    stands_out = rate >= max(_LEAST_HABIT, _SURE * error) and all(lead > e for lead, e in leads)
    return (first, round(rate)) if stands_out else None
