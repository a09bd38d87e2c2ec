"""The sharded client, in this process, against a Discord on loopback."""

import asyncio
import time
from itertools import pairwise
from unittest.mock import Mock

import pytest
import yarl

from bot.discord_io.gateway import ShardedBot
from bot.discord_io.login_turns import Logins
from bot.store import open_store
from bot.values.shards import UNSHARDED


@pytest.fixture
async def client(discord, guild, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", discord.api_url)
    address = yarl.URL(discord.gateway_url)
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", address)
    monkeypatch.setattr("bot.discord_io.login_turns.BETWEEN_LOGINS", 0)
    async with ShardedBot(UNSHARDED, Mock(), guild_ready_timeout=0.1) as bot:
        await bot.login(discord.token)
        running = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), 30)
        yield bot
        await bot.disconnect()
        await running


async def test_a_server_left_during_an_outage_is_forgotten(discord, guild, client):
    left = discord.add_guild()
    discord.gateway.drop()
    await client.wait_for("shard_resumed", timeout=30)
    assert {each.id for each in client.guilds} == {guild.id, left.id}
    discord.gateway.drop(resumable=False)
    left.kick_bot()
    await client.wait_for("shard_ready", timeout=30)
    assert [each.id for each in client.guilds] == [guild.id]


@pytest.mark.parametrize(("code", "logins"), [(4007, 2), (4009, 2), (4000, 1)])
async def test_only_a_close_that_ends_the_session_leads_to_a_login(discord, client, code, logins):
    await discord.gateway.close_with(code)
    await discord.until(lambda: discord.gateway.identifies + discord.gateway.resumes == 2)
    assert discord.gateway.identifies == logins


@pytest.mark.parametrize(("at_once", "turns"), [(1, 4), (2, 2)])
async def test_processes_take_turns_to_log_in(location, monkeypatch, at_once, turns):
    monkeypatch.setattr("bot.discord_io.login_turns.BETWEEN_LOGINS", 0.3)

    async def log_in(shard):
        logins = Logins(at_once, store.logins)
        await logins.wait(shard)
        at = time.time()
        await logins.made(shard)
        return at

    async with open_store(location) as store:
        times = await asyncio.gather(*map(log_in, range(4)))
    for bucket in range(at_once):
        own = sorted(times[bucket::at_once])
        assert len(own) == turns
        assert all(later - earlier >= 0.29 for earlier, later in pairwise(own))
