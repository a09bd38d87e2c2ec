"""Random deals for the trainers."""

import numpy as np

from engine.spades.deal import Deal
from engine.spades.players.search.dealing import fill_hands
from engine.spades.players.search.encoding import encode
from engine.spades.players.search.jit import compiled
from engine.spades.players.search.position import begin
from engine.spades.players.search.records import (
    POSITION,
    PROBLEM,
    SAMPLE,
    Position,
    Problem,
    Records,
    Sample,
)
from engine.spades.rules import SpadesRules
from engine.spades.view import View


def empty_table(rng: np.random.Generator, rules: SpadesRules) -> tuple[Records, Records, Records]:
    """A match with no score, a seeded sample, and two positions to work in."""
    zeros = (0,) * len(set(rules.sides))
    problem = encode(View(0, None, Deal.begin(rules, 3, zeros, zeros)), ())
    samples = np.zeros(1, SAMPLE)
    samples["random"] = rng.integers(1, 1 << 62)
    return np.array([problem], PROBLEM), samples, np.zeros(2, POSITION)


@compiled
def deal_afresh(position: Position, problem: Problem, sample: Sample) -> None:
    for seat in range(4):
        sample.hands[seat] = 0
    fill_hands(sample, problem.deck)
    for seat in range(4):
        position.hands[seat] = sample.hands[seat]
    begin(position, problem)
