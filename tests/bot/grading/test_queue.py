"""A long queue of deals to grade, shared between processes."""

from bot.grading.grader import Grader
from bot.store import open_store
from bot.values.shards import Shards

SHARD = 1 << 22


async def test_a_process_finds_its_own_deals_among_hundreds_of_anothers(location):
    own = {3, 450, 451, 699}
    async with open_store(location) as store:
        rows = [(f"t{n:03}", SHARD * (2 if n in own else 1), n // 10) for n in range(700)]
        table = (
            "INSERT INTO tables (id, guild_id, game, live, opened_at, state, posted)"
            " VALUES (?, ?, 'spades', 0, ?, '', '{}')"
        )
        due = (
            "INSERT INTO grades (table_id, guild_id, played_at, deal, seat, member_id, game)"
            " VALUES (?, ?, ?, 1, 0, 1, 'spades')"
        )
        await store.database.commit(*((sql, row) for row in rows for sql in (table, due)))
        grader, found = Grader(store, None, None, None, Shards(2, (0,)), None), []
        while (each := await grader._next()) is not None:
            found.append(int(each.table[1:]))
        assert found == sorted(own)

        await store.departures.remove_server(2 * SHARD)
        assert len(await store.grades.export(1, 0)) == len(rows) - len(own)
