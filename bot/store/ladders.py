"""A ladder is one set of standings: a server's matches of one game, in one period."""

from datetime import UTC, datetime
from typing import NamedTuple

from engine.ratings import Skill

ALL_TIME = "all"
ON_LADDER = "guild_id = ? AND game = ? AND period = ? AND people_only = ?"
"""Takes a Ladder as its values."""


class Ladder(NamedTuple):
    guild: int
    game: str
    period: str
    people_only: int = 0


def season_period(season: int) -> str:
    return f"s{season}"


def month_period(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


class Form(NamedTuple):
    """A player's row on one ladder. The fields are its columns."""

    matches: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rated_matches: int = 0
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    rating: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    def after(self, won: bool, skill: Skill | None) -> "Form":
        """With one more match; `skill` is None if it was unrated."""
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        record = (self.matches + 1, self.wins + won, streak, max(self.best_streak, streak))
        if skill is None:
            return Form(*record, self.rated_matches, self.mu, self.sigma, self.rating)
        return Form(*record, self.rated_matches + 1, *skill, skill.rating)


FORM_COLUMNS = ", ".join(Form._fields)
