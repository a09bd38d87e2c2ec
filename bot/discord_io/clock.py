"""The time as discord.py tells it, which a simulated Discord can move."""

import asyncio

from discord.utils import utcnow


class SystemClock:
    def now(self) -> float:
        return utcnow().timestamp()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
