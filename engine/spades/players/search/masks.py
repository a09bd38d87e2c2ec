"""Sets of cards as 64-bit masks.

Each suit has a lane of 16 bits, trumps first, and a lane starts with its highest card. So any
trump order fits, and of two cards in a suit the smaller number wins.
"""

from engine.spades.players.search.intrinsics import first_bit, last_bit
from engine.spades.players.search.jit import inlined

LANE = 16
TRUMP_CARDS = 0xFFFF
CLUB_CARDS = TRUMP_CARDS << LANE
UNDER_EVERY_CLUB = 2 * LANE - 1
_LANE_STARTS = 0x0001_0001_0001_0001

highest = first_bit
lowest = last_bit


@inlined
def suit_cards(card: int) -> int:
    return TRUMP_CARDS << (card & 48)


@inlined
def above(card: int) -> int:
    return suit_cards(card) & ((1 << card) - 1)


@inlined
def below(card: int) -> int:
    return suit_cards(card) & (-2 << card)


@inlined
def beating(card: int) -> int:
    return above(card) | (TRUMP_CARDS if card >= LANE else 0)


@inlined
def run_tops(cards: int, rivals: int) -> int:
    """The top card of each run that no rival card splits. The rest of a run plays alike."""
    gaps = ~(cards | rivals | _LANE_STARTS) & 0x1FFF_FFFF_FFFF_FFFF
    # Adding carries each card's next bit across the gap, onto the next card that matters.
    return cards & ~((gaps + ((cards << 1) & ~_LANE_STARTS)) & ~_LANE_STARTS)


@inlined
def run_from(top: int, cards: int, rivals: int) -> int:
    """The run that starts at `top`."""
    splitters = rivals & below(top)
    return cards & suit_cards(top) & ~above(top) & ((splitters & -splitters) - 1)
