"""What the gateway tells of channels and servers. A table's board finds out the rest."""

import discord
from discord.ext import commands

from bot.actions.places import Places
from bot.routing.cog import FourhandCog


class PlacesCog(FourhandCog):
    places: Places

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.places.lose_channel(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.places.lose_channel(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"]["archived"]:
            await self.places.lose_channel(event.thread_id, "archived")

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.places.join_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.places.leave_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.places.tables.set_available(guild.id, False)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.places.tables.set_available(guild.id, True)


setup = PlacesCog.setup
