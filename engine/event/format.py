"""The interface of an event's format. Whatever differs between formats is asked of one."""

from collections import Counter
from collections.abc import Collection, Mapping
from random import Random
from typing import ClassVar, Literal, NamedTuple

from engine.event.mixing import mixed_tables
from engine.event.standings import DealScore, Measure, Row, ranked
from engine.event.state import Event, Fixture, Seating
from engine.game import LEVELS, Json, Level
from engine.table import kinds
from engine.table.state import Options, Seat, Table

USUAL_ROUNDS = 4


class Draw(NamedTuple):
    """Who meets whom in one round."""

    tables: tuple[Seating, ...]
    teams: list[int]
    """All that are in the round. Those at no table have a bye."""


class Format:
    """One event, seen by the rules of its format.

    Unless a format says otherwise, it has a set number of rounds at which people are mixed, and
    whoever leads its standings wins.
    """

    name: ClassVar[str]
    """Stored with the event, and part of the keys of its words."""
    order: ClassVar[int]
    """Its place among the choices of `/event create`."""
    layout: ClassVar[Literal["ranking", "bracket", "percentages"]] = "ranking"
    """How its results are shown."""
    usual_rounds: ClassVar[int | None] = None
    usual_deals: ClassVar[int | None] = None
    options: ClassVar[Mapping[str, Collection[int]]] = {}
    """The fields of the plan that only this format uses, each with the values on offer."""
    levels: ClassVar[tuple[Level, ...]] = LEVELS
    """The computers that the organiser may choose from."""
    fewest_teams: ClassVar[int] = 2
    drop_in: ClassVar[bool] = False
    """Whether people enter one by one, and may come and go between rounds at no cost."""
    has_windows: ClassVar[bool] = False
    """Whether a round stays open for days, and each table waits for its players' Ready."""
    replays_stopped: ClassVar[bool] = False
    """Whether a table that was stopped with no result is played again, once."""
    rated: ClassVar[bool] = True
    """Whether its matches are."""

    def __init__(self, event: Event) -> None:
        self.event, self.plan = event, event.plan

    # Teams

    @property
    def in_pairs(self) -> bool:
        """Whether people enter two by two, and keep their partner."""
        return self.plan.partners and not self.drop_in

    @property
    def is_drawn(self) -> bool:
        """Whether the teams are settled, so that nobody new can join."""
        return self.event.begun and not self.drop_in

    def teams_present(self) -> list[int]:
        return [team for team in self.event.teams if self.event.present(team)]

    def teams_out(self) -> set[int]:
        """The teams whose results have put them out of the event."""
        return set()

    def empty_sides(self, fixture: Fixture) -> list[int]:
        """The pairs of a table with nobody in."""
        return [team for team in fixture.rivals if self.in_pairs and not self.event.present(team)]

    # Rounds

    def round_count(self) -> int | None:
        """The number of rounds; none if only the results can tell."""
        return self.plan.rounds or USUAL_ROUNDS

    def announced_rounds(self) -> int | None:
        return self.round_count() if self.event.begun else self.plan.rounds

    @property
    def rounds_may_shrink(self) -> bool:
        """Whether a small field would play fewer rounds than are announced."""
        return False

    def is_complete(self) -> bool:
        return len(self.event.rounds) >= (self.round_count() or 0)

    def may_play_again(self, person: int) -> bool:
        """Whether a round after this one can have a table for them."""
        return not self.is_complete()

    def next_draw(self) -> Draw | None:
        """The next round's draw; none if too few are left."""
        event, teams = self.event, self.teams_present()
        if not teams:
            return None
        earlier = [fixture.teams for fixture in event.played()]
        rng = Random(f"{event.id}:{len(event.rounds)}")
        return Draw(mixed_tables(teams, earlier, rng, partners=self.plan.partners), teams)

    # Tables

    @property
    def deals(self) -> int | None:
        """How many each table plays; None for as many as its target takes."""
        return self.plan.deals

    @property
    def rules(self) -> Json:
        """Those of the plan's rules that its tables play by."""
        return self.plan.rules

    @property
    def minutes(self) -> int | None:
        return self.plan.minutes

    def is_waiting(self, fixture: Fixture) -> bool:
        """Whether a table may not open yet."""
        return False

    def is_a_contest(self, fixture: Fixture) -> bool:
        """Whether enough are present for a table to be played."""
        return any(map(self.event.present, fixture.rivals))

    def walkover_winners(self, fixture: Fixture) -> list[int]:
        return [team for team in fixture.rivals if self.event.present(team)]

    def new_table(self, fixture: int, seats: tuple[Seat, ...], fresh_seed: str) -> Table:
        """A fixture's table, before its first deal."""
        event, plan, home = self.event, self.plan, self.event.home
        table_id, channel = event.table_id(fixture), event.fixtures[fixture].channel or home.channel
        return Table(
            table_id,
            plan.game,
            home.guild,
            channel,
            Options(plan.table_rules, plan.clock, level=plan.level, minutes=plan.minutes),
            fresh_seed,
            # No press starts it, so nothing that a player chose salts it.
            salt=table_id,
            seats=seats,
            event=kinds.Event(event.id, shares_channel=channel == home.channel),
        )

    # Results

    def measures(self) -> tuple[Measure, ...]:
        """What orders the standings, the weightiest first."""
        return ("wins", "margin") if self.plan.partners else ("points",)

    def bye_wins(self) -> Counter[int]:
        """Each team's byes that count as wins."""
        return Counter()

    def points_awarded(self) -> tuple[int, int]:
        """What a table that the organiser decides gives its winner, and each of the others."""
        return 0, 0

    def standings(self) -> list[Row]:
        return ranked(self.event, self.measures(), self.bye_wins())

    def latest_deals(self, team: int) -> list[DealScore]:
        """A team's in the last round that is over, where deals are scored one by one."""
        return []

    def places(self) -> dict[int, int]:
        """Where each team finished; the lower the better, and the same for those that are level."""
        return {row.team: row.place for row in self.standings()}

    def winners(self) -> tuple[int, ...]:
        """The winners if it ended now: whoever leads, unless dropped or with only byes."""
        kept, dropped, byes = self.event.kept, self.event.has_dropped, self.bye_wins()
        rows = [r for r in self.standings() if kept(r.team) and not 0 < r.wins == byes[r.team]]
        first = [
            r for r in rows if r.place == rows[0].place and (r.wins or r.points > 0 or r.share)
        ]
        above = [r.team for r in self.standings() if first and r.place < first[0].place]
        # Nobody wins by dropping those who are ahead of them.
        return tuple(r.team for r in first if not any(dropped(r.team, team) for team in above))
