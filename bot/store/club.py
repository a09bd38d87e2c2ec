"""Who is on call, who holds the champion's role, and the lines that lead to tables."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.store.database import Database
from bot.values.signposts import Signpost


class Club:
    """Reads and writes a server's call list, champions and signposts."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def go_on_call(self, guild: int, member: int, until: int | None) -> None:
        await self._database.commit(
            (
                "INSERT INTO on_call (guild_id, member_id, until_at) VALUES (?, ?, ?)"
                " ON CONFLICT (guild_id, member_id) DO UPDATE SET until_at = excluded.until_at",
                (guild, member, until),
            )
        )

    async def go_off_call(self, guild: int, member: int) -> None:
        await self._database.commit(
            ("DELETE FROM on_call WHERE guild_id = ? AND member_id = ?", (guild, member))
        )

    async def on_call(self, guild: int, now: float) -> dict[int, int | None]:
        """The members on call, each with their end time or None. The soonest to end come first."""
        rows = await self._database.fetch(
            "SELECT member_id, until_at FROM on_call WHERE guild_id = ?"
            " AND (until_at IS NULL OR until_at > ?) ORDER BY until_at NULLS LAST",
            guild,
            int(now),
        )
        return {row[0]: row[1] for row in rows}

    async def champions(self, guild: int) -> set[tuple[int, int]]:
        """A server's champions, each with the role that they were given."""
        select = "SELECT member_id, role_id FROM champions WHERE guild_id = ?"
        return set(await self._database.fetch(select, guild))

    async def roles_of(self, member: int) -> Sequence[tuple[int, int]]:
        """A member's champion's roles, each with its server."""
        select = "SELECT guild_id, role_id FROM champions WHERE member_id = ? ORDER BY guild_id"
        return await self._database.fetch(select, member)

    async def add_champions(self, guild: int, holders: Iterable[tuple[int, int]]) -> None:
        insert = "INSERT INTO champions (guild_id, member_id, role_id) VALUES (?, ?, ?)"
        insert += " ON CONFLICT DO NOTHING"
        await self._database.commit(*((insert, (guild, *holder)) for holder in holders))

    async def remove_champion(self, guild: int, member: int, role: int) -> None:
        delete = "DELETE FROM champions WHERE guild_id = ? AND member_id = ? AND role_id = ?"
        await self._database.commit((delete, (guild, member, role)))

    async def move_signpost(
        self, guild: int, table_id: str, old: int | None, new: Signpost | None
    ) -> None:
        """Replace the row of the message `old`. Either may be None, to add one or remove one."""
        insert = "INSERT INTO signposts (guild_id, table_id, kind, channel_id, message_id)"
        insert += " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        await self._database.commit(
            *([("DELETE FROM signposts WHERE message_id = ?", (old,))] if old else []),
            *([(insert, (guild, table_id, *new))] if new else []),
        )

    async def signposts(self) -> Sequence[tuple[int, str, Signpost]]:
        rows = await self._database.fetch(
            "SELECT guild_id, table_id, kind, channel_id, message_id FROM signposts"
        )
        return [(guild, table_id, Signpost(*rest)) for guild, table_id, *rest in rows]

    async def export(self, member: int) -> dict[str, Any]:
        select = "SELECT guild_id, until_at FROM on_call WHERE member_id = ? ORDER BY guild_id"
        calls, roles = await self._database.fetch(select, member), await self.roles_of(member)
        return {
            "notify": [{"server": str(guild), "until": until} for guild, until in calls],
            "champion": [{"server": str(guild), "role": str(role)} for guild, role in roles],
        }

    async def erase(self, member: int) -> None:
        await self._database.commit(
            *((f"DELETE FROM {t} WHERE member_id = ?", (member,)) for t in ("on_call", "champions"))
        )
