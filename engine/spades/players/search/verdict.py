"""Compare the candidates on the deals that they have shared."""

from math import exp, sqrt

from engine.spades.players.search.jit import compiled
from engine.spades.players.search.records import Tally

_HOPE_FADES = 0.8
"""The standard errors over which the hope that a trailing move is the best falls by a factor e."""
_SURPRISE = 0.06
"""A swing that the next deal might bring, however alike the deals so far."""
_PRIOR_AT_LENGTH, _PRIOR_IN_DEALS = 0.0035, 4.5
_PRIOR_IN_DEALS_TO_DROP = 1.5
"""Less, since the policy is often sure and wrong, and a dropped move cannot come back."""
_ERRORS_TO_OFFEND = 2.5
"""The standard errors that an unexpected move must gain, on top of its price."""


@compiled
def record(tally: Tally) -> None:
    tally.deals += 1
    for one in range(tally.size):
        if tally.running >> one & 1:
            tally.total[one] += tally.latest[one]
            for other in range(tally.size):
                tally.squared_gaps[one][other] += (tally.latest[one] - tally.latest[other]) ** 2


@compiled
def _scatter(tally: Tally, one: int, other: int) -> float:
    """The sum of the squared deviations of the gap between two candidates."""
    gap = tally.total[one] - tally.total[other]
    return max(tally.squared_gaps[one][other] - gap * gap / max(tally.deals, 1), 0.0)


@compiled
def leader(tally: Tally) -> int:
    best = -1
    for index in range(tally.size):
        if tally.running >> index & 1 and (best < 0 or tally.total[index] > tally.total[best]):
            best = index
    return best


@compiled
def price_of_manners(tally: Tally, index: int) -> float:
    return tally.frown * (tally.unexpected >> index & 1)


@compiled
def most_trusted(tally: Tally) -> int:
    spread, choice, best = _spread(tally), leader(tally), -1e9
    for index in range(tally.size):
        merit = _merit(tally, index, spread)
        if tally.running >> index & 1 and merit > best:
            choice, best = index, merit
    return choice


@compiled
def drop_the_unpromising(tally: Tally, least_gain: float) -> None:
    """Drop each rival of the most trusted move that is too far behind, or too like it, to test."""
    spread, choice = _spread(tally), most_trusted(tally)
    best = _estimate(tally, choice, spread, _PRIOR_IN_DEALS_TO_DROP)
    for index in range(tally.size):
        if tally.running >> index & 1 and index != choice:
            lead = max(best - _estimate(tally, index, spread, _PRIOR_IN_DEALS_TO_DROP), 0.0)
            error = sqrt(_scatter(tally, choice, index) + _SURPRISE**2) / tally.deals
            # About what as many guesses again would gain.
            if error * exp(-lead / error / _HOPE_FADES) < least_gain * tally.deals:
                tally.running &= ~(1 << index)


@compiled
def _spread(tally: Tally) -> float:
    """How much the gap between the leader and a rival varies from deal to deal."""
    front, scatter, rivals = leader(tally), _SURPRISE**2, 0
    for index in range(tally.size):
        if tally.running >> index & 1 and index != front:
            scatter += _scatter(tally, front, index)
            rivals += 1
    return sqrt(scatter / max(rivals, 1) / max(tally.deals, 1))


@compiled
def _estimate(tally: Tally, index: int, spread: float, prior_in_deals: float) -> float:
    """A candidate's result once its prior is counted, which matters more the noisier it is."""
    deals = max(tally.deals, 1)
    weight = tally.trust * spread * (_PRIOR_AT_LENGTH + prior_in_deals / deals)
    return tally.total[index] / deals + weight * tally.prior[index]


@compiled
def _merit(tally: Tally, index: int, spread: float) -> float:
    deals = max(tally.deals, 1)
    merit = _estimate(tally, index, spread, _PRIOR_IN_DEALS)
    return merit - spread * _ERRORS_TO_OFFEND / sqrt(deals) * (tally.unexpected >> index & 1)
