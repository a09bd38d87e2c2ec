"""A beginner: takes the best group that catches the eye, and overlooks many."""

from itertools import combinations
from random import Random

from engine.cards import Cards
from engine.hazari.groups import strength
from engine.hazari.splits import Split, nearest_legal, tidy_split

_SHARE_NOTICED = 0.3


def arrange(hand: Cards, rng: Random) -> Split:
    left = tuple(sorted(hand))
    groups: list[Cards] = []
    while len(left) > 4:
        noticed = [three for three in combinations(left, 3) if rng.random() < _SHARE_NOTICED]
        groups.append(max(noticed, key=strength, default=left[:3]))
        left = tuple(card for card in left if card not in groups[-1])
    return nearest_legal(tidy_split((*groups, left)))
