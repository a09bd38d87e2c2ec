"""The servers that are owed no welcome: they have had it, or had the bot before."""

import asyncio
from collections.abc import Iterable

from bot.store.database import Database


class Welcomes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._noting = asyncio.Lock()

    async def note(self, guilds: Iterable[int]) -> list[int]:
        """Record that the bot is in these servers, and return those that are new."""
        async with self._noting:
            known = {row[0] for row in await self._database.fetch("SELECT guild_id FROM welcomed")}
            new = [guild for guild in guilds if guild not in known]
            insert = "INSERT INTO welcomed (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING"
            if new:
                await self._database.commit(*((insert, (guild,)) for guild in new))
        return new
