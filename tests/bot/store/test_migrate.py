import asyncio
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.backup import safety_copy_path
from bot.store.migrate import READ_LEDGER, latest_version, shipped_migrations
from bot.store.schema import layout_for
from bot.store.transfer import restore
from bot.values.shards import Shards

LATEST = latest_version()
ROW = ("INSERT INTO members (member_id, preferences) VALUES (7, '{}')", ())


@pytest.fixture
def release(monkeypatch):
    """Changes which migrations Fourhand ships: the real ones, then these."""

    def ship(*later):
        scripts = shipped_migrations() | dict(enumerate(later, LATEST + 1))
        for module in ("migrate", "schema"):
            module = import_module(f"bot.store.{module}")
            monkeypatch.setattr(module, "shipped_migrations", lambda: scripts)

    return ship


@pytest.fixture
async def in_use(location):
    async with open_store(location) as store:
        await store.database.commit(ROW)
    return location


async def read(location, sql):
    async with open_store(location) as store:
        return sorted(await store.database.fetch(sql))


def test_migrations_are_numbered_without_gaps_or_repeats():
    files = import_module("importlib.resources").files("migrations").iterdir()
    numbers = sorted(file.name[:4] for file in files if file.name.endswith(".sql"))
    assert numbers == [f"{number:04}" for number in range(1, LATEST + 1)]


async def test_a_new_database_gets_every_table_and_no_backup(location, tmp_path):
    for table, columns in layout_for(shipped_migrations()).items():
        rows = await read(location, f"SELECT {', '.join(columns)} FROM {table}")
        assert len(rows) == (LATEST if table == "schema_migrations" else 0)
    assert list(tmp_path.glob("*.bak")) == []


async def test_a_backup_is_taken_before_migrating(in_use, release):
    release("DELETE FROM members;")
    assert await read(in_use, "SELECT member_id FROM members") == []
    with closing(sqlite3.connect(safety_copy_path(in_use, f"schema-{LATEST}"))) as copy:
        assert copy.execute("SELECT member_id FROM members").fetchall() == [(7,)]
        assert max(copy.execute(READ_LEDGER)) == (LATEST,)


async def test_nothing_is_migrated_without_that_backup(in_use, release):
    safety_copy_path(in_use, f"schema-{LATEST}").mkdir()
    release("DELETE FROM members;")
    with pytest.raises(HostError, match=r"\.bak"):
        await read(in_use, READ_LEDGER)
    release()
    assert await read(in_use, "SELECT member_id FROM members") == [(7,)]


async def test_a_migration_that_fails_changes_nothing(in_use, release):
    release("DELETE FROM members; SELECT * FROM nowhere;")
    with pytest.raises(HostError, match="nothing was lost"):
        await read(in_use, READ_LEDGER)
    release()
    assert await read(in_use, "SELECT member_id FROM members") == [(7,)]


async def test_a_newer_schema_is_refused(in_use, release):
    release("CREATE TABLE later (id BIGINT);")
    await read(in_use, READ_LEDGER)
    release()
    with pytest.raises(HostError, match=f"schema {LATEST + 1} from a newer Fourhand"):
        await read(in_use, READ_LEDGER)


async def test_that_backup_takes_a_host_back_to_the_older_release(tmp_path, release):
    location = str(tmp_path / "fourhand.db")
    async with open_store(location) as store:
        await store.database.commit(ROW)
    release("DELETE FROM members;")
    await read(location, READ_LEDGER)
    release()
    await restore(safety_copy_path(location, f"schema-{LATEST}"), location, replace=True)
    assert await read(location, "SELECT member_id FROM members") == [(7,)]


async def test_of_processes_that_start_together_only_one_migrates(postgres_url):
    all_in = asyncio.Barrier(4)

    async def start(shard):
        async with open_store(postgres_url, Shards(4, (shard,))) as store:
            await all_in.wait()
            return len(await store.database.fetch(READ_LEDGER))

    assert await asyncio.gather(*map(start, range(4))) == [LATEST] * 4


async def test_the_schema_never_changes_under_a_running_process(postgres_url, release):
    async with open_store(postgres_url, Shards(2, (0,))) as older:
        release("DROP TABLE members;")
        with pytest.raises(HostError, match="start them all from the newer release"):
            await open_store(postgres_url, Shards(2, (1,))).__aenter__()
        await older.database.commit(ROW)
