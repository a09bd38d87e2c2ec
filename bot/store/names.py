"""The names in a server's lists, kept as each member had theirs when last seen."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import TTLCache

from bot.store.database import Database

_NAMED_IN = ("players", "challenge_entrants", "event_people", "series_people")
_OUTDATED = "WHERE guild_id = ? AND member_id = ? AND name <> ?"


class Names:
    """Keeps stored names up to date."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._checked: TTLCache[tuple[int, int], str] = TTLCache(50_000, ttl=10 * 60)
        self.followers: list[Callable[[int, int, str], Awaitable[None]]] = []
        """Callbacks of those who hold names in memory. Each gets the arguments of `seen`."""

    async def seen(self, guild: int, member: int, name: str) -> None:
        """Update a member's name wherever it is stored. Nothing is stored for anybody else."""
        with suppress(KeyError):
            if self._checked[guild, member] == name:
                return
        who = (guild, member, name)
        outdated = " UNION ALL ".join(f"SELECT 1 FROM {each} {_OUTDATED}" for each in _NAMED_IN)
        if await self._database.fetch(f"{outdated} LIMIT 1", *who * len(_NAMED_IN)):
            # First, so that after a failure the name is still found to be outdated.
            for follower in self.followers:
                await follower(*who)
            await self._database.commit(
                *((f"UPDATE {each} SET name = ? {_OUTDATED}", (name, *who)) for each in _NAMED_IN)
            )
        self._checked[guild, member] = name
