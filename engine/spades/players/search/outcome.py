"""What a finished deal is worth: its score, and then the chance of winning the match."""

from math import exp, sqrt

from engine.spades.players.search.jit import compiled
from engine.spades.players.search.position import is_nil
from engine.spades.players.search.records import BLIND_BID, Floats, Position, Problem

# Too little to trade against the match, but it keeps play sensible once the match is decided.
_POINT_AHEAD, _POINT_BEHIND = 2e-5, 8e-5


@compiled
def settle(position: Position, problem: Problem, side: int) -> tuple[int, int]:
    """A side's score and bags after the deal."""
    contract, points = 0, 0
    for seat in range(4):
        bid = position.bids[seat]
        if position.side_of[seat] != side:
            continue
        if is_nil(bid):
            stake = problem.blind_value if bid == BLIND_BID else problem.nil_value
            points += -stake if position.tricks[seat] else stake
        else:
            contract += bid
    contract = min(contract, 13)
    points += problem.contract_values[contract] if position.short[side] <= 0 else -10 * contract
    bags = problem.bag_limit - position.bag_room[side]
    points += bags - problem.bags[side]
    while bags >= problem.bag_limit:
        bags -= problem.bag_limit
        points -= problem.bag_penalty
    return problem.score[side] + points, bags if problem.bag_penalty else 0


@compiled
def _standing(problem: Problem, odds: Floats, score: int, bags: int) -> float:
    """A score, less what its bags and the nearness of the floor are likely to cost."""
    to_go = max(problem.target - score, 0)
    filled = bags / problem.bag_limit
    # Bags cost nothing if the match ends before they fill up.
    will_fill = to_go / (to_go + odds[3] * (1 - filled) + 1)
    peril = odds[4] / (1 + (max(score - problem.floor, 0) / odds[5]) ** 2)
    return float(score - odds[2] * problem.bag_penalty * filled * will_fill - peril)


@compiled
def lead_in_log_odds(
    problem: Problem, odds: Floats, ours: tuple[int, int], theirs: tuple[int, int]
) -> float:
    """How one side's score and bags compare with another's while the match goes on."""
    lead = _standing(problem, odds, ours[0], ours[1])
    lead -= _standing(problem, odds, theirs[0], theirs[1])
    to_go = max(problem.target - max(ours[0], theirs[0]), 0)
    # The longer the match has to run, the more the better player can expect to gain.
    lead += odds[6] * to_go
    return float(lead / (odds[0] * sqrt(to_go + odds[1])))


@compiled
def worth(position: Position, problem: Problem, odds: Floats) -> float:
    """The chance that the deciding seat's side goes on to win."""
    side = problem.side_of[problem.seat]
    ours = settle(position, problem, side)
    best_rival, bottom, odds_against = -(1 << 40), ours[0], 0.0
    for rival in range(problem.sides):
        if rival != side:
            theirs = settle(position, problem, rival)
            best_rival, bottom = max(best_rival, theirs[0]), min(bottom, theirs[0])
            odds_against += exp(-lead_in_log_odds(problem, odds, ours, theirs))
    chance = 1 / (1 + odds_against)
    at_a_limit = max(ours[0], best_rival) >= problem.target or bottom <= problem.floor
    if (at_a_limit or problem.last_deal) and ours[0] != best_rival:
        chance = 1.0 if ours[0] > best_rival else 0.0
    lead = ours[0] - best_rival
    return chance + lead * (_POINT_AHEAD if lead > 0 else _POINT_BEHIND)
