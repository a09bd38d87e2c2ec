"""A knockout: seeded teams play until one is left. `engine.event.bracket` has its tree."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import ClassVar

from engine.event import bracket
from engine.event.format import Draw, Format
from engine.event.state import Fixture


class Knockout(Format):
    name, order = "knockout", 2
    layout = "bracket"
    options: ClassVar[Mapping[str, Collection[int]]] = {"lives": (1, 2)}
    replays_stopped = True

    def teams_out(self) -> set[int]:
        return set(self.event.teams) - set(bracket.lives_left(self.event))

    def round_count(self) -> None:
        return None

    def announced_rounds(self) -> None:
        return None

    def is_complete(self) -> bool:
        return len(bracket.lives_left(self.event)) == 1

    def may_play_again(self, person: int) -> bool:
        team = self.event.team_of(person)
        return team is not None and bracket.may_go_on(self.event, team)

    def next_draw(self) -> Draw:
        return Draw(bracket.next_tables(self.event), list(bracket.lives_left(self.event)))

    def is_a_contest(self, fixture: Fixture) -> bool:
        present = sum(bool(self.event.present(team)) for team in fixture.rivals)
        return present > bracket.places_on(self.event, self.event.rounds[-1])

    def places(self) -> dict[int, int]:
        """Each team's place: by the round in which it went out, then by its place in the final."""
        event = self.event
        lasted = dict.fromkeys(event.teams, 0)
        for played in range(1, len(event.rounds) + 1):
            for team in bracket.lives_left(replace(event, rounds=event.rounds[:played])):
                lasted[team] = played
        final = event.fixtures[0].finishes if event.rounds and self.is_complete() else {}
        key = {t: (-lasted[t], final[t].place if t in final else 0) for t in event.teams}
        return {team: 1 + sum(other < own for other in key.values()) for team, own in key.items()}

    def winners(self) -> tuple[int, ...]:
        """The final's winners, and nobody before it has been played."""
        left = tuple(bracket.lives_left(self.event))
        if len(left) != 1 or not self.event.kept(*left):
            return ()
        # Nobody wins by dropping those whom they had to play.
        unplayed = (f.rivals for f in self.event.played() if f.how == "walkover")
        spared = (team for rivals in unplayed if left[0] in rivals for team in rivals)
        return () if any(self.event.has_dropped(left[0], team) for team in spared) else left


FORMAT = Knockout
