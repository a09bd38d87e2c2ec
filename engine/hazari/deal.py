"""The public record of one deal, and who takes a round."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards
from engine.game import SEATS
from engine.hazari.groups import strength
from engine.hazari.rules import HazariRules, points_of
from engine.hazari.splits import Split, groups_of


class Round(NamedTuple):
    leader: int
    groups: tuple[Cards, ...]
    """In throwing order."""
    best: int
    """The index of the group that took the round."""
    points: int
    won_on_tie: bool
    """Whether an equal group was thrown earlier, and lost for that."""

    @classmethod
    def thrown(cls, leader: int, groups: tuple[Cards, ...]) -> "Round":
        strengths = [strength(group) for group in groups]
        top, best = max((its, place) for place, its in enumerate(strengths))
        return cls(leader, groups, best, sum(map(points_of, groups)), strengths.count(top) > 1)

    @property
    def taker(self) -> int:
        return (self.leader + self.best) % 4

    def by_seat(self) -> list[tuple[int, Cards]]:
        return [((self.leader + place) % 4, group) for place, group in enumerate(self.groups)]


class Deal(NamedTuple):
    """Everything called and thrown so far. It holds no card that is still face down."""

    rules: HazariRules
    dealer: int
    score: tuple[int, ...]
    """By seat, before this deal."""
    up: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()

    @property
    def arranging(self) -> bool:
        return len(self.up) < len(SEATS)

    @property
    def leader(self) -> int:
        """The seat that throws first in the next round."""
        return self.rounds[-1].taker if self.rounds else (self.dealer + 1) % 4

    @property
    def points(self) -> tuple[int, ...]:
        """By seat, taken in this deal so far."""
        return tuple(sum(r.points for r in self.rounds if r.taker == seat) for seat in SEATS)

    def with_round(self, splits: Sequence[Split]) -> "Deal":
        """The record after the next round is thrown from these splits, given by seat."""
        leader, number = self.leader, len(self.rounds)
        groups = tuple(groups_of(splits[(leader + place) % 4])[number] for place in range(4))
        return self._replace(rounds=(*self.rounds, Round.thrown(leader, groups)))
