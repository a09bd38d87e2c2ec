"""The learnt tables that ship with the search."""

from functools import cache
from pathlib import Path

import numpy as np

from engine.spades.players.search.holdings import spread
from engine.spades.players.search.records import Floats, Weights
from engine.spades.rules import SpadesRules

_PACK_BY_TRUMPS = {13: "standard", 15: "jokers", 16: "jjdd"}
"""Holdings are by place in a suit, so packs with as many trumps share them."""


class Tables:
    """The tables in a folder, each read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def holdings(self, rules: SpadesRules) -> Floats:
        return _holdings(self.folder, _PACK_BY_TRUMPS[rules.deck.trump_count])

    def policy(self, rules: SpadesRules) -> Weights:
        only_tricks_count = not rules.has_nils and not rules.bag_penalty
        kind = "solo" if rules.solo else "club" if only_tricks_count else "pairs"
        return _policy(self.folder, kind)

    def odds(self, rules: SpadesRules | None = None) -> Floats:
        """By default, Classic's."""
        return _odds(self.folder, odds_table(rules or SpadesRules()))


def odds_table(rules: SpadesRules) -> str:
    """How far a deal swings depends on the bidding. The formula itself reads the other rules."""
    if rules.solo:
        return "odds-solo"
    if not rules.has_nils:
        return "odds-no-nil"
    return "odds" if rules.bidding == "free" else f"odds-{rules.bidding}"


SHIPPED = Tables(Path(__file__).parent / "learnt")


def aligned(matrix: Weights) -> Weights:
    """A copy whose rows start on cache lines."""
    room = np.empty(matrix.size + 64, np.int8)
    start = -room.ctypes.data % 64
    copy = room[start : start + matrix.size].reshape(matrix.shape)
    copy[:] = matrix
    return copy


@cache
def _holdings(folder: Path, pack: str) -> Floats:
    return spread(np.load(folder / f"holdings-{pack}.npy"))


@cache
def _policy(folder: Path, kind: str) -> Weights:
    return aligned(np.load(folder / f"policy-{kind}.npy"))


@cache
def _odds(folder: Path, table: str) -> Floats:
    return np.asarray(np.load(folder / f"{table}.npy"))
