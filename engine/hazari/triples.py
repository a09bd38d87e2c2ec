"""The 286 groups of three in a hand, laid out for searching its splits."""

from collections.abc import Iterator
from itertools import combinations

from engine.cards import Cards
from engine.hazari.groups import strength_of_three
from engine.hazari.splits import Split, tidy_split


class Triples:
    """Triples are numbered weakest first, and a set of them is the bits of an int.

    So the strongest of a set is its top bit, and the triples still open once some are chosen
    are an `&` of `apart` sets. After three choices, the top bit is the last group's best three.
    """

    def __init__(self, hand: Cards) -> None:
        # Sorted, so that no answer depends on the order in which the hand was given.
        self._hand = sorted(hand)
        ranked = sorted(
            [(strength_of_three(*three), three) for three in combinations(self._hand, 3)]
        )
        self.strength = [strength for strength, _ in ranked]
        self.cards = [three for _, three in ranked]
        self.every = (1 << len(ranked)) - 1
        self._without = dict.fromkeys(hand, self.every)
        for number, three in enumerate(self.cards):
            for card in three:
                self._without[card] ^= 1 << number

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
