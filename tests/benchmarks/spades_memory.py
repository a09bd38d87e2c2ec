"""What remembering six deals adds to the Spades expert's bid, beside a partner with a habit.

python -m tests.benchmarks.spades_memory [DEALS]

The expert makes only seat 0's bid, with and without its memory. `normal` does all the rest.
"""

import sys
from random import Random
from statistics import fmean, stdev

from engine.spades import players
from tests.engine.spades.search.habits import finished, leaning
from tests.engine.spades.search.tables import CLASSIC, dealt, states_of

EFFORT = 0.5
POINTS_A_BAG = 10


def play(state, others, sheets, seed):
    def player(view, rng):
        if view.seat or not view.hand or not view.deal.bidding:
            return others(view, rng)
        return players.choose(view._replace(sheets=sheets), "expert", rng, EFFORT)

    sheet = list(states_of(state, player, Random(seed)))[-1].sheets[0]
    ours, theirs = (side.total - POINTS_A_BAG * side.bags for side in sheet.sides)
    return ours - theirs, sheet


def main(deals="600"):
    for lean in (-1, 0, 1):
        rng, others = Random(2025), leaning((0, 0, lean, 0))
        sheets, gains = finished(CLASSIC, others, rng, 6), []
        for seed in range(int(deals)):
            state = dealt(CLASSIC, rng, (0, 0), (0, 0))
            lead, sheet = play(state, others, sheets, seed)
            gains.append(lead - play(state, others, (), seed)[0])
            sheets = (*sheets[1:], sheet)
        margin = 1.96 * stdev(gains) / len(gains) ** 0.5
        print(f"partner bids {lean:+}: {fmean(gains):+.1f} ± {margin:.1f} points a deal")


if __name__ == "__main__":
    main(*sys.argv[1:])
