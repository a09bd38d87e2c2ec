"""Servers that the bot has left, and removing all that is stored for them."""

from bot.store.database import Database

_TABLES_AT_ONCE = 50
_NOT_DEPARTED = "DELETE FROM departures WHERE guild_id = ?"
# Whatever has no table to be deleted with. `departures` is last, so that a removal that is cut
# short is taken up again.
_BY_SERVER = (
    "players",
    "seasons",
    "standings",
    "partnerships",
    "rating_history",
    "tallies",
    "challenges",
    "answers",
    "events",
    "series",
    "champions",
    "on_call",
    "servers",
    "welcomed",
    "visited_servers",
    "departures",
)


class Departures:
    """Records which servers the bot has left or only visits, and deletes a server's data."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def stored_servers(self) -> set[int]:
        """The servers that have anything stored. Chats are left out, as the bot never joins one."""
        rows = await self._database.fetch(
            # Hops along the index from one server to the next, reading no other rows.
            "WITH RECURSIVE hosts (id) AS (SELECT MIN(guild_id) FROM tables WHERE guild_id > 0"
            " UNION ALL"
            " SELECT (SELECT MIN(guild_id) FROM tables WHERE guild_id > hosts.id)"
            " FROM hosts WHERE hosts.id IS NOT NULL)"
            " SELECT id FROM hosts WHERE id IS NOT NULL"
            " UNION SELECT guild_id FROM servers UNION SELECT guild_id FROM seasons"
            " UNION SELECT guild_id FROM events UNION SELECT guild_id FROM on_call"
            " UNION SELECT guild_id FROM challenges WHERE guild_id > 0"
            " UNION SELECT guild_id FROM welcomed"
        )
        return {guild for (guild,) in rows}

    async def all(self) -> dict[int, int]:
        """The servers that the bot has left, each with the time."""
        rows = await self._database.fetch("SELECT guild_id, left_at FROM departures")
        return {row[0]: row[1] for row in rows}

    async def note(self, guild: int, now: float) -> None:
        await self._database.commit(
            (
                "INSERT INTO departures (guild_id, left_at) VALUES (?, ?)"
                " ON CONFLICT (guild_id) DO NOTHING",
                (guild, int(now)),
            )
        )

    async def cancel(self, guild: int) -> None:
        """Record that the bot is a member of a server, so that its next leaving counts."""
        no_visitor = "DELETE FROM visited_servers WHERE guild_id = ?"
        await self._database.commit((_NOT_DEPARTED, (guild,)), (no_visitor, (guild,)))

    async def visited(self) -> set[int]:
        """The servers whose people have played while the bot was no member."""
        rows = await self._database.fetch("SELECT guild_id FROM visited_servers")
        return {guild for (guild,) in rows}

    async def note_visit(self, guild: int) -> None:
        insert = (
            "INSERT INTO visited_servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING"
        )
        await self._database.commit((insert, (guild,)), (_NOT_DEPARTED, (guild,)))

    async def remove_server(self, guild: int) -> None:
        """Delete a server's data, in small transactions so that no move waits long."""
        while rows := await self._database.fetch(
            "SELECT id FROM tables WHERE guild_id = ? LIMIT ?", guild, _TABLES_AT_ONCE
        ):
            await self._database.commit(
                *(("DELETE FROM tables WHERE id = ?", (r[0],)) for r in rows)
            )
        await self._database.commit(
            *((f"DELETE FROM {table} WHERE guild_id = ?", (guild,)) for table in _BY_SERVER)
        )
