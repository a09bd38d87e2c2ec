"""Playing the daily deal, and looking at its scores."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.actions.caller import Caller
from bot.actions.opening import TableOpener
from bot.base.clock import Clock
from bot.store import Store
from bot.tables.registry import ChannelTaken, Tables, new_seed
from bot.tables.thinker import Thinker
from bot.values.history import DailyScores
from engine.errors import Refused
from engine.table.daily import daily_table, day_of, streak_on
from engine.table.kinds import Daily
from engine.table.state import Table


@dataclass
class Dailies:
    store: Store
    tables: Tables
    clock: Clock
    opening: TableOpener
    thinker: Thinker

    async def play(self, caller: Caller, game: str) -> Table:
        """Begin the caller's one go at today's deal, or bring it back."""
        guild, channel, now = caller.guild, caller.place.channel, self.clock.now()
        day, member = day_of(now), await self.opening.player(caller, game)
        await self.opening.note_visit(caller.place)
        seed, computers = await self.store.daily.seeds(guild, game, day, (new_seed(), new_seed()))
        table = daily_table(game, guild, channel, member, seed, Daily(day, computers), now)
        if await self.store.tables.load(guild, table.id, replay=False) is None:
            if days := await self.store.daily.days_finished(guild, game, member.id):
                table = table.with_seat(0, member=replace(member, newcomer=False))
            daily = Daily(day, computers, await self._par(table, day), streak_on(day, days))
            with suppress(ChannelTaken):
                await self.tables.open(replace(table, daily=daily))
        table = await self.tables.find(guild, table.id)
        if table.seat_of(caller.id) is None:
            raise Refused("daily-erased", when=f"<t:{table.kind.ends_at}:R>")
        return table

    async def scores(self, caller: Caller, game: str, day: int | None) -> DailyScores:
        """The scores of a day, which is today at the latest."""
        today, daily = day_of(self.clock.now()), self.store.daily
        which = caller.guild, game, min(day or today, today)
        par, plays = await daily.par(*which), await daily.plays(*which)
        return DailyScores(game, which[2], which[2] == today, par, plays)

    async def finished(self, caller: Caller, game: str, day: int | None) -> Table:
        """The caller's own go at a day's deal. Raises Refused unless they played it out."""
        for each in (await self.scores(caller, game, day)).plays:
            if each.member == caller.id and each.score is not None:
                return await self.tables.find(caller.guild, each.table)
        raise Refused("daily-not-played")

    async def _par(self, table: Table, day: int) -> int | None:
        which = table.guild, table.game, day
        par = await self.store.daily.par(*which)
        if par is None and (par := await self.thinker.par(table)) is not None:
            await self.store.daily.set_par(*which, par)
        return par
