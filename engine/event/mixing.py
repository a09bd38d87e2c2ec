"""Seating people so that they meet new faces: partners are matched first, and then the pairs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from random import Random
from typing import TypeAlias

from engine.event.matching import cheapest_pairs
from engine.event.state import Seating

_Pair: TypeAlias = tuple[int | None, int | None]

# Each cost outweighs any sum of those below it.
_TWO_COMPUTERS, _SAME_PARTNER, _COMPUTER_AGAIN = 10**15, 10**11, 10**6
# The second step cannot undo the first, so a small field is seated several ways.
_PEOPLE_TRIED = 320


class _Past:
    def __init__(self, tables: Iterable[Seating], partners: bool) -> None:
        self.partners = partners
        self.beside: Counter[_Pair] = Counter()
        self.against: Counter[_Pair] = Counter()
        self.computers: Counter[int | None] = Counter()
        for table in tables:
            for (seat, one), (other_seat, other) in combinations(enumerate(table), 2):
                met = self.beside if partners and other_seat - seat == 2 else self.against
                met.update(((one, other), (other, one)))
            self.computers.update(dict.fromkeys(table, table.count(None)))

    def pair_cost(self, one: int | None, other: int | None) -> int:
        if one is None and other is None:
            return _TWO_COMPUTERS
        if one is None or other is None:
            turns = self.computers[other if one is None else one]
            return _COMPUTER_AGAIN * (30 * self.beside[one, other] + turns)
        if self.partners:
            return _SAME_PARTNER * self.beside[one, other]
        return self._rival_cost(one, other)

    def table_cost(self, first: _Pair, second: _Pair) -> int:
        return sum(self._rival_cost(*rivals) for rivals in product(first, second))

    def _rival_cost(self, one: int | None, other: int | None) -> int:
        if one is None and other is None:
            return _TWO_COMPUTERS
        if one is None or other is None:
            return self.computers[other if one is None else one]
        return 2 * self.against[one, other] * (self.against[one, other] + 1)


def mixed_tables(
    people: Sequence[int], earlier: Iterable[Seating], rng: Random, *, partners: bool
) -> tuple[Seating, ...]:
    """Everybody has a seat. Computers fill the gaps, as few to a table as can be."""
    past = _Past(earlier, partners)
    tries = (_one_way(people, past, rng) for _ in range(max(_PEOPLE_TRIED // len(people), 1)))
    return min(tries, key=lambda tried: tried[0])[1]


def _one_way(people: Sequence[int], past: _Past, rng: Random) -> tuple[int, tuple[Seating, ...]]:
    gaps = -len(people) % 4
    seats = [*rng.sample(people, len(people)), *[None] * gaps]
    pairs = cheapest_pairs(seats, past.pair_cost, bad=_SAME_PARTNER, wild=gaps)
    pairs.sort(key=lambda pair: None in pair)
    tables = cheapest_pairs(pairs, past.table_cost, bad=_TWO_COMPUTERS, wild=gaps)
    cost = sum(past.pair_cost(*pair) for pair in pairs) + sum(past.table_cost(*t) for t in tables)
    return cost, tuple((a, c, b, d) for (a, b), (c, d) in tables)
