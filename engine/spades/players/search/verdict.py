"""Compare the candidates on the deals that they have shared."""

from math import sqrt

from engine.spades.players.search.jit import compiled
from engine.spades.players.search.records import Tally

_DROP_AT = 4.5
"""Standard errors. Neighbouring guesses are alike, so the true ones are wider than they look."""
_SETTLED_AT, _TOO_SMALL_TO_MATTER = 3.2, 0.0004
"""Standard errors, and a chance of winning that is worth about a third of a point."""
_SURPRISE = 0.06
"""A swing that the next deal might bring, however alike the deals so far."""
_PRIOR_AT_LENGTH, _PRIOR_IN_DEALS = 0.006, 9.0
_ERRORS_TO_OFFEND = 4.0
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
def drop_the_beaten(tally: Tally) -> None:
    best = leader(tally)
    for index in range(tally.size):
        error = sqrt(_scatter(tally, best, index) + _SURPRISE**2)
        if tally.total[best] - tally.total[index] > _DROP_AT * error:
            tally.running &= ~(1 << index)


@compiled
def most_trusted(tally: Tally) -> int:
    spread, choice, best = _spread(tally), leader(tally), -1e9
    for index in range(tally.size):
        merit = _merit(tally, index, spread)
        if tally.running >> index & 1 and merit > best:
            choice, best = index, merit
    return choice


@compiled
def is_settled(tally: Tally) -> bool:
    """Whether no rival of the most trusted candidate is likely to be better by enough to matter."""
    spread, choice = _spread(tally), most_trusted(tally)
    for index in range(tally.size):
        if tally.running >> index & 1 and index != choice:
            lead = _merit(tally, choice, spread) - _merit(tally, index, spread)
            error = sqrt(_scatter(tally, choice, index)) / tally.deals
            if _SETTLED_AT * error - lead > _TOO_SMALL_TO_MATTER:
                return False
    return True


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
def _merit(tally: Tally, index: int, spread: float) -> float:
    """A candidate's result once its prior is counted, which matters more the noisier it is."""
    deals = max(tally.deals, 1)
    merit = tally.total[index] / deals
    merit += spread * (_PRIOR_AT_LENGTH + _PRIOR_IN_DEALS / deals) * tally.prior[index]
    return merit - spread * _ERRORS_TO_OFFEND / sqrt(deals) * (tally.unexpected >> index & 1)
