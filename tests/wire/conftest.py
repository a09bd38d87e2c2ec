import contextlib
import os
import sys

import pytest
import pytest_asyncio

from tests.wire.process import BotProcess
from tests.wire.server import LoopbackDiscord

# Loading the Spades expert takes time at every start. A test that needs it passes `WITH_EXPERT`.
os.environ["WIRE_NO_EXPERT"] = "1"


@pytest.fixture
async def discord():
    """Fails the test on any violation that it did not claim with `take_violations`."""
    async with LoopbackDiscord() as server:
        yield server
    assert server.violations == []


@pytest.fixture
def guild(discord):
    return discord.add_guild()


@pytest.fixture
def channel(guild):
    return guild.add_channel()


@pytest.fixture
def ana(guild):
    return guild.add_member("Ana")


@pytest.fixture
async def make_bot(discord, tmp_path):
    """Makes processes, not yet started, that share one directory and so one database."""
    async with contextlib.AsyncExitStack() as stack:

        def make(command=(sys.executable, "-m", "tests.wire.compiled_bot"), **options):
            process = BotProcess(discord, tmp_path, command=command, **options)
            stack.callback(lambda: print(process.output))  # shown when the test fails
            stack.push_async_exit(process)
            return process

        yield make


@pytest.fixture
async def bot(make_bot, channel):
    """`fourhand run`, connected."""
    process = make_bot()
    await process.start()
    return process


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def unstarted_bot(tmp_path_factory):
    """A process, with its own Discord, that lasts for a whole file of tests."""
    directory = tmp_path_factory.mktemp("shared")
    async with LoopbackDiscord() as discord, BotProcess(discord, directory) as process:
        yield process


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(unstarted_bot):
    await unstarted_bot.start()
    return unstarted_bot
