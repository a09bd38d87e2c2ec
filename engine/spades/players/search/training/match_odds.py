"""Fit the chance of winning a match to matches of self-play.

In half of them the first side meets weaker players, so the fit also finds what an edge is worth.
"""

import numpy as np
from numpy.typing import NDArray

from engine.spades.players.search.dealing import random_below
from engine.spades.players.search.jit import compiled, entry
from engine.spades.players.search.outcome import GOES_ON, standings_after, winner_of
from engine.spades.players.search.outlook import PACE, Standing, chance_to_win
from engine.spades.players.search.playout import finish_bidding, play_out
from engine.spades.players.search.records import NO_LIMIT, Floats, Records, Sample, Weights
from engine.spades.players.search.settings import GUESSED_ODDS
from engine.spades.players.search.tables import Tables, odds_table
from engine.spades.players.search.training.self_play import deal_afresh, empty_table
from engine.spades.rules import SpadesRules

PRACTICE = {
    odds_table(rules): rules
    for rules in (
        SpadesRules(),
        SpadesRules(bidding="mirror"),
        SpadesRules(bidding="whiz"),
        SpadesRules(bidding="suicide"),
        SpadesRules(bidding="team", minimum_contract=True, ten_for_two_hundred=True),
        SpadesRules(solo=True),
    )
}
"""The rules that each table is fitted under."""

_STEPS = 20
_NUDGE = 0.01
_TARGET, _DEALS_LEFT, _WON, _STANDINGS = range(4)
"""A row's columns. Four standings come last."""


def learn_odds(rng: np.random.Generator, deals: int, tables: Tables, rules: SpadesRules) -> Floats:
    """First the race to the target, and then what a limit on deals or sets does to it."""
    holdings, policy = tables.holdings(rules), tables.policy(rules)
    logs = np.log(GUESSED_ODDS.clip(min=0.1)).astype(np.float64)
    axes = np.eye(len(logs))
    for limited, free in ((False, axes[:PACE]), (True, axes[PACE:])):
        problems, samples, positions = empty_table(rng, rules)
        rows = np.zeros((deals, _STANDINGS + 16), np.int64)
        finished = _play_matches(problems, samples, positions, holdings, policy, limited, rows)
        logs = _fit(problems, rows[:finished], logs, free)
    return np.asarray(np.exp(logs), np.float32)


def _fit(
    problems: Records, rows: NDArray[np.int64], logs: NDArray[np.float64], free: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Damped Gauss-Newton along the `free` axes, on logs so that every number stays positive."""

    def predict(logs: NDArray[np.float64]) -> NDArray[np.float64]:
        chances = np.zeros(len(rows))
        _predict(problems, np.exp(logs).astype(np.float32), rows, chances)
        chances = chances.clip(1e-12, 1 - 1e-12)
        return np.log(chances / (1 - chances))

    for _ in range(_STEPS):
        leads = predict(logs)
        chance = 1 / (1 + np.exp(-leads))
        slopes = np.array([predict(logs + _NUDGE * axis) - leads for axis in free]) / _NUDGE
        bend = (slopes * chance * (1 - chance)) @ slopes.T + 5 * np.eye(len(free))
        logs = (
            logs + np.linalg.solve(bend, slopes @ (rows[:, _WON] - chance)).clip(-0.5, 0.5) @ free
        )
    return logs


@entry
def _play_matches(
    problems: Records,
    samples: Records,
    positions: Records,
    holdings: Floats,
    policy: Weights,
    limited: bool,
    rows: NDArray[np.int64],
) -> int:
    """Fill a row before each deal, and return how many belong to finished matches."""
    problem, sample, position = problems[0], samples[0], positions[0]
    first, by_rule = 0, 0
    for index in range(len(rows)):
        if index == first:
            by_rule = (0b1010 if problem.sides == 2 else 0b1110) * random_below(sample, 2)
            _begin_match(problems, sample, limited)
        row = rows[index]
        row[_TARGET], row[_DEALS_LEFT] = problem.target, problem.deals_left
        problem.deals_left = max(problem.deals_left - 1, 0)
        problem.dealer, problem.leader = index & 3, (index + 1) & 3
        deal_afresh(position, problem, sample)
        finish_bidding(position, problem, holdings)
        play_out(position, policy, by_rule)
        standings = standings_after(position, problem)
        for side in range(problem.sides):
            at = _STANDINGS + 4 * side
            row[at], row[at + 1] = problem.score[side], problem.bags[side]
            row[at + 2], row[at + 3] = problem.sets_left[side], problem.running_left[side]
            problem.score[side], problem.bags[side] = standings[side][:2]
            problem.sets_left[side], problem.running_left[side] = standings[side][2:]
        winner = winner_of(position, problem, standings)
        if winner != GOES_ON:
            rows[first : index + 1, _WON] = winner == 0
            first = index + 1
    return first


@compiled
def _begin_match(problems: Records, sample: Sample, limited: bool) -> None:
    problem = problems[0]
    problem.target = 100 * (2 + random_below(sample, 7))
    for side in range(problem.sides):
        problem.score[side] = random_below(sample, 250) - 150
        problem.bags[side] = random_below(sample, problem.bag_limit)
    limit = random_below(sample, 4) if limited else -1
    problem.deals_left = 1 + random_below(sample, 8) if limit == 0 else NO_LIMIT
    problem.running_limit = 2 if limit == 1 else NO_LIMIT
    for side in range(problem.sides):
        problem.sets_left[side] = limit if limit >= 2 else NO_LIMIT
        problem.running_left[side] = problem.running_limit


@compiled
def _standing_in(row: NDArray[np.int64], side: int) -> Standing:
    at = _STANDINGS + 4 * side
    return row[at], row[at + 1], row[at + 2], row[at + 3]


@entry
def _predict(
    problems: Records, odds: Floats, rows: NDArray[np.int64], chances: NDArray[np.float64]
) -> None:
    for index in range(len(rows)):
        row = rows[index]
        problems[0].target, problems[0].deals_left = row[_TARGET], row[_DEALS_LEFT]
        standings = (
            _standing_in(row, 0),
            _standing_in(row, 1),
            _standing_in(row, 2),
            _standing_in(row, 3),
        )
        chances[index] = chance_to_win(problems[0], odds, standings, 0)
