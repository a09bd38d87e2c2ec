"""Noting the servers that the bot leaves, whose data bot/departures.py later removes."""

import discord
from discord.ext import commands

from bot.client import Fourhand
from cogs.base import FourhandCog


class Departures(FourhandCog):
    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.store.departures.note(guild.id, self.bot.clock.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.store.departures.cancel(guild.id)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Departures(bot))
