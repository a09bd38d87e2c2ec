"""The splits that a player is offered: the one a hand opens on, and the menu of good ones."""

from functools import lru_cache

from engine.cards import Cards
from engine.hazari.splits import Split
from engine.hazari.triples import Triples, downward


def strongest_first(hand: Cards) -> Split:
    """The strongest first group, then the strongest second, and so on. It is always legal."""
    triples = Triples(hand)
    return triples.split(_best(triples, triples.every, 4)[1])


def _best(triples: Triples, among: int, groups: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The best strengths from these triples, and the choices that give them."""
    top = triples.top(among)
    if groups == 1:
        return (top,), ()
    options = []
    for number in downward(among, among.bit_length()):
        if triples.strength[number] < top:
            break
        strengths, chosen = _best(triples, among & triples.apart(number), groups - 1)
        options.append(((top, *strengths), (number, *chosen)))
    return max(options)


def unbeaten_splits(hand: Cards) -> tuple[Split, ...]:
    """Each legal split that no other matches or beats in all four groups, strongest first.

    Of splits with the same four strengths, one stands for all.
    """
    triples = Triples(hand)
    strength, apart, top = triples.strength, triples.apart, triples.top
    front: dict[tuple[int, int, int, int], tuple[int, int, int]] = {}

    def matched(second: int, third: int, fourth: int) -> bool:
        # First groups are tried strongest first, so every split found has as good a one.
        for _, b, c, d in front:  # noqa: SIM110  (twice as fast as any())
            if d >= fourth and c >= third and b >= second:
                return True
        return False

    for first in downward(triples.every, len(strength)):
        s1, ten = strength[first], apart(first)
        if matched(s1, s1, s1):
            break
        for second in downward(ten, first):
            s2, seven = strength[second], ten & apart(second)
            if matched(s2, s2, s2):
                break
            for third in downward(seven, second):
                s3 = strength[third]
                if matched(s2, s3, s3):
                    break
                s4 = top(seven & apart(third))
                if s4 <= s3 and not matched(s2, s3, s4):
                    front[s1, s2, s3, s4] = first, second, third

    # Equal triples are tried in no useful order, so a later split can beat an earlier one.
    return tuple(
        triples.split(front[own])
        for own in sorted(front, reverse=True)
        if not any(other != own and all(map(int.__ge__, other, own)) for other in front)
    )


# Every click redraws a panel, and asks for both again. No hand comes twice, so few are kept.
opening_split = lru_cache(maxsize=1024)(strongest_first)
menu_of = lru_cache(maxsize=1024)(unbeaten_splits)
