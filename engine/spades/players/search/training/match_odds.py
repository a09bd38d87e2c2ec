"""Fit the chance of winning a match, from scores and bags, to matches of self-play.

In half of them the first side meets weaker players, so the fit also finds what an edge is worth.
"""

import numpy as np
from numpy.typing import NDArray

from engine.spades.players.search.dealing import random_below
from engine.spades.players.search.jit import entry
from engine.spades.players.search.outcome import lead_in_log_odds, settle
from engine.spades.players.search.playout import finish_bidding, play_out
from engine.spades.players.search.records import Floats, Records
from engine.spades.players.search.settings import GUESSED_ODDS
from engine.spades.players.search.tables import Tables
from engine.spades.players.search.training.self_play import deal_afresh, empty_table
from engine.spades.rules import SpadesRules

_STEPS = 20
_NUDGE = 0.01
_SECOND_SIDE = 0b1010


def learn_odds(rng: np.random.Generator, deals: int, tables: Tables) -> Floats:
    rules = SpadesRules()
    holdings, policy = tables.holdings(rules), tables.policy(rules)
    problems, samples, positions = empty_table(rng, rules)
    standings = np.zeros((deals, 6), np.int64)
    finished = _play_matches(problems, samples, positions, holdings, policy, standings)
    standings = standings[:finished]

    def predict(logs: NDArray[np.float64]) -> NDArray[np.float64]:
        leads = np.zeros(finished)
        _predict(problems, np.exp(logs).astype(np.float32), standings, leads)
        return leads

    # Damped Gauss-Newton, on logs so that every parameter stays positive.
    logs = np.log(GUESSED_ODDS.clip(min=0.1)).astype(np.float64)
    for _ in range(_STEPS):
        leads = predict(logs)
        chance = 1 / (1 + np.exp(-leads))
        slopes = np.array([predict(logs + _NUDGE * axis) - leads for axis in np.eye(len(logs))])
        slopes /= _NUDGE
        bend = (slopes * chance * (1 - chance)) @ slopes.T + 5 * np.eye(len(logs))
        logs += np.linalg.solve(bend, slopes @ (standings[:, 5] - chance)).clip(-0.5, 0.5)
    return np.asarray(np.exp(logs), np.float32)


@entry
def _play_matches(
    problems: Records,
    samples: Records,
    positions: Records,
    holdings: Floats,
    policy: Floats,
    standings: NDArray[np.int64],
) -> int:
    """Fill rows of target, both sides' score and bags, and whether the first side won."""
    problem, sample, position = problems[0], samples[0], positions[0]
    first, by_rule = 0, 0
    for row in range(len(standings)):
        if row == first:
            by_rule = _SECOND_SIDE * random_below(sample, 2)
            problem.target = 100 * (2 + random_below(sample, 7))
            for side in range(2):
                problem.score[side] = random_below(sample, 250) - 150
                problem.bags[side] = random_below(sample, problem.bag_limit)
        problem.dealer = row & 3
        deal_afresh(position, problem, sample)
        finish_bidding(position, problem, holdings)
        play_out(position, policy, by_rule)
        standings[row, 0] = problem.target
        for side in range(2):
            standings[row, 1 + 2 * side] = problem.score[side]
            standings[row, 2 + 2 * side] = problem.bags[side]
            problem.score[side], problem.bags[side] = settle(position, problem, side)
        ours, theirs = problem.score[0], problem.score[1]
        over = max(ours, theirs) >= problem.target or min(ours, theirs) <= problem.floor
        if over and ours != theirs:
            standings[first : row + 1, 5] = ours > theirs
            first = row + 1
    return first


@entry
def _predict(
    problems: Records, odds: Floats, standings: NDArray[np.int64], leads: NDArray[np.float64]
) -> None:
    for index in range(len(standings)):
        row = standings[index]
        problems[0].target = row[0]
        leads[index] = lead_in_log_odds(problems[0], odds, (row[1], row[2]), (row[3], row[4]))
