"""Shuffle version 1, written down in docs/records.md. Stored matches depend on it."""

from dataclasses import dataclass, field
from hashlib import sha256

from engine.cards import Cards

VERSION = 1


def commitment(seed: str) -> str:
    """What is shown of a seed until its match ends."""
    return sha256(seed.encode()).hexdigest()


def id_from(secret: str) -> str:
    """A table id that is the same every time, and gives nothing away."""
    return commitment(secret)[:16]


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Every deal of one match."""

    seed: str = field(repr=False)
    salt: str
    reseeds: tuple[tuple[int, str], ...] = field(default=(), repr=False, kw_only=True)
    """The new seeds after restores, each with the last deal that had been drawn before it."""

    def first_dealer(self) -> int:
        return _digest(self._stem(0), "dealer")[-1] % 4

    def hands(self, deal: int, pack: Cards) -> tuple[Cards, ...]:
        """The hands of seats 0 to 3 in a deal counted from 1, each in the pack's own order."""
        stem = self._stem(deal)
        digests = [_digest(stem, card) for card in pack]
        order = sorted(range(len(pack)), key=digests.__getitem__)
        return tuple(tuple([pack[place] for place in sorted(order[seat::4])]) for seat in range(4))

    def _stem(self, deal: int) -> str:
        seed = self.seed
        for last, later in self.reseeds:
            # A redeal has its deal's number made negative, and comes just after it.
            if (abs(deal), deal < 0) > (abs(last), last < 0):
                seed = later
        return f"fourhand:{VERSION}:{seed}:{self.salt}:{deal}:"


def _digest(stem: str, item: str) -> bytes:
    return sha256((stem + item).encode()).digest()
