"""What follows when a table's channel or server goes, or comes back."""

import asyncio
from dataclasses import dataclass

from bot.base.clock import Clock
from bot.challenges.registry import Challenges
from bot.events.registry import Events
from bot.store import Store
from bot.tables.registry import Tables
from engine.table.state import Outage


@dataclass
class Places:
    store: Store
    tables: Tables
    clock: Clock
    events: Events
    challenges: Challenges

    async def lose_channel(self, channel: int, outage: Outage | None = None) -> None:
        if outage is None:
            await self.events.lose(channel)
            await self.challenges.lose(channel)
        if (table := self.tables.in_channel(channel)) is not None:
            await self.tables.cut_off(table, outage)

    async def leave_server(self, guild: int) -> None:
        await self.events.lose(guild)
        await self.challenges.lose(guild)
        closing = (self.tables.cut_off(t, None, server=True) for t in self.tables.in_guild(guild))
        await asyncio.gather(*closing, self.store.departures.note(guild, self.clock.now()))

    async def join_server(self, guild: int) -> None:
        self.tables.set_available(guild, True)
        await self.store.departures.cancel(guild)
