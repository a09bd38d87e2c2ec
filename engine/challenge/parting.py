"""Where two people who held the same cards went different ways."""

from collections.abc import Sequence

from engine.game import Step


def first_parting(ours: Sequence[Step], theirs: Sequence[Step]) -> int | None:
    """The index of the first step at which the two chose differently; None if they never did."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((index for index, (one, other) in pairs if set(one.own) != set(other.own)), None)
