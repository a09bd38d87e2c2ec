"""95% intervals for results that come in sets.

The games of one set share their cards, so a set is one observation, however many it holds.
"""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(NamedTuple):
    value: float
    low: float | None
    """None, like `high`, when a single set leaves the spread unknown."""
    high: float | None


def average(sets: Sequence[tuple[float, int]]) -> Estimate:
    """The sum of the amounts over the sum of the counts, from each set's (amount, count)."""
    value, variance = _ratio(sets)
    if variance is None:
        return Estimate(value, None, None)
    reach = _student_t(len(sets) - 1) * sqrt(variance)
    return Estimate(value, value - reach, value + reach)


def share(sets: Sequence[tuple[float, int]]) -> Estimate:
    """As `average`, by Wilson's interval: inside 0 to 1, and wide even at a clean sweep."""
    value, variance = _ratio(sets)
    if variance is None:
        return Estimate(value, None, None)
    # The number of independent games that would be as telling; never more than were played.
    games: float = len(sets)
    if variance > 0:
        discount = (_Z / _student_t(len(sets) - 1)) ** 2
        games = min(discount * value * (1 - value) / variance, sum(count for _, count in sets))
    pull = _Z**2 / games
    centre = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(min(centre - reach, value), 0), min(max(centre + reach, value), 1))


def percentile(values: Sequence[float], fraction: float) -> float:
    """The least value that `fraction` of the values do not exceed."""
    return sorted(values)[ceil(fraction * len(values)) - 1]


def _ratio(sets: Sequence[tuple[float, int]]) -> tuple[float, float | None]:
    """A ratio of sums and its variance, by the delta method."""
    total = sum(count for _, count in sets)
    value = sum(amount for amount, _ in sets) / total
    if len(sets) < 2:
        return value, None
    squares = sum((amount - value * count) ** 2 for amount, count in sets)
    return value, squares * len(sets) / (len(sets) - 1) / total**2


def _student_t(freedom: int) -> float:
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    # The Cornish-Fisher expansion: within 0.002 from six degrees of freedom.
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
