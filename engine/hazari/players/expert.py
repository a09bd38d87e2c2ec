"""The legal split with the most expected points, found by branch and bound."""

from functools import cache
from itertools import accumulate

from engine.cards import Cards
from engine.hazari.groups import DESCRIPTIONS
from engine.hazari.players.odds import AGAINST_UP, SHIPPED, Odds
from engine.hazari.rules import points_of
from engine.hazari.splits import Split
from engine.hazari.triples import Triples, downward

# A strength fixes the three ranks, and so their points.
_POINTS = [points_of(group.ranks) for group in DESCRIPTIONS]
_DEAREST_SPARE = points_of("A")


class Expert:
    def __init__(self, odds: Odds) -> None:
        self.odds = odds
        self._last_chance = odds.chance[-1]
        self._worth = [
            [p * own + theirs for p, own, theirs in zip(chance, _POINTS, captured, strict=True)]
            for chance, captured in zip(odds.chance, odds.captured, strict=True)
        ]
        with_spare = [
            worth + p * _DEAREST_SPARE
            for worth, p in zip(self._worth[-1], self._last_chance, strict=True)
        ]
        # From each round on, the most that groups no stronger than each strength can bring.
        # Worth alone would not do: A23 beats KQJ but holds fewer points.
        self._ceilings = [list(accumulate(with_spare, max))]
        for worth in reversed(self._worth[:-1]):
            together = map(sum, zip(worth, self._ceilings[0], strict=True))
            self._ceilings.insert(0, list(accumulate(together, max)))

    def arrange(self, hand: Cards) -> Split:
        triples = Triples(hand)
        strength, apart, top = triples.strength, triples.apart, triples.top
        worth1, worth2, worth3, worth4 = self._worth
        ceiling1, ceiling2, ceiling3, ceiling4 = self._ceilings
        points = points_of(hand)
        best, chosen = -1, (0, 0, 0)
        for first in downward(triples.every, len(strength)):
            s1, ten = strength[first], apart(first)
            if ceiling1[s1] <= best:
                break
            for second in downward(ten, first):
                s2, seven = strength[second], ten & apart(second)
                if worth1[s1] + ceiling2[s2] <= best:
                    break
                two = worth1[s1] + worth2[s2]
                for third in downward(seven, second):
                    s3 = strength[third]
                    if two + ceiling3[s3] <= best:
                        break
                    s4 = top(seven & apart(third))
                    if s4 > s3 or two + worth3[s3] + ceiling4[s4] <= best:
                        continue
                    spare = points - _POINTS[s1] - _POINTS[s2] - _POINTS[s3] - _POINTS[s4]
                    total = two + worth3[s3] + worth4[s4] + self._last_chance[s4] * spare
                    if total > best:
                        best, chosen = total, (first, second, third)
        return triples.split(chosen)


@cache
def against(pressing_up: int) -> Expert:
    """The odds against three rivals, of whom `pressing_up` keep their opening split."""
    return Expert(Odds.read(SHIPPED).towards(Odds.read(AGAINST_UP), pressing_up))


def arrange(hand: Cards) -> Split:
    return against(0).arrange(hand)
