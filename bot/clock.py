"""The bot's one source of time, so that the demo and the tests can supply another."""

import asyncio

from discord.utils import utcnow


class Clock:
    def now(self) -> float:
        """Unix seconds."""
        return utcnow().timestamp()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
