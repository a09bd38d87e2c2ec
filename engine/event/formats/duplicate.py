"""A duplicate night: every table of a round has the same cards, so the cards cannot decide it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from engine.challenge.scoring import matchpoints
from engine.event.formats.night import Night
from engine.event.standings import DealScore, Measure, Row
from engine.event.state import Fixture, Round
from engine.game import SEATS, Json
from engine.games import GAMES
from engine.shuffle import commitment
from engine.table import kinds
from engine.table.state import Options, Seat, Table

# A table that was not played gets bridge's shares: average, and above or below it by a ruling.
_AVERAGE, _ABOVE, _BELOW = Fraction(1, 2), Fraction(3, 5), Fraction(2, 5)
_USUAL_DEALS, _EXPERTS = 4, -1


class Duplicate(Night):
    name, order = "duplicate", 4
    layout = "percentages"
    levels = ("expert",)
    rated = kinds.Duplicate.rated

    @property
    def deals(self) -> int:
        return self.plan.deals or _USUAL_DEALS

    @property
    def rules(self) -> Json:
        game = GAMES[self.plan.game]
        return dict(game.rules_alone(game.rules_from(self.plan.rules)).model_dump())

    @property
    def minutes(self) -> None:
        return None

    def new_table(self, fixture: int, seats: tuple[Seat, ...], fresh_seed: str) -> Table:
        table, event = super().new_table(fixture, seats, fresh_seed), self.event
        cards = _cards_of(event.rounds[-1], fixture)
        kind = kinds.Duplicate(
            event.id,
            shares_channel=table.channel == event.home.channel,
            round=len(event.rounds),
            deals=self.deals,
            computers=commitment(f"{cards}:computers"),
        )
        options = Options(self.rules, self.plan.clock)
        return replace(table, options=options, seed=cards, salt=event.id, event=kind)

    def measures(self) -> tuple[Measure, ...]:
        return "share", "points"

    def points_awarded(self) -> tuple[int, int]:
        return 0, 0

    def standings(self) -> list[Row]:
        return self._standings

    def latest_deals(self, team: int) -> list[DealScore]:
        over = [each for each in self.event.rounds if each.over]
        return [score for each in over[-1:] for score in self._scores(each) if score.team == team]

    @cached_property
    def _standings(self) -> list[Row]:
        """The standings of the rounds that are over, since a result tells of the cards.

        A deal that somebody did not play gives them nothing, so leaving keeps no lead.
        """
        rounds = [each for each in self.event.rounds if each.over]
        shares, totals = defaultdict[int, Fraction](Fraction), Counter[int]()
        for score in (each for one in rounds for each in self._scores(one)):
            shares[score.team] += score.share / (len(rounds) * self.deals)
            totals[score.team] += score.counted
        played = Counter(team for each in rounds for f in each.fixtures for team in f.rivals)
        merit = GAMES[self.plan.game].merit
        key = {team: (shares[team], merit(totals[team])) for team in self.event.teams}
        teams = sorted(key, key=key.__getitem__, reverse=True)
        rows: list[Row] = []
        for n, (team, below) in enumerate(zip(teams, [*teams[1:], *teams[-1:]], strict=True)):
            place = rows[-1].place if n and key[team] == key[teams[n - 1]] else n + 1
            parted = shares[team] == shares[below] and key[team] != key[below]
            tie: Measure | None = "points" if parted else None
            rows.append(Row(place, team, played[team], 0, totals[team], 0, tie, shares[team]))
        return rows

    def _scores(self, played: Round) -> Iterator[DealScore]:
        by_cards = defaultdict(list)
        for number, fixture in enumerate(played.fixtures):
            if fixture.how == "played":
                by_cards[_cards_of(played, number)].append(fixture)
                continue
            for team, finish in fixture.finishes.items():
                ruling = _ABOVE if finish.won else _BELOW
                share = {"decided": ruling, "void": _AVERAGE}.get(fixture.how or "", Fraction(0))
                yield from [DealScore(team, share)] * self.deals
        for fixtures in by_cards.values():
            for deal in range(self.deals):
                yield from self._compared(fixtures, deal)

    def _compared(self, fixtures: list[Fixture], deal: int) -> Iterator[DealScore]:
        """Each side is compared with those that held its cards, the experts' among them."""
        game = GAMES[self.plan.game]
        sides = game.rules_from(self.rules).sides
        for side in sorted(set(sides)):
            seats = [seat for seat in SEATS if sides[seat] == side]
            field: dict[int, int | None] = {_EXPERTS: fixtures[0].experts[deal][seats[0]]}
            for number, fixture in enumerate(fixtures):
                results = [r for seat in seats if (r := _result(fixture, deal, seat)) is not None]
                if results or any(fixture.seated[seat] is not None for seat in seats):
                    field[number] = next(iter(results), None)
            points = matchpoints(field, game.merit)
            # So that leaving a bad deal unfinished never improves a total.
            worst = min([0, *(each for each in field.values() if each is not None)], key=game.merit)
            for number, fixture in enumerate(fixtures):
                for seat in seats:
                    if (team := fixture.teams[seat]) is None:
                        continue
                    own = None if fixture.seated[seat] is None else _result(fixture, deal, seat)
                    share = Fraction(0) if own is None else points[number] / (len(field) - 1)
                    yield DealScore(
                        team, share, worst if own is None else own, own, field[_EXPERTS]
                    )


def _cards_of(played: Round, fixture: int) -> str:
    """A table's seed. One that is played again has cards of its own: it has seen the round's."""
    attempt = played.fixtures[fixture].attempt
    return commitment(f"{played.seed}:{fixture}:{attempt}") if attempt else played.seed


def _result(fixture: Fixture, deal: int, seat: int) -> int | None:
    return fixture.deals[deal][seat] if deal < len(fixture.deals) else None


FORMAT = Duplicate
