"""The moves that the experts have made with cards that everybody gets."""

from bot.store.database import Database, Statement
from engine.table.kinds import DAY_SECONDS

_KEPT_SECONDS = 30 * DAY_SECONDS


class AnswerStore:
    """Reads and writes the move for each position."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, guild: int, position: str) -> str | None:
        query = "SELECT move FROM answers WHERE guild_id = ? AND position = ?"
        return next((move for (move,) in await self._database.fetch(query, guild, position)), None)

    async def keep(self, guild: int, position: str, move: str, now: float) -> None:
        await self._database.commit(
            (
                "INSERT INTO answers (guild_id, position, move, made_at) VALUES (?, ?, ?, ?)"
                " ON CONFLICT (guild_id, position) DO NOTHING",
                (guild, position, move, int(now)),
            )
        )


def clearing(guild: int, now: float) -> Statement:
    """The deletion of a server's answers that are too old for anybody to ask for again."""
    return "DELETE FROM answers WHERE guild_id = ? AND made_at < ?", (
        guild,
        int(now) - _KEPT_SECONDS,
    )
