"""A night: a few short rounds with new partners in each, at which anybody may drop in."""

from engine.event.format import USUAL_ROUNDS, Format

_WINNERS_PACE = {"hazari": 135, "spades": 27}
"""About what a table's winner scores in a deal, with no partner."""


class Night(Format):
    name, order = "night", 1
    usual_rounds, usual_deals = USUAL_ROUNDS, 4
    fewest_teams = 1
    drop_in = True

    def points_awarded(self) -> tuple[int, int]:
        """A winner's usual score and the others', but only where points make the standings."""
        plan = self.plan
        if "points" not in self.measures() or plan.game not in _WINNERS_PACE:
            return 0, 0
        target: int = plan.rules["target"]
        most = min(_WINNERS_PACE[plan.game] * plan.deals, target) if plan.deals else target
        # The four shares then add up to the 360 of a Hazari deal.
        return most, most * 5 // 9


FORMAT = Night
