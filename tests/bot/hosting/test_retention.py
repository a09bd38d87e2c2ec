from dataclasses import replace

from bot.hosting.retention import sweep
from bot.store import open_store
from bot.values.shards import UNSHARDED
from engine.table.state import DAY_SECONDS
from tests.bot.tables.parts import started

CHAT, VISITED, LEFT = -5, 6, 7


async def test_only_a_server_that_the_bot_has_left_loses_its_data(location):
    async def kept_after_a_month():
        for day in (0, 31):
            await sweep(store, UNSHARDED, lambda _: False, day * DAY_SECONDS)
        return {row[0] for row in await store.database.fetch("SELECT guild_id FROM tables")}

    async with open_store(location) as store:
        for home in (CHAT, VISITED, LEFT):
            table = replace(started("spades", f"t{home}"), guild=home, channel=abs(home))
            await store.tables.create(table, 0)
        await store.departures.note_visit(VISITED)
        assert await kept_after_a_month() == {CHAT, VISITED}

        await sweep(store, UNSHARDED, lambda guild: guild == VISITED, 0)
        assert await kept_after_a_month() == {CHAT}


async def test_an_ended_cooldown_goes_with_the_next_sweep(location):
    async with open_store(location) as store:
        await store.cooldowns.start(("invitation", 1, 2), 0, 600)
        for now, kept in ((599, 1), (600, 0)):
            await sweep(store, UNSHARDED, lambda _: True, now)
            assert len(await store.database.fetch("SELECT 1 FROM cooldowns")) == kept
