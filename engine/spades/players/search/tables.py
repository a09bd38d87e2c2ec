"""The learnt tables that ship with the search."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.spades.players.search.holdings import spread
from engine.spades.players.search.records import Floats

FOLDER = Path(__file__).parent / "learnt"
POLICY_STEP = 1 / 48
"""The policy's weights are stored as whole numbers of this step, a byte each."""


class Tables(NamedTuple):
    holdings: Floats
    policy: Floats
    odds: Floats


def aligned(matrix: Floats) -> Floats:
    """A copy whose rows start on cache lines."""
    room = np.empty(matrix.size + 16, np.float32)
    start = -room.ctypes.data % 64 // room.itemsize
    copy = room[start : start + matrix.size].reshape(matrix.shape)
    copy[:] = matrix
    return copy


def load_holdings(folder: Path) -> Floats:
    return spread(np.load(folder / "holdings.npy"))


def load_policy(folder: Path) -> Floats:
    return aligned(np.load(folder / "policy.npy") * POLICY_STEP)


@cache
def shipped() -> Tables:
    return Tables(load_holdings(FOLDER), load_policy(FOLDER), np.load(FOLDER / "odds.npy"))
