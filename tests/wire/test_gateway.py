"""The sharded client, in this process, against a Discord on loopback."""

import asyncio
from unittest.mock import Mock

import yarl

from bot.discord_io.gateway import ShardedBot
from bot.hosting.shards import UNSHARDED


async def test_a_server_left_during_an_outage_is_forgotten(discord, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", discord.api_url)
    address = yarl.URL(discord.gateway_url)
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", address)
    monkeypatch.setattr("bot.discord_io.login_turns.BETWEEN_LOGINS", 0)
    kept, left = discord.add_guild(), discord.add_guild()
    async with ShardedBot(UNSHARDED, Mock(), guild_ready_timeout=0.1) as bot, asyncio.timeout(30):
        await bot.login(discord.token)
        running = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        discord.gateway.drop()
        await bot.wait_for("shard_resumed")
        assert {guild.id for guild in bot.guilds} == {kept.id, left.id}
        discord.gateway.drop(resumable=False)
        left.kick_bot()
        await bot.wait_for("shard_ready")
        assert [guild.id for guild in bot.guilds] == [kept.id]
        await bot.disconnect()
        await running
