"""How often a pair of Spades players looks foolish, over whole matches of Classic.

python -m tests.benchmarks.spades_manners [DEALS [EFFORT]]
"""

import sys
from collections import Counter
from random import Random

from engine.shuffle import Shuffle
from engine.spades import players
from engine.spades.moves import NEXT_DEAL
from engine.spades.state import apply, start
from tests.engine.spades.search.foolish import KINDS, foolish_moves
from tests.engine.spades.search.tables import CLASSIC, states_of

LIMIT = 4
"""For a pair of experts, in 100 deals."""


def finished_deals(level, effort, count):
    rng, state = Random(2025), None
    for number in range(count):
        if state is None or state.sheets[-1].winner is not None:
            state = start(CLASSIC, Shuffle("manners", str(number)))
        else:
            state = apply(state, None, NEXT_DEAL)
        *_, state = states_of(state, lambda view, r: players.choose(view, level, r, effort), rng)
        yield state.deal


def rate(level, effort, count):
    """Both pairs play at this level, so each deal counts twice."""
    found = Counter(
        kind
        for deal in finished_deals(level, effort, count)
        for _, kind in foolish_moves(deal.bids, deal.plays)
    )
    in_100 = 100 * found.total() / (2 * count)
    print(f"{level:7} {in_100:4.1f} a pair in 100 deals:", *(f"{k} {found[k]}" for k in KINDS))
    return in_100


def main(deals="500", effort="1"):
    rate("normal", 1.0, int(deals))
    if rate("expert", float(effort), int(deals)) > LIMIT:
        sys.exit(f"The limit is {LIMIT}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
