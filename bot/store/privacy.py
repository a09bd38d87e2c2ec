"""Exporting and erasing one member's data, in every server."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from bot.store.database import Database, Statement
from bot.store.records import parsed_table, table_json
from bot.store.results import Results
from bot.store.seasons import Seasons
from engine.standings import season_period
from engine.table.erasure import named_members, without
from engine.table.state import Table

_OWN_ROWS = {
    "players": "name",
    "standings": "game, period, people_only, matches, wins, streak, best_streak, rated_matches,"
    " rating, mu, sigma",
    "rating_history": "game, season, number, rating",
    "tallies": "game, tally, amount, out_of",
}
_EXPORTED = _OWN_ROWS | {
    "results": "table_id, game, seat, side, score, place, won, finished_at",
    "mentions": "table_id",
}
_TABLES_AT_ONCE = 25
_PAIRED = "guild_id = ? AND (member_id = ? OR partner_id = ?)"


class Privacy:
    """Exports and erases members' matches, standings and preferences."""

    def __init__(self, database: Database, results: Results) -> None:
        self._database = database
        self._results = results

    async def export(self, member: int) -> dict[str, Any]:
        """A member's data, by server. Ids are text, since many JSON readers round long numbers."""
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
        """Erase a member, and return how many open tables still name them.

        Only its own process may edit such a table, so its server is left whole for another try.
        """
        still_open = 0
        for guild in await self._guilds(member):
            still_open += await self._erase_in(guild, member, now)
        await self._database.commit(("DELETE FROM members WHERE member_id = ?", (member,)))
        return still_open

    async def _guilds(self, member: int) -> list[int]:
        rows = await self._database.fetch(
            "SELECT DISTINCT guild_id FROM mentions WHERE member_id = ? ORDER BY guild_id", member
        )
        return [guild for (guild,) in rows]

    async def _erase_in(self, guild: int, member: int, now: float) -> int:
        """Erase a member in one server, in small transactions. If cut short it can be repeated."""
        fetch, commit, who = self._database.fetch, self._database.commit, (member, guild)
        theirs = (
            "FROM mentions JOIN tables ON id = table_id"
            " WHERE member_id = ? AND mentions.guild_id = ?"
        )
        live = await fetch(f"SELECT state {theirs} AND live = 1", *who)
        tables = filter(None, (parsed_table(state) for (state,) in live))
        if still_open := sum(not t.ending and member in named_members(t) for t in tables):
            return still_open
        # One mention is kept to the last, since it is what leads to this server.
        first, *others = await fetch(
            "SELECT table_id FROM mentions WHERE member_id = ? AND guild_id = ?", *who
        )
        for start in range(0, len(others), _TABLES_AT_ONCE):
            await commit(
                *await self._forgetting(others[start : start + _TABLES_AT_ONCE], member, now)
            )
        # Before the lock, since there is a row for every match.
        rated = "rating_history WHERE guild_id = ? AND member_id = ?"
        while await fetch(f"SELECT 1 FROM {rated} LIMIT 1", guild, member):
            some = f"(game, season, number) IN (SELECT game, season, number FROM {rated} LIMIT 500)"
            await commit((f"DELETE FROM {rated} AND {some}", (guild, member) * 2))
        async with self._results.lock(guild):
            season = season_period(await Seasons(self._database).current(guild))
            await commit(
                *await self._forgetting([first], member, now), *_erasures(guild, member, season)
            )
        return 0

    async def _forgetting(self, ids: Sequence[Any], member: int, now: float) -> list[Statement]:
        select = f"SELECT id, state FROM tables WHERE id IN ({', '.join('?' * len(ids))})"
        rows = await self._database.fetch(select, *(table_id for (table_id,) in ids))
        return [
            each for table_id, state in rows for each in _forgotten(table_id, state, member, now)
        ]


def _forgotten(table_id: str, state: str, member: int, now: float) -> Iterator[Statement]:
    theirs, who = "WHERE table_id = ? AND member_id = ?", (table_id, member)
    yield f"UPDATE results SET member_id = 0 {theirs}", who
    yield f"DELETE FROM mentions {theirs}", who
    if (table := parsed_table(state)) is None:
        # Nobody can read it, but it may still hold the name.
        yield "UPDATE tables SET state = '', live = 0 WHERE id = ?", (table_id,)
    elif table.kind.is_disposable(now):
        yield "DELETE FROM tables WHERE id = ?", (table_id,)
    else:
        scrubbed = table_json(without(_seat_given_up(table, member), member))
        yield "UPDATE tables SET state = ? WHERE id = ?", (scrubbed, table_id)


def _seat_given_up(table: Table, member: int) -> Table:
    """The table with a member's seat given up: if a failed table returns, it must not wait."""
    if table.ending or not table.is_held_by(member):
        return table
    seat = table.held_seat(member)
    if table.salt is None:
        return table.with_seat(seat, member=None)
    left = table.with_seat(seat, presence="left", wants_stop=False)
    # With nobody else present, it is the seat's clock that pauses or closes the table.
    return left if any(each.present for each in left.seats) else table


def _erasures(guild: int, member: int, season: str) -> Iterator[Statement]:
    """The statements that take a member out of a server's standings.

    A closed season keeps its order, with a number that is nobody's in the member's place.
    """
    theirs, who = "WHERE guild_id = ? AND member_id = ?", (guild, member)
    former, closed = -1 - secrets.randbelow(2**62), "period LIKE 's%' AND period <> ?"
    for table, column in (
        ("standings", "member_id"),
        ("partnerships", "member_id"),
        ("partnerships", "partner_id"),
    ):
        where = f"WHERE guild_id = ? AND {column} = ? AND {closed}"
        yield f"UPDATE {table} SET {column} = ? {where}", (former, *who, season)
    yield f"UPDATE results SET member_id = 0 {theirs}", who
    yield f"DELETE FROM partnerships WHERE {_PAIRED}", (*who, member)
    for table in _OWN_ROWS:
        yield f"DELETE FROM {table} {theirs}", who
