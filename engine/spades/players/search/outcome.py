"""What a finished deal is worth: its score, and then the chance of winning the match."""

from engine.spades.players.search.jit import compiled
from engine.spades.players.search.outlook import Standing, Standings, chance_to_win
from engine.spades.players.search.position import is_nil
from engine.spades.players.search.records import BLIND_BID, Floats, Position, Problem

GOES_ON = -1
# Too little to trade against the match, but it keeps play sensible once the match is decided.
POINT_AHEAD, _POINT_BEHIND = 2e-5, 8e-5
_LOWEST = -(1 << 40)


@compiled
def settle(position: Position, problem: Problem, side: int) -> tuple[int, int]:
    """A side's score and bags after the deal."""
    contract, taken, points = 0, 0, 0
    for seat in range(4):
        bid = position.bids[seat]
        if position.side_of[seat] != side:
            continue
        if is_nil(bid):
            stake = problem.blind_value if bid == BLIND_BID else problem.nil_value
            points += -stake if position.tricks[seat] else stake
        else:
            contract += bid
            taken += position.tricks[seat]
    points += problem.contract_points[position.blind_sides >> side & 1][min(contract, 13)][taken]
    bags = problem.bag_limit - position.bag_room[side]
    points += problem.overtrick_value * (bags - problem.bags[side])
    while bags >= problem.bag_limit:
        bags -= problem.bag_limit
        points -= problem.bag_penalty
    return problem.score[side] + points, bags if problem.bag_penalty else 0


@compiled
def _standing(position: Position, problem: Problem, side: int) -> Standing:
    score, bags = settle(position, problem, side)
    if position.short[side] <= 0 or problem.bids_itself:
        return score, bags, problem.sets_left[side], problem.running_limit
    return score, bags, problem.sets_left[side] - 1, problem.running_left[side] - 1


@compiled
def standings_after(position: Position, problem: Problem) -> Standings:
    first, second = _standing(position, problem, 0), _standing(position, problem, 1)
    if problem.sides == 2:
        return first, second, first, second
    return first, second, _standing(position, problem, 2), _standing(position, problem, 3)


@compiled
def winner_of(position: Position, problem: Problem, standings: Standings) -> int:
    """The side that has won the match, or GOES_ON."""
    set_out, over = 0, problem.deals_left == 0
    for side in range(problem.sides):
        score, _, sets_left, running_left = standings[side]
        if position.sweeping >> side & 1:
            return side
        set_out |= (min(sets_left, running_left) <= 0) << side
        over |= (score >= problem.target) | (score <= problem.floor)
    if not over and not set_out:
        return GOES_ON
    if set_out == (1 << problem.sides) - 1:
        set_out = 0
    winner, top = GOES_ON, _LOWEST
    for side in range(problem.sides):
        if not set_out >> side & 1 and standings[side][0] >= top:
            winner = side if standings[side][0] > top else GOES_ON
            top = standings[side][0]
    return winner


@compiled
def worth(position: Position, problem: Problem, odds: Floats) -> float:
    """The chance that the deciding seat's side goes on to win."""
    side, standings = problem.side_of[problem.seat], standings_after(position, problem)
    winner = winner_of(position, problem, standings)
    chance = chance_to_win(problem, odds, standings, side) if winner == GOES_ON else winner == side
    best_rival = _LOWEST
    for rival in range(problem.sides):
        if rival != side:
            best_rival = max(best_rival, standings[rival][0])
    lead = standings[side][0] - best_rival
    return chance + lead * (POINT_AHEAD if lead > 0 else _POINT_BEHIND)
