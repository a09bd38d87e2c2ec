"""What moves are worth in points of the deal's result, as the search measures it."""

from collections.abc import Sequence
from math import exp, log
from random import Random

from engine.spades.players.search import decide, outcome, outlook
from engine.spades.players.search.encoding import decode
from engine.spades.players.search.records import Floats
from engine.spades.players.search.settings import COMPARING
from engine.spades.players.search.tables import SHIPPED
from engine.spades.view import View

_AHEAD, _POINTS_TO_LOG_ODDS, _FAR = 500, 1500, 1e6
_ENDLESS = {"target": 10_000, "floor": None, "deals": None}
_NO_SUDDEN_END = {"boston": False, "sets": None, "sets_running": None}


def points_by_move(
    view: View, moves: Sequence[str], rng: Random, effort: float
) -> dict[str, float]:
    """The mean result after each move, on the same guesses at the hidden cards.

    Of cards that are as good as each other only one is given, and so is no hopeless bid among many.
    """
    # The search counts only the chance of winning. Well ahead in a match that never ends, that is
    # a straight line in the deal's result.
    deal, rivals = view.deal, len(view.deal.score) - 1
    rules = deal.rules.model_copy(update=_ENDLESS | _NO_SUDDEN_END)
    own = rules.sides[view.seat or 0]
    score = tuple(_AHEAD * (side == own) for side in range(len(deal.score)))
    endless = view._replace(deal=deal._replace(rules=rules, score=score, time_up=False))

    chance = 1 / (1 + exp(log(rivals) - _AHEAD / _POINTS_TO_LOG_ODDS))
    slope = chance * (1 - chance) / _POINTS_TO_LOG_ODDS
    a_point = slope + outcome.POINT_AHEAD
    setting = COMPARING._replace(odds=_odds(view, bag_cost=a_point / slope))
    tally = decide.weigh(endless, moves, setting, rng, effort)[1][0]

    a_bag = 0 if deal.bids_itself else rules.bag_penalty / rules.bag_limit
    carried = a_bag * (deal.bags[own] - (sum(deal.bags) - deal.bags[own]) / rivals)
    level = chance + _AHEAD * outcome.POINT_AHEAD - a_point * carried
    size, deals = int(tally["size"]), max(int(tally["deals"]), 1)
    return {
        decode(deal, int(code)): (float(total) / deals - level) / a_point
        for code, total in zip(tally["moves"][:size], tally["total"], strict=False)
    }


def _odds(view: View, bag_cost: float) -> Floats:
    odds = SHIPPED.odds(view.deal.rules).copy()
    odds[[outlook.BAG_PACE, outlook.PERIL, outlook.EDGE]] = 0
    odds[[outlook.LAST_SWING, outlook.PACE]] = _FAR
    odds[[outlook.BAG_COST, outlook.SWING]] = bag_cost, _POINTS_TO_LOG_ODDS / _FAR**0.5
    return odds
