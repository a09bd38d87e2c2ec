"""Good arrangers to measure `expert` against, as arena commands: `python rivals.py NAME`."""

import json
import sys
from bisect import bisect_left
from collections.abc import Callable
from itertools import combinations

from engine.cards import PACK, Cards
from engine.hazari.groups import strength
from engine.hazari.menu import strongest_first, unbeaten_splits
from engine.hazari.players import expert
from engine.hazari.players.train import Opposition
from engine.hazari.splits import Split, groups_of
from engine.shuffle import Shuffle

Arranger = Callable[[Cards], Split]
STUDIED_DEALS = 5000


def balanced() -> Arranger:
    """From the menu, the split whose groups beat the most of all 22,100 groups."""
    every = sorted(map(strength, combinations(PACK, 3)))

    def groups_beaten(split: Split) -> int:
        return sum(bisect_left(every, strength(group)) for group in groups_of(split))

    return lambda hand: max(unbeaten_splits(hand), key=groups_beaten)


def reply_to(studied: Arranger) -> Arranger:
    """The expert's search, with odds learnt from one opponent alone."""
    opposition, shuffle = Opposition(), Shuffle("rivals", "")
    for deal in range(STUDIED_DEALS):
        opposition.record([studied(hand) for hand in shuffle.hands(deal, PACK)])
    return expert.Expert(opposition.odds()).arrange


RIVALS: dict[str, Callable[[], Arranger]] = {
    "balanced": balanced,
    "anti-normal": lambda: reply_to(strongest_first),
    "anti-expert": lambda: reply_to(expert.arrange),
}

if __name__ == "__main__":
    arrange = RIVALS[sys.argv[1]]()
    for line in sys.stdin:
        split = arrange(tuple(json.loads(line)["hand"]))
        print(json.dumps({"move": groups_of(split)}), flush=True)
