"""A global rate limit at start-up, and a machine whose only way out is a proxy."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress
from unittest.mock import Mock

from discord.http import Route

from bot.discord_io.gateway import ShardedBot
from bot.discord_io.requests import fetch
from bot.values.shards import UNSHARDED
from tests.wire.server import HOST
from tests.wire.sitting import Sitting, eventually

# The bot's patience, shortened so that a limit of two seconds outlasts it.
IMPATIENT = """
from bot.cli.main import main
from bot.discord_io import command_sync
command_sync._PATIENCE_SECONDS = 0.5
main(["run"])
"""


async def test_a_global_limit_is_waited_out_while_the_commands_sync(discord, make_bot):
    limit = {"status": 429, "is_global": True, "retry_after": 2}
    syncing = discord.faults.inject("PUT", "*/commands", **limit)
    bot = make_bot(command=(sys.executable, "-c", IMPATIENT))
    await bot.start()
    table = await Sitting(bot, "spades").start_with_ben()
    assert syncing.hits == 1
    assert "did not take the slash commands" not in bot.output
    await table.settled()


async def test_a_request_that_gives_up_during_a_global_limit_holds_no_other(discord, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    discord.faults.inject("GET", "/gateway/bot", status=429, is_global=True, retry_after=0.3)
    async with ShardedBot(UNSHARDED, back_off := Mock()) as client:
        await client.login(discord.token)
        asking = asyncio.create_task(fetch(client, "/gateway/bot"))
        await eventually(lambda: back_off.called)
        asking.cancel()
        assert (await asyncio.wait_for(fetch(client, "/gateway/bot"), 10))["shards"] == 1
    back_off.assert_called_once_with(None, 0.3)


@asynccontextmanager
async def proxy_to(discord):
    """Yields its port, and all that it was sent. It leads only to the loopback Discord."""
    heard = bytearray()

    async def carry(source, sink, note):
        with suppress(ConnectionError):
            while data := await source.read(65536):
                note(data)
                sink.write(data)
        sink.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(HOST, discord.port)
        await asyncio.gather(
            carry(reader, far_writer, heard.extend), carry(far_reader, writer, len)
        )

    async with await asyncio.start_server(serve, HOST, 0) as server:
        yield server.sockets[0].getsockname()[1], heard


async def test_every_kind_of_request_goes_through_the_proxy(discord, make_bot):
    async with proxy_to(discord) as (port, heard):
        bot = make_bot(env={"HTTPS_PROXY": f"http://ana:s3cret@{HOST}:{port}"})
        await bot.start()
        table = await Sitting(bot, "hazari").start_with_ben()
        await table.decide()
        await table.settled()
        await bot.kill()
    paths = {each.path for each in discord.rest.recent}
    assert [path for path in (*paths, "/gateway") if path.encode() not in heard] == []
    assert b"Proxy-Authorization: Basic " in heard
    assert "s3cret" not in bot.output
