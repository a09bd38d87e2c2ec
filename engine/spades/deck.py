"""The packs that Spades is played with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, TypeAlias

from engine.cards import BIG_JOKER, LITTLE_JOKER, PACK, RANKS, Card, Cards

TRUMPS = "S"
CLUBS = "C"
Pack: TypeAlias = Literal["standard", "jokers", "jjdd", "jokers-red", "jjsd"]

_ACE = 14
_PACKS: dict[Pack, tuple[Cards, Cards]] = {
    "standard": ((), ()),
    "jokers": ((LITTLE_JOKER, BIG_JOKER), ("2C", "2H")),
    "jokers-red": ((LITTLE_JOKER, BIG_JOKER), ("2D", "2H")),
    "jjdd": (("2S", "2D", LITTLE_JOKER, BIG_JOKER), ("2C", "2H")),
    "jjsd": (("2D", "2S", LITTLE_JOKER, BIG_JOKER), ("2C", "2H")),
}
"""The trumps above the ace, lowest first, and the cards that leave for the jokers."""


@dataclass(frozen=True, eq=False)
class Deck:
    """Which cards are in play, the suit that each follows, and its rank within that suit."""

    cards: Cards
    """Suit by suit, lowest first."""
    suit: Mapping[Card, str]
    rank: Mapping[Card, int]

    @cached_property
    def place(self) -> Mapping[Card, int]:
        """Each card's index in `cards`."""
        return {card: place for place, card in enumerate(self.cards)}

    @cached_property
    def trump_count(self) -> int:
        return self.trumps_in(self.cards)

    @property
    def lowest_club(self) -> Card:
        return self.cards[0]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        if self.suit[card] == self.suit[best]:
            return self.rank[card] > self.rank[best]
        return self.suit[card] == TRUMPS

    def trumps_in(self, cards: Iterable[Card]) -> int:
        return sum(self.suit[card] == TRUMPS for card in cards)

    def in_order(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self.place.__getitem__))


@cache
def deck_of(pack: Pack, deuces_high: bool) -> Deck:
    above_the_ace, left_out = _PACKS[pack]
    if deuces_high and "2S" not in above_the_ace:
        above_the_ace = ("2S", *above_the_ace)
    plain = [card for card in PACK if card not in above_the_ace + left_out]
    return Deck(
        (*plain, *above_the_ace),
        {card: card[1] for card in plain} | dict.fromkeys(above_the_ace, TRUMPS),
        {card: RANKS.index(card[0]) + 2 for card in plain}
        | {card: rank for rank, card in enumerate(above_the_ace, _ACE + 1)},
    )
