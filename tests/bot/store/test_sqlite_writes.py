import asyncio

import pytest

from bot.store import sqlite
from bot.store.database import StoreError

INSERT = "INSERT INTO numbers VALUES (?)"


@pytest.fixture
async def database(tmp_path):
    async with sqlite.connect(tmp_path / "numbers.db") as opened:
        await opened.commit_script("CREATE TABLE numbers (number INTEGER PRIMARY KEY);")
        yield opened


async def test_a_long_write_leaves_the_loop_free_and_happens_once(database):
    many = (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)"
        " INSERT INTO numbers SELECT i FROM n"
    )
    writing = asyncio.create_task(database.commit((INSERT, (0,)), (many, ())))
    await asyncio.sleep(0)
    assert not writing.done()
    await writing
    assert await database.fetch("SELECT COUNT(*) FROM numbers") == [(200_001,)]


async def test_a_failed_write_leaves_nothing_behind(database):
    with pytest.raises(StoreError, match="UNIQUE"):
        await database.commit((INSERT, (1,)), (INSERT, (1,)))
    await database.commit((INSERT, (2,)))
    assert await database.fetch("SELECT number FROM numbers") == [(2,)]


async def test_the_write_ahead_log_stops_growing(database, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
    for number in range(5000):
        await database.commit((INSERT, (number,)))
        if number % 100 == 0:
            await database.flush()
    assert (tmp_path / "numbers.db-wal").stat().st_size < 2500 * 4096
