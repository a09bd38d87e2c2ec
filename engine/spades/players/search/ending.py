"""Play the last tricks of a guessed deal exactly, by alpha-beta on the chance of winning.

The end of a line is valued as any playout's is, so nils, bags and the score all count.
"""

from math import inf

from engine.spades.players.search.jit import compiled
from engine.spades.players.search.learnt_policy import choices
from engine.spades.players.search.masks import highest
from engine.spades.players.search.outcome import worth
from engine.spades.players.search.position import play
from engine.spades.players.search.records import PLAYS, Floats, Position, Problem, Records, Tally
from engine.spades.players.search.rule_policy import rule_card


@compiled
def solve(history: Records, tally: Tally, problem: Problem, odds: Floats, by_rule: int) -> float:
    """What `history[PLAYS]`, with at most SOLVED_TRICKS left, is worth to the deciding seat.

    The seats in `by_rule` keep to their rules: counting on such a partner's best play loses points.
    """
    # A loop over a stack, as numba's cache is not safe for recursion.
    fork = 0
    tally.at_least[0], tally.at_most[0] = -inf, inf
    while True:
        tally.untried[fork] = _play_to_a_choice(history[PLAYS + fork], by_rule)
        if not tally.untried[fork]:
            value = worth(history[PLAYS + fork], problem, odds)
            while not tally.untried[fork] or tally.at_least[fork] >= tally.at_most[fork]:
                if not fork:
                    return value
                fork -= 1
                if problem.side_of[history[PLAYS + fork].turn] == problem.side_of[problem.seat]:
                    value = tally.at_least[fork] = max(tally.at_least[fork], value)
                else:
                    value = tally.at_most[fork] = min(tally.at_most[fork], value)
        card = highest(tally.untried[fork])
        tally.untried[fork] ^= 1 << card
        fork += 1
        history[PLAYS + fork] = history[PLAYS + fork - 1]
        tally.at_least[fork] = tally.at_least[fork - 1]
        tally.at_most[fork] = tally.at_most[fork - 1]
        play(history[PLAYS + fork], card)


@compiled
def _play_to_a_choice(position: Position, by_rule: int) -> int:
    """The cards that the seat then on turn chooses among: none once the deal is over."""
    while position.tricks_left:
        hand = position.hands[position.turn & 3]
        cards = choices(position, hand)
        if not cards & (cards - 1):
            card = highest(cards)
        elif by_rule >> position.turn & 1:
            card = rule_card(position, hand)
        else:
            return cards
        play(position, card)
    return 0
