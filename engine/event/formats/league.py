"""A league: a round a week, each table played when it is ready.

Pairs all meet once, or in fewer rounds by Swiss pairing. People without partners are mixed.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import ClassVar

from engine.event.format import Draw, Format
from engine.event.matching import cheapest_pairs
from engine.event.standings import Measure
from engine.event.state import Fixture
from engine.table.state import DAY_SECONDS

_MOST_ROUNDS_UNASKED = 15
_REMATCH = 10**6


class League(Format):
    name, order = "league", 3
    options: ClassVar[Mapping[str, Collection[int]]] = {
        "window": [days * DAY_SECONDS for days in (1, 2, 3, 7, 14)]
    }
    has_windows = True

    def round_count(self) -> int | None:
        if not self.in_pairs:
            return super().round_count()
        return min(self.plan.rounds or _MOST_ROUNDS_UNASKED, self._rounds_for_all())

    def next_draw(self) -> Draw | None:
        if not self.in_pairs:
            return super().next_draw()
        if len(teams := self.teams_present()) < 2:
            return None
        pairs = self._circle() if self.round_count() == self._rounds_for_all() else self._swiss()
        return Draw(tuple(pair * 2 for pair in pairs if None not in pair), teams)

    def is_waiting(self, fixture: Fixture) -> bool:
        """A side with nobody in has until the window ends to join again."""
        missing = self.event.awaited(fixture) or self.empty_sides(fixture)
        return bool(missing) or not self.is_a_contest(fixture)

    def walkover_winners(self, fixture: Fixture) -> list[int]:
        came = super().walkover_winners(fixture)
        return [team for team in came if fixture.ready.issuperset(self.event.present(team))]

    def measures(self) -> tuple[Measure, ...]:
        return "wins", "meetings", "margin"

    def bye_wins(self) -> Counter[int]:
        """A bye is a win, or it would cost one."""
        return Counter(team for each in self.event.rounds for team in each.byes)

    def _rounds_for_all(self) -> int:
        return len(self.event.teams) - 1 + len(self.event.teams) % 2

    def _circle(self) -> list[tuple[int | None, int | None]]:
        """One place stays put, and the others move round it by one each round. None is a bye."""
        places: list[int | None] = [*self.event.teams, *[None] * (len(self.event.teams) % 2)]
        first, *others = places
        turn = len(self.event.rounds)
        ring = [first, *others[turn:], *others[:turn]]
        return list(zip(ring[: len(ring) // 2], reversed(ring), strict=False))

    def _swiss(self) -> list[tuple[int | None, int | None]]:
        wins = {row.team: row.wins for row in self.standings() if self.event.present(row.team)}
        met = {frozenset(fixture.rivals) for fixture in self.event.played()}
        byes = self.bye_wins()

        def cost(one: int | None, other: int | None) -> int:
            if one is None or other is None:
                resting = next(team for team in (one, other) if team is not None)
                return _REMATCH * byes[resting] + (wins[resting] + 1) ** 2
            return _REMATCH * (frozenset((one, other)) in met) + (wins[one] - wins[other]) ** 2

        return cheapest_pairs([*wins, *[None] * (len(wins) % 2)], cost, bad=_REMATCH, wild=1)


FORMAT = League
