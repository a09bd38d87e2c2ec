"""A server's seasons. Starting one adds a row and changes no other."""

from datetime import UTC, datetime

from bot.store.database import Database


def month_period(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


class Seasons:
    """Reads and starts seasons."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def current(self, guild: int) -> int:
        [(latest,)] = await self._database.fetch(
            "SELECT MAX(number) FROM seasons WHERE guild_id = ?", guild
        )
        return int(latest or 1)

    async def start(self, guild: int, number: int, now: float) -> None:
        await self._database.commit(
            (
                "INSERT INTO seasons (guild_id, number, started_at) VALUES (?, ?, ?)",
                (guild, number, int(now)),
            )
        )
