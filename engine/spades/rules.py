"""The rules of one Spades match, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from pydantic import Field

from engine.cards import PACK, RANKS, Card, Cards
from engine.game import Rules

NIL: Final = "nil"
BLIND_NIL: Final = "blind nil"
Bid: TypeAlias = int | Literal["nil", "blind nil"]

TRUMPS = "S"
TRICKS = 13
TARGETS = (100, 1000)


@dataclass(frozen=True, eq=False)
class Deck:
    """Which cards are in play, the suit that each follows, and its rank within that suit."""

    cards: Cards
    """Suit by suit, lowest first."""
    suit: Mapping[Card, str]
    rank: Mapping[Card, int]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        if self.suit[card] == self.suit[best]:
            return self.rank[card] > self.rank[best]
        return self.suit[card] == TRUMPS


STANDARD_DECK = Deck(
    PACK, {card: card[1] for card in PACK}, {card: RANKS.index(card[0]) + 2 for card in PACK}
)


class SpadesRules(Rules):
    target: int = Field(default=500, ge=TARGETS[0], le=TARGETS[1])
    floor: int | None = Field(default=-200, le=0)
    """The score at which a side loses; None switches it off."""

    @property
    def sides(self) -> tuple[int, ...]:
        return (0, 1, 0, 1)

    @property
    def deck(self) -> Deck:
        return STANDARD_DECK

    @property
    def bag_limit(self) -> int:
        return 10

    @property
    def bag_penalty(self) -> int:
        return 100

    def nil_value(self, bid: Bid) -> int:
        return 200 if bid == BLIND_NIL else 100

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat, its_side in enumerate(self.sides) if its_side == side)

    def partner(self, seat: int) -> int:
        return (seat + 2) % 4
