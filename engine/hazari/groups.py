"""What a group of cards is, and how strong."""

from enum import StrEnum
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from engine.cards import PACK, RANKS, Card, Cards


class Kind(StrEnum):
    """Weakest first."""

    INDI = "indi"
    PAIR = "pair"
    COLOUR = "colour"
    RUN = "run"
    COLOUR_RUN = "colour-run"
    TROY = "troy"


class Description(NamedTuple):
    kind: Kind
    ranks: str
    """The three that count, the most telling first: 987, 55Q, K92, and A23 for the low ace."""


_DOWNWARD = RANKS[::-1]
_PLAIN_RUNS = [_DOWNWARD[top : top + 3] for top in range(len(RANKS) - 2)]
_RUNS = ["AKQ", "A23", *_PLAIN_RUNS[1:]]


def _describe_ranks(high: str, middle: str, low: str, *, one_suit: bool) -> Description:
    if high == low:
        return Description(Kind.TROY, high * 3)
    if middle in (high, low):
        return Description(Kind.PAIR, middle * 2 + (low if middle == high else high))
    ranks = (high + middle + low).replace("A32", "A23")
    if ranks in _RUNS:
        return Description(Kind.COLOUR_RUN if one_suit else Kind.RUN, ranks)
    return Description(Kind.COLOUR if one_suit else Kind.INDI, ranks)


def _standing(group: Description) -> tuple[int, ...]:
    kind = list(Kind).index(group.kind)
    if group.ranks in _RUNS:
        return kind, -_RUNS.index(group.ranks)
    return kind, *map(RANKS.index, group.ranks)


# Two bits for each rank, so that the sum for three cards is the same in any order.
_RANK_BITS = {card: 4 ** RANKS.index(card[0]) for card in PACK}
_DESCRIPTION_OF = {
    (sum(4 ** RANKS.index(rank) for rank in ranks), one_suit): _describe_ranks(
        *ranks, one_suit=one_suit
    )
    for ranks in combinations_with_replacement(_DOWNWARD, 3)
    for one_suit in (False, True)
}

DESCRIPTIONS = tuple(sorted(set(_DESCRIPTION_OF.values()), key=_standing))
"""Indexed by strength, from 0 for the weakest."""

_PLACE = {group: place for place, group in enumerate(DESCRIPTIONS)}
_STRENGTH_OF = {key: _PLACE[group] for key, group in _DESCRIPTION_OF.items()}


def strength_of_three(a: Card, b: Card, c: Card) -> int:
    return _STRENGTH_OF[_RANK_BITS[a] + _RANK_BITS[b] + _RANK_BITS[c], a[1] == b[1] == c[1]]


def strength(group: Cards) -> int:
    """Higher beats lower. More than three cards count as their best three."""
    if len(group) == 3:
        return strength_of_three(*group)
    return max([strength_of_three(*three) for three in combinations(group, 3)])


def describe(group: Cards) -> Description:
    return DESCRIPTIONS[strength(group)]


def has_run_or_better(hand: Cards) -> bool:
    return describe(hand).kind in (Kind.RUN, Kind.COLOUR_RUN, Kind.TROY)


def tidy(group: Cards) -> Cards:
    """The cards in the order of their description, and a spare card last."""
    three = max(combinations(group, 3), key=strength)
    ranks = describe(three).ranks
    counted = sorted(three, key=lambda card: (ranks.index(card[0]), card[1]))
    return (*counted, *(card for card in group if card not in three))
