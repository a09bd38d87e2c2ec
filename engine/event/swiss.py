"""Swiss pairing, which looks ahead so that no later round is left with only a rematch."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, count
from random import Random
from typing import TypeAlias

from engine.event.matching import cheapest_pairs

Pair: TypeAlias = tuple[int, int]
"""Two places in the list of those to be paired, the lower first."""

_REMATCH = 10**9
_NEAR_MISSES, _TRIES_A_ROUND, _MOST_TRIES = 8, 6, 400


def swiss_round(
    places: int, met: frozenset[Pair], cost: Callable[[int, int], int], rounds_left: int
) -> list[Pair]:
    """The cheapest round found after which the rounds that are left need no rematch.

    `places` is even: a bye is one of them, and whoever has had a bye has met it.
    """
    rng, avoided = Random(0), Counter[Pair]()

    def cheapest() -> list[Pair]:
        def price(one: int, other: int) -> int:
            return _REMATCH * ((one, other) in met) + cost(one, other) + 4 * avoided[one, other]

        return cheapest_pairs(range(places), price, bad=_REMATCH, wild=1)

    best = pairs = cheapest()
    if not met.isdisjoint(best):
        return best
    for _ in range(_NEAR_MISSES):
        if _schedule(places, met.union(pairs), rounds_left - 1, count()) is not None:
            return pairs
        avoided[rng.choice(pairs)] += 1
        pairs = cheapest()
    # The last round's look ahead was this same search, so it finds a schedule if that one did.
    return next(iter(_schedule(places, met, rounds_left, count()) or ()), best)


def _schedule(
    places: int, met: frozenset[Pair], rounds: int, tries: Iterator[int]
) -> Sequence[list[Pair]] | None:
    """The rounds with no rematch, up to where the rest cannot fail; None if none are found."""
    busiest = max(Counter(place for pair in met for place in pair).values(), default=0)
    fewest_new = places - 1 - busiest
    # By Dirac's theorem a round exists while each has yet to meet half of the field.
    if not rounds or fewest_new - (rounds - 1) >= places / 2:
        return []
    if fewest_new < rounds:
        return None
    rng, seen = Random(str(sorted(met))), []
    for _ in range(_TRIES_A_ROUND):
        if next(tries) >= _MOST_TRIES or not met.isdisjoint(pairs := _by_lot(places, met, rng)):
            return None
        if pairs not in seen:
            seen.append(pairs)
            if (rest := _schedule(places, met.union(pairs), rounds - 1, tries)) is not None:
                return [pairs, *rest]
    return None


def _by_lot(places: int, met: frozenset[Pair], rng: Random) -> list[Pair]:
    everything = combinations(range(places), 2)
    lots = {pair: _REMATCH if pair in met else rng.randrange(100) for pair in everything}
    return cheapest_pairs(range(places), lambda *pair: lots[pair], bad=_REMATCH)
