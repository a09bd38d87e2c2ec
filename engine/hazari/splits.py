"""A split is a hand's 13 cards in a row, read as groups of 3, 3, 3 and 4."""

from collections.abc import Iterable
from itertools import chain
from typing import TypeAlias

from engine.cards import Card, Cards
from engine.errors import IllegalMove
from engine.hazari.groups import strength, tidy
from engine.hazari.rules import ROUNDS

Split: TypeAlias = Cards


def groups_of(split: Split) -> tuple[Cards, ...]:
    return split[:3], split[3:6], split[6:9], split[9:]


def tidy_split(groups: Iterable[Cards]) -> Split:
    return tuple(chain.from_iterable(map(tidy, groups)))


def swapped(split: Split, one: Card, other: Card) -> Split:
    return tuple(other if card == one else one if card == other else card for card in split)


def out_of_order(split: Split) -> tuple[int, int] | None:
    """The first group that beats the one before it, then that one, counted from 0."""
    strengths = [strength(group) for group in groups_of(split)]
    for place in range(1, ROUNDS):
        if strengths[place] > strengths[place - 1]:
            return place, place - 1
    return None


def check_order(split: Split, seat: int) -> None:
    if fault := out_of_order(split):
        stronger, weaker = fault
        raise IllegalMove(
            "out-of-order",
            f"Seat {seat}'s group {stronger + 1} beats its group {weaker + 1}; "
            "the groups must run from strongest to weakest.",
        )


def nearest_legal(split: Split) -> Split:
    """The same groups in legal order, with only the spare card passed on where it must be."""
    *threes, four = groups_of(split)
    while True:
        threes.sort(key=strength, reverse=True)
        if strength(four) <= strength(threes[-1]):
            return tuple(chain(*threes, four))
        # The spare can strengthen the group that it joins, so look again. Each pass makes
        # one of the threes stronger, so this ends.
        *best, spare = tidy(four)
        four, threes[-1] = (*threes[-1], spare), tuple(best)
