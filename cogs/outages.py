"""What the gateway tells of a table's channel and server. The board finds out the rest."""

import asyncio
from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.client import Fourhand
from cogs.base import FourhandCog
from engine.table.state import Outage, Table


class Outages(FourhandCog):
    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._cut_off([self.bot.tables.in_channel(channel.id)], None)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._cut_off([self.bot.tables.in_channel(event.thread_id)], None)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"]["archived"]:
            await self._cut_off([self.bot.tables.in_channel(event.thread_id)], "archived")

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._cut_off(self.bot.tables.in_guild(guild.id), None)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.bot.tables.set_available(guild.id, False)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.tables.set_available(guild.id, True)

    async def _cut_off(self, tables: Iterable[Table | None], outage: Outage | None) -> None:
        await asyncio.gather(*(self.bot.tables.cut_off(table, outage) for table in tables if table))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Outages(bot))
