"""Matchpoints: on each deal, everybody is compared with the others who held the same cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import inf
from typing import Generic, NamedTuple, TypeAlias, TypeVar

Who = TypeVar("Who", bound=Hashable)
Merit: TypeAlias = Callable[[float], float]
"""A game's `merit`: what a result ranks by, the highest first."""

BEST_DAYS = 5
_ALONE = Fraction(1, 2)
"""The share of somebody who finished a deal that nobody else played."""


class Standing(NamedTuple, Generic[Who]):
    who: Who
    place: int | None
    """From 1, and shared by equals; None for one who takes no place."""
    points: Fraction
    possible: int
    total: int
    """The sum of results, which breaks a tie."""
    finished: int
    """How many deals they played out."""

    @property
    def share(self) -> Fraction:
        """The part that they got of what could be had."""
        if self.possible:
            return self.points / self.possible
        return _ALONE if self.finished else Fraction(0)


def matchpoints(results: Mapping[Who, int | None], merit: Merit = float) -> dict[Who, Fraction]:
    """1 for each who did worse, and ½ for each who did the same. None, unfinished, is last."""
    merits = {who: -inf if result is None else merit(result) for who, result in results.items()}
    order = sorted(merits.values())
    return {
        who: Fraction(bisect_left(order, own) + bisect_right(order, own) - 1, 2)
        for who, own in merits.items()
    }


def standings(
    deals: Iterable[Mapping[Who, int | None]],
    merit: Merit = float,
    *,
    placeless: Collection[Who] = (),
) -> list[Standing[Who]]:
    """The standings, best first. Each of `deals` has the results of all who held one set of cards.

    The `placeless`, such as a table of experts, count in every comparison but take no place.
    Equals stay in the order in which they were first named.
    """
    rows: dict[Who, Standing[Who]] = {}
    for results in deals:
        # So that leaving a bad deal unfinished never improves a total.
        worst = min([0, *(each for each in results.values() if each is not None)], key=merit)
        for who, points in matchpoints(results, merit).items():
            row, result = rows.get(who) or Standing(who, None, Fraction(0), 0, 0, 0), results[who]
            rows[who] = row._replace(
                points=row.points + points,
                possible=row.possible + len(results) - 1,
                total=row.total + (worst if result is None else result),
                finished=row.finished + (result is not None),
            )
    return _placed(rows.values(), merit, placeless)


def best_days(
    days: Iterable[Mapping[Who, int | None]], merit: Merit = float
) -> list[Standing[Who]]:
    """A week's table. Each day is worth 1, and everybody's best five count."""
    played: dict[Who, list[Standing[Who]]] = {}
    for results in days:
        for row in standings([results], merit):
            if row.finished:
                played.setdefault(row.who, []).append(row)
    rows = []
    for who, own in played.items():
        best = sorted(own, key=lambda row: (row.share, merit(row.total)))[-BEST_DAYS:]
        points, total = sum((row.share for row in best), Fraction(0)), sum(r.total for r in best)
        rows.append(Standing(who, None, points, BEST_DAYS, total, len(own)))
    return _placed(rows, merit, ())


def winner(rows: Sequence[Standing[Who]]) -> Who | None:
    """Whoever is first alone, if at least two finished a deal."""
    first = [row.who for row in rows if row.place == 1]
    return first[0] if len(first) == 1 and is_contested(rows) else None


def is_contested(rows: Sequence[Standing[Who]]) -> bool:
    return sum(row.finished > 0 for row in rows if row.place is not None) >= 2


def _placed(
    rows: Iterable[Standing[Who]], merit: Merit, placeless: Collection[Who]
) -> list[Standing[Who]]:
    keyed = [((row.share, merit(row.total)), row) for row in rows]
    placed, places, ahead = [], dict[tuple[Fraction, float], int](), 0
    for key, row in sorted(keyed, key=lambda each: each[0], reverse=True):
        if row.who in placeless:
            placed.append(row)
        else:
            ahead += 1
            placed.append(row._replace(place=places.setdefault(key, ahead)))
    return placed
