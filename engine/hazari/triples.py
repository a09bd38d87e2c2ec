"""The 286 groups of three in a hand, laid out for searching its splits."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from engine.cards import Cards
from engine.hazari.groups import strength
from engine.hazari.splits import Split, tidy_split

_strength = cache(strength)
"""A pack has 22,100 triples."""


class Triples:
    """Triples are numbered weakest first, and a set of them is the bits of an int.

    So the strongest of a set is its top bit, and the triples still open once some are chosen
    are an `&` of `apart` sets. After three choices, the top bit is the last group's best three.
    """

    def __init__(self, hand: Cards) -> None:
        # Sorted, so that no answer depends on the order in which the hand was given.
        self._hand = sorted(hand)
        self.cards = sorted(combinations(self._hand, 3), key=_strength)
        self.strength = list(map(_strength, self.cards))
        self.every = (1 << len(self.cards)) - 1
        without = self._without = dict.fromkeys(hand, self.every)
        bit = 1
        for a, b, c in self.cards:
            without[a] ^= bit
            without[b] ^= bit
            without[c] ^= bit
            bit += bit

    def apart(self, number: int) -> int:
        """The triples that share no card with this one."""
        a, b, c = self.cards[number]
        return self._without[a] & self._without[b] & self._without[c]

    def top(self, among: int) -> int:
        """The greatest strength in a set that is not empty."""
        return self.strength[among.bit_length() - 1]

    def split(self, chosen: tuple[int, ...]) -> Split:
        """The split that begins with these three triples."""
        threes = [self.cards[number] for number in chosen]
        four = tuple(card for card in self._hand if not any(card in three for three in threes))
        return tidy_split((*threes, four))


def downward(among: int, below: int) -> Iterator[int]:
    """The triples of a set that are numbered under `below`, strongest first."""
    among &= (1 << below) - 1
    while among:
        number = among.bit_length() - 1
        yield number
        among ^= 1 << number
