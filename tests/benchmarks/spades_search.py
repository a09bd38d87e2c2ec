"""The Spades search: playouts against the plain engine, move times, start-up and blunders.

python -m tests.benchmarks.spades_search [playouts] [moves] [start-up] [blunders]
"""

import os
import subprocess
import sys
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from numba import njit

from engine.spades import players
from engine.spades.players.search.encoding import encode, numbering
from engine.spades.players.search.outcome import worth
from engine.spades.players.search.playout import play_out
from engine.spades.players.search.position import begin
from engine.spades.players.search.records import POSITION, PROBLEM
from engine.spades.players.search.tables import SHIPPED
from engine.spades.view import actions
from tests.engine.spades.search import blunders
from tests.engine.spades.search.tables import CLASSIC, at_random, dealt, normal, on_turn, states_of

EFFORTS = (1.0, 0.1, 0.01)
FIRST_MOVE = "from engine.spades import players; players.warm_up()"


def deals(count):
    return [list(states_of(dealt(CLASSIC, rng), normal, rng)) for rng in map(Random, range(count))]


def seconds(work):
    began = perf_counter()
    work()
    return perf_counter() - began


@njit(_nrt=False)
def compiled_playouts(problems, openings, trials, policy, odds, by_rule):
    total = 0.0
    for index in range(len(problems)):
        trials[0] = openings[index]
        begin(trials[0], problems[index])
        play_out(trials[0], policy, by_rule)
        total += worth(trials[0], problems[index], odds)
    return total


def playouts():
    """Whole deals from the first card to the score. They all differ, so no branch is learnt."""
    openings = [states[-53] for states in deals(1000)]
    problems = np.array([encode(on_turn(state), ()) for state in openings], PROBLEM)
    positions = np.zeros(len(openings), POSITION)
    positions["hands"] = [list(map(numbering(CLASSIC.deck).mask, s.hands)) for s in openings]
    tables = (np.zeros(1, POSITION), SHIPPED.policy(CLASSIC), SHIPPED.odds())
    compiled = partial(compiled_playouts, problems, positions, *tables)

    def plain(player):
        rng = Random(0)
        for state in openings:
            list(states_of(state, player, rng))

    loops = {
        "plain engine, random cards": (partial(plain, at_random), 3),
        "plain engine, normal's cards": (partial(plain, normal), 1),
        "compiled, learnt policy": (partial(compiled, 0), 5),
        "compiled, rules of thumb": (partial(compiled, 0b1111), 5),
    }
    rates = {
        name: len(openings) / min(seconds(loop) for _ in range(repeats))
        for name, (loop, repeats) in loops.items()
    }
    for name, rate in rates.items():
        ratio = rate / rates["plain engine, random cards"]
        print(f"{name:30} {rate:9,.0f} playouts a second  {ratio:6.1f} times the first")


def moves():
    played = deals(25)
    views = [on_turn(state) for states in played for state in states[:-1]]
    views = [view for view in views if view.hand and len(actions(view)) > 1]
    thinkers = {"normal": normal, "baseline": players.baseline} | {
        f"expert, effort {effort}": lambda view, rng, e=effort: players.choose(
            view, "expert", rng, e
        )
        for effort in EFFORTS
    }
    players.warm_up()
    for name, think in thinkers.items():
        ms = [1000 * seconds(partial(think, view, Random(0))) for view in views]
        median, p99 = np.percentile(ms, [50, 99])
        print(f"{name:20} median {median:5.2f} ms  mean {np.mean(ms):5.2f} ms  p99 {p99:5.2f} ms")


def start_up():
    with TemporaryDirectory() as cache:
        env = os.environ | {"NUMBA_CACHE_DIR": cache}
        run = partial(subprocess.run, [sys.executable, "-c", FIRST_MOVE], env=env, check=True)
        print(
            f"first move of a process: {seconds(run):.1f} s compiling, {seconds(run):.1f} s cached"
        )


def blunder_rates():
    print(
        f"{'unexpected moves':40} positions", *(f"effort {effort}" for effort in EFFORTS), sep="  "
    )
    for kind, positions in blunders.positions(deals=1500, each=200, seed=2).items():
        slips = (len(blunders.slips(positions, effort)) for effort in EFFORTS)
        print(f"{kind.__name__:40} {len(positions):9}", *(f"{n:10}" for n in slips), sep="  ")


PARTS = {"playouts": playouts, "moves": moves, "start-up": start_up, "blunders": blunder_rates}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
