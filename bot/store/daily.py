"""The daily deal's seeds and scores."""

from collections.abc import Iterator

from bot.store.database import Database, Statement
from bot.values.history import DailyPlay
from engine.games import GAMES
from engine.table.state import Table

_OF_THE_DAY = "WHERE guild_id = ? AND game = ? AND day = ?"


def opening_statements(table: Table) -> Iterator[Statement]:
    """The row for a member's go at a daily deal. Its primary key allows one go each."""
    if table.daily is not None and (member := table.seats[0].member) is not None:
        yield (
            "INSERT INTO daily_plays (guild_id, game, day, member_id, name, table_id)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (table.guild, table.game, table.daily.day, member.id, member.name, table.id),
        )


def score_statements(table: Table) -> Iterator[Statement]:
    """The update that records a finished daily deal's score."""
    if table.ending == "played" and table.match is not None:
        score = table.match.progress.score[table.rules.sides[0]]
        yield "UPDATE daily_plays SET score = ? WHERE table_id = ?", (score, table.id)


class DailyStore:
    """Reads and writes daily deals, for each server, game and day."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def seeds(
        self, guild: int, game: str, day: int, fresh: tuple[str, str]
    ) -> tuple[str, str]:
        """The day's shuffle seed and its computers' seed; `fresh` if nobody has asked before."""
        await self._database.commit(
            (
                "INSERT INTO daily_deals (guild_id, game, day, seed, computers)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, game, day) DO NOTHING",
                (guild, game, day, *fresh),
            )
        )
        [(seed, computers)] = await self._database.fetch(
            f"SELECT seed, computers FROM daily_deals {_OF_THE_DAY}", guild, game, day
        )
        return seed, computers

    async def par(self, guild: int, game: str, day: int) -> int | None:
        query = f"SELECT par FROM daily_deals {_OF_THE_DAY}"
        return next((par for (par,) in await self._database.fetch(query, guild, game, day)), None)

    async def set_par(self, guild: int, game: str, day: int, par: int) -> None:
        """Store the day's par. The first stands, so that a better expert does not move it."""
        update = f"UPDATE daily_deals SET par = ? {_OF_THE_DAY} AND par IS NULL"
        await self._database.commit((update, (par, guild, game, day)))

    async def days_finished(self, guild: int, game: str, member: int) -> list[int]:
        rows = await self._database.fetch(
            "SELECT day FROM daily_plays"
            " WHERE guild_id = ? AND member_id = ? AND game = ? AND score IS NOT NULL",
            guild,
            member,
            game,
        )
        return [day for (day,) in rows]

    async def plays(self, guild: int, game: str, day: int) -> list[DailyPlay]:
        """Everybody's go at the day's deal: best first, and the unfinished last."""
        rows = await self._database.fetch(
            f"SELECT member_id, name, table_id, score FROM daily_plays {_OF_THE_DAY}",
            guild,
            game,
            day,
        )
        plays, merit = map(DailyPlay._make, rows), GAMES[game].merit
        return sorted(plays, key=lambda p: (p.score is None, -merit(p.score or 0), p.member))
