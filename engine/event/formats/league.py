"""A league: a round a week, each table played when it is ready.

Pairs all meet once, or in fewer rounds by Swiss pairing. People without partners are mixed.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import combinations
from typing import ClassVar

from engine.event.format import Draw, Format
from engine.event.standings import Measure
from engine.event.state import Fixture
from engine.event.swiss import swiss_round
from engine.table.state import DAY_SECONDS

_MOST_ROUNDS_UNASKED = 15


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

    @property
    def rounds_may_shrink(self) -> bool:
        return self.in_pairs and not self.event.begun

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
        """The sides that came to a booked time, or else offered one or were ready; unless all."""
        sides = {team: set(self.event.present(team)) for team in super().walkover_winners(fixture)}
        came = fixture.came | (fixture.booking.came if fixture.booking else set())
        offered, ready = (
            fixture.offered.union(*fixture.offers.values()),
            fixture.ready | fixture.lapsed,
        )
        claims = (
            [team for team, people in sides.items() if people <= came],
            [team for team, people in sides.items() if people & came],
            [team for team, people in sides.items() if people & offered or people <= ready],
        )
        return next((teams for teams in claims if teams and teams != fixture.rivals), [])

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
        present, byes = self.teams_present(), self.bye_wins()
        places: list[int | None] = [*present, *[None] * (len(present) % 2)]
        # A bye counts as below everybody, so it goes to a side with few wins.
        wins: dict[int | None, int] = {None: -1, **{r.team: r.wins for r in self.standings()}}
        history = {frozenset[int | None](fixture.rivals) for fixture in self.event.played()}
        history |= {frozenset((team, None)) for team in byes}
        pairs = combinations(range(len(places)), 2)
        met = frozenset((a, b) for a, b in pairs if frozenset((places[a], places[b])) in history)

        def cost(one: int, other: int) -> int:
            return (wins[places[one]] - wins[places[other]]) ** 2

        left = (self.round_count() or 0) - len(self.event.rounds)
        return [(places[a], places[b]) for a, b in swiss_round(len(places), met, cost, left)]


FORMAT = League
