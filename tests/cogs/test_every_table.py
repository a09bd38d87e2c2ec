"""Export, erase and the removal of a server reach every table of the schema, new ones too."""

from types import SimpleNamespace

import pytest

from engine.grading.drills import DRILL, stock

MEMBER = SimpleNamespace(id=7_000_000_000_000_001)
NOBODYS_IDS = {"guild_id", "channel_id", "message_id", "role_id"}
"""Any other number whose name ends in `_id` is taken for a member's."""
READABLE = {
    ("drills", "drill"): DRILL.dump_json(stock("hazari")[0]).decode(),
    ("grades", "decisions"): "[]",
    ("members", "preferences"): '{"pings": false}',
    ("partnerships", "period"): "all",
}
"""What a column must hold to be exported, where `{}` or 0 will not do."""


@pytest.fixture
async def schema(room):
    """Each table's columns with their types. Each has been given one row, of the same member."""
    database, found = room.store.database, {}
    listed = await database.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
    for (table,) in listed:
        if table != "schema_migrations":
            columns = await database.fetch("SELECT name, type FROM pragma_table_info(?)", table)
            found[table] = dict(columns)

    def value(table, column):
        if (table, column) in of_members(found):
            return MEMBER.id
        plain = room.guild.id if column == "guild_id" else 0
        return READABLE.get((table, column), "{}" if found[table][column] == "TEXT" else plain)

    for table, columns in found.items():
        insert = f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        await database.commit((insert, tuple(value(table, column) for column in columns)))
    return found


def of_members(schema):
    return [
        (table, column)
        for table, columns in schema.items()
        for column, kind in columns.items()
        if column.endswith("_id") and kind != "TEXT" and column not in NOBODYS_IDS
    ]


async def test_every_row_of_a_member_shows_in_their_export(room, schema, caplog):
    async def export():
        room.store.preferences.forget(MEMBER.id)
        return await room.bot.actions.own_data.export(MEMBER)

    whole, commit = await export(), room.store.database.commit
    assert len(of_members(schema)) > 15
    for table, column in of_members(schema):
        await commit((f"UPDATE {table} SET {column} = 1", ()))
        assert await export() != whole, f"the export misses {table}.{column}"
        await commit((f"UPDATE {table} SET {column} = ?", (MEMBER.id,)))
    # The log says that the series' row cannot be read.
    caplog.clear()


async def test_erasing_leaves_a_member_in_no_table(room, schema):
    assert await room.bot.actions.own_data.erase(MEMBER) == 0
    for table, column in of_members(schema):
        left = await room.store.database.fetch(f"SELECT {column} FROM {table}")
        assert (MEMBER.id,) not in map(tuple, left), f"erasing misses {table}.{column}"


async def test_removing_a_server_leaves_it_in_no_table(room, schema):
    fetch = room.store.database.fetch
    await room.store.departures.remove_server(room.guild.id)
    left = {table for table in schema if await fetch(f"SELECT 1 FROM {table}")}
    assert left == {"members", "bookmarks", "cooldowns", "login_turns"}, "these are no server's"
