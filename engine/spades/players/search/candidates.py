"""The moves worth trying, and how natural each looks before any is tried."""

from engine.spades.players.search.bids import appraise, partner_bid_heard
from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.learnt_policy import liking, survey, survey_suit
from engine.spades.players.search.manners import (
    FROWN,
    expected_cards,
    plainest_of_run,
    price_of_a_frown,
)
from engine.spades.players.search.masks import TRUMP_CARDS, highest, run_from, run_tops
from engine.spades.players.search.position import rivals_of
from engine.spades.players.search.records import (
    BLIND_BID,
    NIL_BID,
    NO_BID,
    USUAL_BID,
    Floats,
    Position,
    Problem,
    Tally,
    Weights,
)
from engine.spades.players.search.rule_policy import rule_card

_LEAST_PRIOR = -6.0
_RULE_OF_THUMB = 0.7
"""Added to the prior of the card that the rules of thumb would play."""
_BIDS_BELOW, _BIDS_ABOVE = 2.5, 4.0
_TRUST_IN_BIDS = 2.0
_HOPELESS_NIL = -4.0
_IN_REACH = 50


@compiled
def list_cards(tally: Tally, position: Position, problem: Problem, policy: Weights) -> None:
    hand, rivals = problem.hand, rivals_of(position, problem.options)
    tops = run_tops(problem.options, rivals)
    surveyed, by_rule = survey(position, hand, policy), rule_card(position, hand)
    expected, favourite = expected_cards(position, hand), -1e9
    tally.frown, tally.trust = price_of_a_frown(position), 1.0
    while tops:
        top = highest(tops)
        tops &= tops - 1
        run = run_from(top, problem.options, rivals)
        prior = liking(
            position, hand, policy, survey_suit(position, hand, policy, surveyed, top), top
        )
        prior += _RULE_OF_THUMB * (run >> by_rule & 1)
        favourite = max(favourite, prior) if run & expected else favourite
        tally.unexpected |= (run & expected == 0) << tally.size
        _add(tally, plainest_of_run(position, run), prior)
    for index in range(tally.size):
        most = _LEAST_PRIOR / 2 if tally.unexpected >> index & 1 else 0.0
        tally.prior[index] = min(max(tally.prior[index] - favourite, _LEAST_PRIOR), most)


@compiled
def list_bids(tally: Tally, position: Position, problem: Problem, holdings: Floats) -> None:
    tally.trust = _TRUST_IN_BIDS
    heard = partner_bid_heard(position, problem.dealer, problem.seat)
    tricks, appeal = appraise(problem, holdings, problem.hand, heard, 0.0)
    doomed = _sure_of_a_trump_trick(problem.hand, problem.deck)
    side = position.side_of[problem.seat]
    a_number_goes_out = problem.score[side] + 10 * (position.short[side] + 1) >= problem.target
    # Near the end of a match, or in closing for a team, more than the hand says what to bid.
    habit = 0.2 if problem.team_bidding or not problem.deals_left else 1.0
    for scorer in range(problem.sides):
        if problem.score[scorer] + 10 * position.short[scorer] + _IN_REACH >= problem.target:
            habit = 0.2
    # Two moves that are named for comparison are both played, however wild.
    every_option = count(problem.options) <= 2
    if problem.team_bidding and heard == NO_BID and not every_option:
        # The partner closes, and can weigh the score only if it is told the truth.
        _add(tally, int(tricks + 0.5), 0.0)
        return
    if problem.options >> NIL_BID & 1 and (every_option or (appeal > _HOPELESS_NIL and not doomed)):
        tally.unexpected |= doomed << tally.size
        tally.frown = FROWN
        _add(tally, NIL_BID, _LEAST_PRIOR if a_number_goes_out else min(2 * appeal, 2.0))
    for bid in range(USUAL_BID + 1):
        if not problem.options >> bid & 1:
            continue
        if bid >= BLIND_BID:
            _add(tally, bid, 0.0)
        elif every_option or -_BIDS_BELOW <= bid - tricks <= _BIDS_ABOVE:
            _add(tally, bid, habit * max(-1.5 * (bid - tricks) ** 2, _LEAST_PRIOR))


@compiled
def _sure_of_a_trump_trick(hand: int, deck: int) -> bool:
    """Whether, from the top trump down, the hand ever has more than the other three together."""
    lead = 0
    for card in range(count(deck & TRUMP_CARDS)):
        lead += 2 * (hand >> card & 1) - 1
        if lead > 0:
            return True
    return False


@compiled
def _add(tally: Tally, move: int, prior: float) -> None:
    tally.moves[tally.size] = move
    tally.prior[tally.size] = prior
    tally.running |= 1 << tally.size
    tally.size += 1
