"""The public record of one deal, and who takes a round."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards
from engine.game import SEATS
from engine.hazari.groups import has_run_or_better, strength
from engine.hazari.rules import ROUNDS, HazariRules, points_of
from engine.hazari.splits import Split, groups_of


class Round(NamedTuple):
    leader: int
    groups: tuple[Cards, ...]
    """The four groups, in throwing order."""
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
    """Each seat's score before this deal."""
    up: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()
    thrown: tuple[Cards, ...] = ()
    """When throwing by hand, the groups of a round that is not complete, the leader's first."""
    redealt_by: int | None = None
    time_up: bool = False

    @property
    def arranging(self) -> bool:
        return len(self.up) < len(SEATS)

    @property
    def leader(self) -> int:
        """The seat that throws first in the next round."""
        return self.rounds[-1].taker if self.rounds else (self.dealer + 1) % 4

    @property
    def turn(self) -> int | None:
        """The seat that must throw by hand now, if any."""
        if not self.rules.throw_by_hand or self.arranging or len(self.rounds) == ROUNDS:
            return None
        return (self.leader + len(self.thrown)) % 4

    @property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken in this deal so far."""
        points = [0] * len(SEATS)
        for played in self.rounds:
            points[played.taker] += played.points
        return tuple(points)

    def may_redeal(self, hand: Cards) -> bool:
        """Whether a seat that is still arranging these cards may ask for new ones."""
        return self.rules.redeal and self.redealt_by is None and not has_run_or_better(hand)

    def with_throw(self, split: Split) -> "Deal":
        """The record after the next seat in the round throws its next group."""
        thrown = (*self.thrown, groups_of(split)[len(self.rounds)])
        if len(thrown) < len(SEATS):
            return self._replace(thrown=thrown)
        return self._replace(rounds=(*self.rounds, Round.thrown(self.leader, thrown)), thrown=())

    def with_round(self, splits: Sequence[Split]) -> "Deal":
        """The record after the next round is thrown from these splits, given by seat."""
        deal = self
        for place in range(len(SEATS)):
            deal = deal.with_throw(splits[(self.leader + place) % 4])
        return deal
