"""Exporting and erasing one member's data, in every server."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from bot.store.database import Database, Statement
from bot.store.records import TABLE_JSON
from bot.store.results import Results
from engine.table.erasure import named_members, without

_OWN_ROWS = {
    "players": "name",
    "standings": "game, period, people_only, matches, wins, streak, best_streak, rated_matches,"
    " rating, mu, sigma",
    "rating_history": "game, season, number, rating",
    "tallies": "game, tally, amount, out_of",
}
_EXPORTED = _OWN_ROWS | {
    "results": "table_id, game, seat, side, score, place, won, finished_at",
    "daily_plays": "game, day, name, score",
    "mentions": "table_id",
}
_PAIRED = "guild_id = ? AND (member_id = ? OR partner_id = ?)"


class Privacy:
    def __init__(self, database: Database, results: Results) -> None:
        self._database = database
        self._results = results

    async def export(self, member: int) -> dict[str, Any]:
        """By server. Ids are text, since many JSON readers round numbers this long."""
        servers: dict[str, Any] = {}
        for guild in await self._guilds(member):
            found = servers[str(guild)] = {}
            for table, columns in _EXPORTED.items():
                rows = await self._database.fetch(
                    f"SELECT {columns} FROM {table} WHERE guild_id = ? AND member_id = ?",
                    guild,
                    member,
                )
                found[table] = [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
            found["partnerships"] = [
                {"partner": str(low + high - member), "game": game, "matches": n, "wins": wins}
                for low, high, game, n, wins in await self._database.fetch(
                    "SELECT member_id, partner_id, game, matches, wins FROM partnerships"
                    f" WHERE {_PAIRED} AND period = 'all' AND people_only = 0",
                    guild,
                    member,
                    member,
                )
            ]
        return servers

    async def erase(self, member: int, now: float) -> int:
        """Returns how many open tables still name the member: only their own process may edit
        them, and their servers are left whole so that the erasure can be repeated there.
        """
        still_open = 0
        for guild in await self._guilds(member):
            async with self._results.lock(guild):
                still_open += await self._erase_in(guild, member, now)
        await self._database.commit(("DELETE FROM members WHERE member_id = ?", (member,)))
        return still_open

    async def _guilds(self, member: int) -> list[int]:
        rows = await self._database.fetch(
            "SELECT DISTINCT guild_id FROM mentions WHERE member_id = ? ORDER BY guild_id", member
        )
        return [guild for (guild,) in rows]

    async def _erase_in(self, guild: int, member: int, now: float) -> int:
        statements, still_open = list(_erasures(guild, member)), 0
        for table_id, state, live in await self._database.fetch(
            "SELECT id, state, live FROM mentions JOIN tables ON id = table_id"
            " WHERE member_id = ? AND mentions.guild_id = ?",
            member,
            guild,
        ):
            try:
                table = TABLE_JSON.validate_json(state)
            except ValidationError:
                # Set aside as corrupt, so nobody can read it; but it may still hold the name.
                statements.append(("UPDATE tables SET state = '' WHERE id = ?", (table_id,)))
                continue
            if member not in named_members(table):
                continue
            if live and table.ending is None:
                still_open += 1
            elif table.kind.is_disposable(now):
                statements.append(("DELETE FROM tables WHERE id = ?", (table_id,)))
            else:
                scrubbed = TABLE_JSON.dump_json(without(table, member)).decode()
                statements.append(
                    ("UPDATE tables SET state = ? WHERE id = ?", (scrubbed, table_id))
                )
        if not still_open:
            await self._database.commit(*statements)
        return still_open


def _erasures(guild: int, member: int) -> Iterator[Statement]:
    theirs, who = "WHERE guild_id = ? AND member_id = ?", (guild, member)
    yield f"UPDATE results SET member_id = 0 {theirs}", who
    yield f"DELETE FROM partnerships WHERE {_PAIRED}", (*who, member)
    for table in (*_OWN_ROWS, "daily_plays", "mentions"):
        yield f"DELETE FROM {table} {theirs}", who
