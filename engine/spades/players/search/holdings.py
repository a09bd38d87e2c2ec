"""The table that values one suit of a hand, spread out from a few learnt weights."""

import numpy as np
from numpy.typing import NDArray

from engine.spades.players.search.records import Floats

TRUMP_KIND = 4
"""Kinds below this are side suits, beside up to one, two, three, or more trumps."""
_KINDS, _LENGTHS, _HONOURS, _RANKS, _LOW_CARDS = 5, 9, 32, 14, 4
_SIZES = (2 * _LENGTHS * _HONOURS, _KINDS * _LENGTHS, *[2 * _RANKS] * _LOW_CARDS)
WEIGHTS = sum(_SIZES)


def describe(kind: NDArray[np.int64], holding: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """The weights that apply to each holding: its honours, its length and its lowest cards."""
    trump = kind // TRUMP_KIND
    length = np.minimum(np.bitwise_count(holding), _LENGTHS - 1).astype(np.int64)
    features = [(trump * _LENGTHS + length) * _HONOURS + holding % _HONOURS]
    features.append(kind * _LENGTHS + length)
    for _ in range(_LOW_CARDS):
        rank = np.frexp(holding)[1].astype(np.int64)
        features.append(trump * _RANKS + np.minimum(rank, _RANKS - 1))
        holding = holding & ~((1 << rank) >> 1)
    return [feature + sum(_SIZES[:place]) for place, feature in enumerate(features)]


def spread(weights: Floats) -> Floats:
    """By kind and holding: the tricks that it brings, and its share of a nil's log-odds."""
    every_holding = np.arange(1 << 16)
    table = np.zeros((_KINDS, len(every_holding), 2), np.float32)
    for rows in describe(np.arange(_KINDS)[:, None], every_holding):
        table += weights.take(rows, axis=0)
    return table
