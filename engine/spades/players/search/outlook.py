"""The chance of winning a match that goes on: a formula, whose numbers are fitted in self-play."""

from math import exp, sqrt
from typing import TypeAlias

from engine.spades.players.search.jit import compiled
from engine.spades.players.search.records import NO_LIMIT, Floats, Problem

Standing: TypeAlias = tuple[int, int, int, int]
"""A side's score, its bags, and the misses that would lose the match: in all, and in a row."""
Standings: TypeAlias = tuple[Standing, Standing, Standing, Standing]

SWING, LAST_SWING, BAG_COST, BAG_PACE, PERIL, PERIL_REACH, EDGE, PACE, SET_RATE = range(9)
"""The formula's numbers. PACE is points a deal, and SET_RATE the share of contracts missed."""
_RIVALS_MISS_MORE = 2.0
"""Between an equal, and rules of thumb, which miss over four times as often as the search."""


@compiled
def chance_to_win(problem: Problem, odds: Floats, standings: Standings, side: int) -> float:
    """On points, unless somebody is set out first."""
    ours, odds_against, top = standings[side], 0.0, standings[side][0]
    for rival in range(problem.sides):
        if rival != side:
            odds_against += exp(-_lead_in_log_odds(problem, odds, ours, standings[rival]))
            top = max(top, standings[rival][0])
    on_points = 1 / (1 + odds_against)
    if min(ours[2], ours[3]) > NO_LIMIT // 2:
        return on_points
    deals = _reach(problem, odds, top) / odds[PACE]
    their_rate = _RIVALS_MISS_MORE * odds[SET_RATE]
    we_fall, they_last = _chance_of_a_set_out(odds[SET_RATE], ours, deals), 1.0
    for rival in range(problem.sides):
        if rival != side:
            they_last *= 1 - _chance_of_a_set_out(their_rate, standings[rival], deals)
    they_fall = 1 - they_last
    they_fall_first = they_fall * (1 - we_fall * we_fall / (we_fall + they_fall + 1e-9))
    # In Solo, a rival's fall leaves two more to beat.
    prize = 1.0 if problem.sides == 2 else on_points
    return (1 - we_fall) * they_last * on_points + they_fall_first * prize


@compiled
def _reach(problem: Problem, odds: Floats, top: int) -> float:
    """How much of the match is left, in points. A tie at the last deal leaves one more."""
    to_the_target = max(problem.target - top, 0) + odds[LAST_SWING]
    return float(min(to_the_target, odds[PACE] * max(problem.deals_left, 1)))


@compiled
def _net_score(problem: Problem, odds: Floats, score: int, bags: int) -> float:
    """A score, less what its bags and the nearness of the floor are likely to cost."""
    to_go = min(max(problem.target - score, 0), odds[PACE] * problem.deals_left)
    filled = bags / problem.bag_limit
    # Bags cost nothing if the match ends before they fill up.
    will_fill = to_go / (to_go + odds[BAG_PACE] * (1 - filled) + 1)
    peril = odds[PERIL] / (1 + (max(score - problem.floor, 0) / odds[PERIL_REACH]) ** 2)
    return float(score - odds[BAG_COST] * problem.bag_penalty * filled * will_fill - peril)


@compiled
def _lead_in_log_odds(problem: Problem, odds: Floats, ours: Standing, theirs: Standing) -> float:
    lead = _net_score(problem, odds, ours[0], ours[1])
    lead -= _net_score(problem, odds, theirs[0], theirs[1])
    top = max(ours[0], theirs[0])
    reach = _reach(problem, odds, top)
    # The longer the match has to run, the more the better player can expect to gain.
    lead += odds[EDGE] * min(max(problem.target - top, 0), reach)
    return float(lead / (odds[SWING] * sqrt(reach)))


@compiled
def _chance_of_a_set_out(rate: float, standing: Standing, deals: float) -> float:
    """Within so many deals, taking misses to come at random."""
    _, _, sets_left, running_left = standing
    lasts = 1.0
    if sets_left < NO_LIMIT // 2:
        lasts, exactly = 0.0, exp(-rate * deals)
        for misses in range(sets_left):
            lasts += exactly
            exactly *= rate * deals / (misses + 1)
    if running_left < NO_LIMIT // 2:
        lasts *= exp(-rate * (running_left <= 1) - rate * rate * max(deals - 1, 0.0))
    return 1 - lasts
