"""Four experts play matches under random mixes of every rule, and the referee counts faults.

python -m tests.benchmarks.spades_mixes [DEALS] [EFFORT]
"""

import sys
from collections import Counter
from itertools import count
from random import Random
from time import perf_counter

from engine.errors import IllegalMove
from engine.games import GAMES
from engine.shuffle import Shuffle
from tests.engine.spades.mixes import random_mix

GAME = GAMES["spades"]


def play(seed, effort, seen):
    rng = Random(seed)
    state = GAME.start(random_mix(rng), Shuffle("mixes", str(seed)))
    while (progress := GAME.progress(state)).winner is None:
        if progress.automatic:
            seat, move, _ = progress.automatic
        else:
            seat = progress.waiting[0]
            move = GAME.choose(GAME.view(state, seat), "expert", rng, effort)
            seen["expert's moves"] += 1
        try:
            state = GAME.apply(state, seat, move)
        except IllegalMove as error:
            print(f"Seed {seed}: {error.sentence}")
            seen["illegal moves"] += 1
            return
    seen.update({"matches": 1, "deals": progress.deals_scored, f"won by {progress.ended_by}": 1})
    seen["blind bids"] += sum(sheet.deal.blind_bidder is not None for sheet in state.sheets)
    seen["redeals"] += sum(sheet.deal.redealt_by is not None for sheet in state.sheets)


def main(deals="10000", effort="0.01"):
    seen, began = Counter({"illegal moves": 0}), perf_counter()
    for seed in count():
        if seen["deals"] >= int(deals) or seen["illegal moves"] >= 10:
            break
        play(seed, float(effort), seen)
    for what, amount in sorted(seen.items()):
        print(f"{what}: {amount:,}")
    print(f"{perf_counter() - began:.0f} s at effort {effort}")
    return bool(seen["illegal moves"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
