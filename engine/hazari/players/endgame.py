"""When this deal may end the match, the split most likely to win it, whatever its points."""

from itertools import product
from math import exp, prod, sqrt

from engine.game import SEATS
from engine.hazari.groups import strength
from engine.hazari.players.odds import SCALE, Odds
from engine.hazari.rules import ROUNDS
from engine.hazari.splits import Split, groups_of
from engine.hazari.view import View

_POTS = (83, 83, 83, 111)
"""What each round usually holds."""
_LIKELY_MOST = sum(_POTS[1:])
_FAIR_SHARE = sum(_POTS) / len(SEATS)
# How large a lead counts as safe: by the doubt in the pots, and in each deal still to come.
_DOUBT_IN_THE_POTS = 10
_DOUBT_IN_A_DEAL = 50
_LEAST_GAIN = 0.02
"""Rounds are taken as independent, so a smaller gain may be none, while the points are real."""

Taken = tuple[bool, ...]


def arrange(view: View, odds: Odds, most_points: Split) -> Split:
    rules = view.deal.rules
    is_last = rules.last_by(view.number, time_up=view.deal.time_up) is not None
    if not any(view.score) or not (is_last or max(view.score) + _LIKELY_MOST >= rules.target):
        return most_points
    by_rounds = _chances_by_rounds_taken(view, is_last)

    def chance(split: Split) -> float:
        groups = zip(odds.chance, groups_of(split), strict=True)
        each = [chances[strength(group)] / SCALE for chances, group in groups]
        return sum(
            wins * prod([p if took else 1 - p for p, took in zip(each, taken, strict=True)])
            for taken, wins in by_rounds.items()
        )

    safest = max(view.menu, key=chance)
    return safest if chance(safest) > chance(most_points) + _LEAST_GAIN else most_points


def _chances_by_rounds_taken(view: View, is_last: bool) -> dict[Taken, float]:
    """The chances of winning the match. A lost round is as likely to go to any rival."""
    assert view.seat is not None
    chances = dict.fromkeys(product((False, True), repeat=ROUNDS), 0.0)
    for takers in product(SEATS, repeat=ROUNDS):
        score = list(view.score)
        for taker, pot in zip(takers, _POTS, strict=True):
            score[taker] += pot
        lead = max(score)
        short = 0 if is_last else max(view.deal.rules.target - lead, 0)
        doubt = _DOUBT_IN_THE_POTS + _DOUBT_IN_A_DEAL * sqrt(short / _FAIR_SHARE)
        weights = [exp((each - lead) / doubt) for each in score]
        taken = tuple([taker == view.seat for taker in takers])
        ways = (len(SEATS) - 1) ** taken.count(False)
        chances[taken] += weights[view.seat] / sum(weights) / ways
    return chances
