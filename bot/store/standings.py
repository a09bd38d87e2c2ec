"""Results, and the standings that they add up to."""

from typing import NamedTuple

from bot.store.database import Database

PAGE_SIZE = 10


class Standing(NamedTuple):
    place: int
    member: int
    name: str
    matches: int
    wins: int


class StandingsPage(NamedTuple):
    game: str
    number: int
    """From 1."""
    pages: int
    rows: list[Standing]
    own: Standing | None


class StandingsStore:
    """Most wins first, then fewest matches. Equal records share a place."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild: int, game: str, number: int, reader: int) -> StandingsPage:
        [(players,)] = await self._database.fetch(
            "SELECT COUNT(*) FROM standings WHERE guild_id = ? AND game = ?", guild, game
        )
        pages = max(1, -(-players // PAGE_SIZE))
        number = min(max(number, 1), pages)
        rows = await self._standings(
            "ORDER BY wins DESC, matches, member_id LIMIT ? OFFSET ?",
            guild,
            game,
            PAGE_SIZE,
            (number - 1) * PAGE_SIZE,
        )
        own = await self._standings("AND member_id = ?", guild, game, reader)
        return StandingsPage(game, number, pages, rows, own[0] if own else None)

    async def _standings(self, which: str, guild: int, game: str, *values: int) -> list[Standing]:
        rows = await self._database.fetch(
            "SELECT 1 + (SELECT COUNT(*) FROM standings ahead"
            "   WHERE ahead.guild_id = s.guild_id AND ahead.game = s.game AND ahead.wins >= s.wins"
            "   AND (ahead.wins > s.wins OR ahead.matches < s.matches)),"
            " member_id, name, matches, wins"
            f" FROM (SELECT * FROM standings WHERE guild_id = ? AND game = ? {which}) s"
            " ORDER BY wins DESC, matches, member_id",
            guild,
            game,
            *values,
        )
        return [Standing(*row) for row in rows]
