"""The gap between two moves in points, for when the chance of winning no longer moves."""

from random import Random

from engine.spades.players.search.decide import Gap, compare
from engine.spades.players.search.outcome import _POINT_BEHIND
from engine.spades.view import View

_HOPELESS = 3000


def points_between(view: View, move: str, other: str, rng: Random, effort: float) -> Gap:
    """How much more `move` adds to the side's lead in this deal than `other` does."""
    # In a match that is lost whatever happens, all that the search still counts is the lead.
    rules = view.deal.rules.model_copy(update={"boston": False, "sets": None, "sets_running": None})
    own = rules.sides[view.seat or 0]
    score = tuple(_HOPELESS * (side != own) for side in range(len(view.deal.score)))
    lost = view._replace(deal=view.deal._replace(rules=rules, score=score))
    gap = compare(lost, move, other, rng, effort)
    return Gap(gap.mean / _POINT_BEHIND, gap.error / _POINT_BEHIND)
