"""Random numbers and random hands, from a seed."""

from engine.spades.players.search.intrinsics import count
from engine.spades.players.search.jit import compiled, inlined
from engine.spades.players.search.masks import highest
from engine.spades.players.search.records import Sample

_DRAW_BITS = 30


@inlined
def random_below(sample: Sample, limit: int) -> int:
    """The next number of a xorshift generator, whose state must not be zero."""
    state = sample.random
    state ^= state << 13
    state ^= (state >> 7) & 0x01FF_FFFF_FFFF_FFFF
    state ^= state << 17
    sample.random = state
    return (((state >> 20) & ((1 << _DRAW_BITS) - 1)) * limit) >> _DRAW_BITS


@inlined
def random_fraction(sample: Sample) -> float:
    return random_below(sample, 1 << _DRAW_BITS) / (1 << _DRAW_BITS)


@compiled
def fill_hands(sample: Sample, cards: int) -> None:
    """Deal out `cards` until each seat has 13, counting those that it has played."""
    size = 0
    while cards:
        place = random_below(sample, size + 1)
        sample.unseen[size] = sample.unseen[place]
        sample.unseen[place] = highest(cards)
        cards &= cards - 1
        size += 1
    sample.unseen_count = size
    for seat in range(4):
        for _ in range(13 - count(sample.hands[seat] | sample.spent[seat])):
            size -= 1
            sample.hands[seat] |= 1 << sample.unseen[size]
