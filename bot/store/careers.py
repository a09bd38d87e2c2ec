"""What `/stats` shows of one member in one game."""

from bot.store.database import Database
from bot.store.standings import FORM_COLUMNS, ON_LADDER, StandingsStore
from engine.standings import ALL_TIME, Career, Form, Ladder, season_period

CHARTED_MATCHES = 100


class Careers:
    """Reads members' statistics."""

    def __init__(self, database: Database, standings: StandingsStore) -> None:
        self._database = database
        self._standings = standings

    async def matches_played(self, guild: int, member: int) -> dict[str, int]:
        """How many matches a member has played, by game."""
        rows = await self._database.fetch(
            # Whole rows, or SQLite would walk a ranking's index, which holds `matches` too.
            f"SELECT game, {FORM_COLUMNS} FROM standings"
            " WHERE guild_id = ? AND member_id = ? AND period = ? AND people_only = 0",
            guild,
            member,
            ALL_TIME,
        )
        return {game: Form(*form).matches for game, *form in rows}

    async def of(self, guild: int, game: str, season: int, member: int) -> Career:
        fetch, who = self._database.fetch, (guild, member, game)
        ever = Ladder(guild, game, ALL_TIME)
        forms = await fetch(
            f"SELECT {FORM_COLUMNS} FROM standings WHERE {ON_LADDER} AND member_id = ?",
            *ever,
            member,
        )
        ratings = await fetch(
            "SELECT number, rating FROM rating_history WHERE guild_id = ? AND member_id = ?"
            " AND game = ? AND season = ? ORDER BY number DESC LIMIT ?",
            *who,
            season,
            CHARTED_MATCHES,
        )
        tallies = await fetch(
            "SELECT tally, amount, out_of FROM tallies"
            " WHERE guild_id = ? AND member_id = ? AND game = ?",
            *who,
        )
        return Career(
            game,
            season,
            Form(*forms[0]) if forms else Form(),
            await self._standings.own(Ladder(guild, game, season_period(season)), "rating", member),
            [(number, rating) for number, rating in reversed(ratings)],
            {name: (amount, out_of) for name, amount, out_of in tallies},
            await self._standings.own(ever, "partners", member),
        )

    async def name(self, guild: int, member: int) -> str:
        """A member's name as of their latest match; empty for somebody who has none."""
        rows = await self._database.fetch(
            "SELECT name FROM players WHERE guild_id = ? AND member_id = ?", guild, member
        )
        return str(rows[0][0]) if rows else ""
