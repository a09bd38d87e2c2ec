"""A table's end reaches its follower once, wherever the bot is cut short."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from bot.base.scheduler import Scheduler
from bot.discord_io.clock import SystemClock
from bot.store import open_store
from bot.store.database import StoreError
from bot.tables.registry import MOST_TABLES_EACH, Tables
from bot.tables.thinker import Thinker
from bot.values.shards import UNSHARDED, Shards
from engine.table import endings
from engine.table.kinds import Event
from tests.bot.tables.parts import started
from tests.wire.sitting import eventually

TABLE = replace(started("hazari"), event=Event("night"))


class Bot:
    def __init__(self, store, shards):
        self.store, self.heard = store, []
        fair = AsyncMock(return_value=True)
        self.tables = Tables(
            store.tables, SystemClock(), Thinker(), Scheduler(), 0, Mock(), fair, shards
        )

    async def end(self, table=TABLE, how=lambda table: endings.concede(table, {1}, "conceded")):
        await self.tables.open(table)
        await self.tables.change(table, lambda latest, _: how(latest))
        await self.store.tables.retire(table.id)

    async def count(self, table, receipt):
        """A follower whose own work is to add one to a stored number."""
        add = (
            "INSERT INTO departures (guild_id, left_at) VALUES (0, 1)"
            " ON CONFLICT (guild_id) DO UPDATE SET left_at = departures.left_at + 1"
        )
        await self.store.database.commit((add, ()), receipt)
        self.heard.append(table)

    async def counted(self):
        """Once every telling has run its course."""
        await eventually(lambda: not any("Following" in t.get_name() for t in asyncio.all_tasks()))
        return (await self.store.departures.all()).get(0, 0)


@pytest.fixture
def run(location):
    @asynccontextmanager
    async def one_life(shards=UNSHARDED):
        async with open_store(location) as store:
            bot = Bot(store, shards)
            try:
                yield bot
            finally:
                await bot.tables.close()

    return one_life


async def test_the_follower_hears_of_every_kind_of_ending_once(run):
    async with run() as bot:
        await bot.tables.follow("event", bot.count)
        await bot.end(replace(TABLE, id="open", event=None))
        await bot.end()
        await bot.tables.follow("event", bot.count)
        assert await bot.counted() == 1
        [table] = bot.heard
        assert (table.kind, table.ending, table.match) == (Event("night"), "conceded", TABLE.match)
        assert [result.place for result in table.results] == [1, 4, 1, 1]
        await bot.end(replace(TABLE, id="stopped"), endings.void)
        await bot.end(replace(TABLE, id="deleted"), endings.unreachable)
        assert await bot.counted() == 3
    async with run() as bot:
        await bot.tables.follow("event", bot.count)
        assert await bot.counted() == 3


@pytest.mark.parametrize("cut_short", ["before the telling", "before the receipt", "after it"])
async def test_a_restart_neither_loses_nor_doubles_an_ending(run, cut_short):
    async with run() as bot:
        reached = asyncio.Event()

        async def hang(table, receipt):
            if cut_short == "after it":
                await bot.count(table, receipt)
            reached.set()
            await asyncio.Event().wait()

        await bot.end()
        if cut_short != "before the telling":
            await bot.tables.follow("event", hang)
            await reached.wait()
    for _ in range(2):
        async with run() as bot:
            await bot.tables.follow("event", bot.count)
            assert await bot.counted() == 1


async def test_a_follower_whose_commit_fails_is_told_again_until_one_holds(run, monkeypatch):
    monkeypatch.setattr("bot.tables.followers.RETRY_SECONDS", 0)
    async with run() as bot:
        tries = []

        async def stumble(table, receipt):
            tries.append(table.id)
            if len(tries) == 1:
                await bot.store.database.commit(receipt, ("DELETE FROM nowhere", ()))
            await bot.count(table, receipt)
            raise StoreError("a later step failed")

        await bot.tables.follow("event", stumble)
        await bot.end()
        assert (await bot.counted(), tries) == (1, ["t", "t"])


async def test_only_the_process_with_the_tables_shard_is_told(run):
    async with run() as bot:
        await bot.end()
    for shard, count in ((1, 0), (0, 1)):
        async with run(Shards(2, (shard,))) as bot:
            await bot.tables.follow("event", bot.count)
            assert await bot.counted() == count


async def test_seats_that_were_given_out_are_outside_a_members_allowance(run):
    async with run() as bot:
        await bot.tables.open(replace(TABLE, id="first", channel=100))
        for n in range(MOST_TABLES_EACH):
            await bot.tables.open(replace(TABLE, id=str(n), channel=n, event=None))
        await bot.tables.open(replace(TABLE, id="last", channel=101))
        assert len(bot.tables) == MOST_TABLES_EACH + 2
