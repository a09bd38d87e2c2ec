"""Playing the daily deal, and looking at its scores."""

from contextlib import suppress
from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.actions.opening import Opening
from bot.store import Store
from bot.tables.clock import Clock
from bot.tables.registry import ChannelTaken, Tables, new_seed
from bot.values.history import DailyPlay
from engine.table.daily import daily_table, day_of
from engine.table.state import Daily, Table


@dataclass
class Dailies:
    store: Store
    tables: Tables
    clock: Clock
    opening: Opening

    async def play(self, caller: Caller, game: str) -> Table:
        """Begin the caller's one go at today's deal, or bring it back."""
        guild, channel, now = caller.guild, caller.place.channel, self.clock.now()
        day, member = day_of(now), await self.opening.player(caller, game)
        await self.opening.note_visit(caller.place)
        seed, computers = await self.store.daily.seeds(guild, game, day, (new_seed(), new_seed()))
        table = daily_table(game, guild, channel, member, seed, Daily(day, computers), now)
        if await self.store.tables.load(guild, table.id, replay=False) is None:
            with suppress(ChannelTaken):
                await self.tables.open(table)
        return await self.tables.find(guild, table.id)

    async def scores(
        self, caller: Caller, game: str, day: int | None
    ) -> tuple[int, list[DailyPlay], bool]:
        """The day, which is today at the latest, its goes, and whether it is today."""
        today = day_of(self.clock.now())
        day = min(day or today, today)
        return day, await self.store.daily.plays(caller.guild, game, day), day == today
