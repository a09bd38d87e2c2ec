"""Pairing things off at the least total cost."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import TypeVar

import rustworkx

Item = TypeVar("Item")

# The matcher keeps Python's lock while it runs, so a large field gets few edges at first.
_NEIGHBOURS = 24


def cheapest_pairs(
    items: Sequence[Item], cost: Callable[[Item, Item], int], *, bad: int, wild: int = 0
) -> list[tuple[Item, Item]]:
    """Pair off an even number of items.

    Each is first tried only with those near it in the list, and with the last `wild` ones. If that
    takes a pair which costs `bad` or more, every pair is tried.
    """
    everything = list(combinations(range(len(items)), 2))
    near = [(a, b) for a, b in everything if b - a <= _NEIGHBOURS or b >= len(items) - wild]
    pairs = _matched(items, near, cost)
    if len(near) < len(everything) and any(cost(*pair) >= bad for pair in pairs):
        return _matched(items, everything, cost)
    return pairs


def _matched(
    items: Sequence[Item], edges: Iterable[tuple[int, int]], cost: Callable[[Item, Item], int]
) -> list[tuple[Item, Item]]:
    costs = [(a, b, cost(items[a], items[b])) for a, b in edges]
    ceiling = max((each for _, _, each in costs), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(items)))
    graph.add_edges_from(costs)
    matching = rustworkx.max_weight_matching(graph, True, lambda each: ceiling - each)
    return [(items[a], items[b]) for a, b in sorted(map(sorted, matching))]
