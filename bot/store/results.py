"""A match's results, written once, in the transaction of its last move."""

from collections.abc import Callable, Iterator, Sequence

from bot.store.database import Database, Statement
from engine.table.state import Table


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(
        self, table: Table, now: float, beside: Callable[[Table], Sequence[Statement]]
    ) -> Table:
        """Commit an ended table's results, in one transaction with `beside` of what is returned."""
        await self._database.commit(*beside(table), *_statements(table, now))
        return table

    async def has_played(self, guild: int, game: str, member: int) -> bool:
        rows = await self._database.fetch(
            "SELECT 1 FROM results WHERE guild_id = ? AND member_id = ? AND game = ? LIMIT 1",
            guild,
            member,
            game,
        )
        return bool(rows)


def _statements(table: Table, now: float) -> Iterator[Statement]:
    for result in table.results:
        member, won = table.seats[result.seat].member, int(result.won)
        who = (table.guild, table.game, member.id if member else None)
        yield (
            "INSERT INTO results (table_id, seat, guild_id, game, member_id, side, score, place,"
            " won, finished_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (table.id, result.seat, *who, result.side, result.score, result.place, won, int(now)),
        )
        if member is not None:
            yield (
                "INSERT INTO standings (guild_id, game, member_id, name, matches, wins)"
                " VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (guild_id, game, member_id) DO UPDATE SET"
                " name = excluded.name, matches = standings.matches + 1,"
                " wins = standings.wins + excluded.wins",
                (*who, member.name, won),
            )
