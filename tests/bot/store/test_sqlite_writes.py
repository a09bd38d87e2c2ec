import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.store import files, sqlite
from bot.store.database import StoreError
from tests.bot.store.disk import needs_watching, watching_syncs

INSERT = "INSERT INTO numbers VALUES (?)"
FIFTY_PAGES = ("INSERT INTO pages VALUES (zeroblob(50 * 4096))", ())
CREATE = "CREATE TABLE numbers (number INTEGER PRIMARY KEY);"


@pytest.fixture
async def database(tmp_path):
    async with sqlite.connect(tmp_path / "numbers.db") as opened:
        await opened.commit_script(CREATE)
        yield opened


@pytest.fixture
async def paged(tmp_path):
    async with sqlite.connect(tmp_path / "numbers.db") as opened:
        await opened.commit_script("CREATE TABLE pages (page BLOB);")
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


async def test_the_write_ahead_log_stops_growing(paged, tmp_path):
    for _ in range(100):
        await paged.commit(FIFTY_PAGES)
    assert (tmp_path / "numbers.db-wal").stat().st_size < 2500 * 4096


async def test_a_log_that_grew_during_a_long_read_shrinks(paged, tmp_path):
    log = tmp_path / "numbers.db-wal"
    with closing(sqlite3.connect(tmp_path / "numbers.db")) as backup:
        backup.executescript("BEGIN; SELECT * FROM pages;")
        await paged.commit(*[FIFTY_PAGES] * 60)
        assert log.stat().st_size > 2500 * 4096
    for _ in range(2):
        await paged.commit(FIFTY_PAGES)
    assert log.stat().st_size < 2500 * 4096


@needs_watching
async def test_during_a_sync_reads_go_on_without_it_and_the_next_commits_share_one(tmp_path):
    loop, held, released = asyncio.get_running_loop(), asyncio.Event(), threading.Event()
    holding, syncs = False, []

    def hold(file):
        if holding:
            syncs.append(file.name)
            loop.call_soon_threadsafe(held.set)
            released.wait(10)

    with watching_syncs(hold):
        async with sqlite.connect(tmp_path / "numbers.db") as database:
            await database.commit_script(CREATE)
            holding = True
            writes = [asyncio.create_task(database.commit((INSERT, (0,))))]
            await asyncio.wait_for(held.wait(), 10)
            writes += [asyncio.create_task(database.commit((INSERT, (n,)))) for n in range(1, 100)]
            assert await database.fetch("SELECT number FROM numbers") == []
            assert not any(write.done() for write in writes)
            released.set()
            await asyncio.gather(*writes)
            assert await database.fetch("SELECT COUNT(*) FROM numbers") == [(100,)]
            assert syncs == ["numbers.db-wal"] * 2


async def test_a_commit_waits_out_a_short_lock_while_the_loop_runs(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "numbers.db")) as other:
        other.executescript("BEGIN IMMEDIATE;")
        write = asyncio.create_task(database.commit((INSERT, (0,))))
        await asyncio.sleep(0.01)
        assert await database.fetch("SELECT number FROM numbers") == []
        assert not write.done()
    await write
    assert await database.fetch("SELECT number FROM numbers") == [(0,)]


async def test_no_connection_but_the_writer_can_write_or_checkpoint(database, tmp_path):
    await database.commit((INSERT, (1,)))
    for sql in ("INSERT INTO numbers VALUES (2)", "PRAGMA wal_checkpoint"):
        with pytest.raises(StoreError):
            await database.fetch(sql)
    killed = [tmp_path / f"killed.db{ending}" for ending in ("", "-wal")]
    before = [
        shutil.copy(file.with_stem("numbers"), file).read_bytes()  # As a kill would leave them.
        for file in killed
    ]
    with files.read_only(killed[0]) as connection:
        assert connection.execute("SELECT number FROM numbers").fetchall() == [(1,)]
    assert [file.read_bytes() for file in killed] == before


@needs_watching
@pytest.mark.parametrize("during_a_backup", [False, True])
async def test_a_confirmed_write_outlives_a_power_cut(tmp_path, during_a_backup):
    """The cut leaves each file as it was when last synced. The writes span a checkpoint."""
    synced, after_the_cut, path = {}, tmp_path / "cut", tmp_path / "numbers.db"
    after_the_cut.mkdir()

    def survivors():
        for file in after_the_cut.iterdir():
            file.unlink()
        for name, content in synced.copy().items():
            (after_the_cut / name).write_bytes(content)
        with closing(sqlite3.connect(after_the_cut / "numbers.db")) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
                return []
            return [number for (number,) in connection.execute("SELECT number FROM numbers")]

    def note(file):
        if file.parent == tmp_path and not file.name.endswith("-journal"):
            synced[file.name] = file.read_bytes()

    with watching_syncs(note):
        async with sqlite.connect(path) as database:
            await database.commit_script(f"{CREATE} CREATE TABLE pages (page BLOB);")
            with closing(sqlite3.connect(path)) as backup:
                backup.executescript("BEGIN; SELECT * FROM pages;" if during_a_backup else "")
                for number in range(8):
                    await database.commit((INSERT, (number,)), *[FIFTY_PAGES] * 4)
                    assert survivors() == list(range(number + 1))
            assert max(map(len, synced.values())) > 1000 * 4096


async def test_writes_are_stored_in_order_even_if_nobody_waits_for_them(tmp_path):
    append = "UPDATE numbers SET number = 10 * number + ?"
    async with sqlite.connect(tmp_path / "numbers.db") as database:
        await database.commit_script(f"{CREATE} INSERT INTO numbers VALUES (0);")
        writes = [asyncio.create_task(database.commit((append, (n,)))) for n in range(1, 6)]
        await asyncio.sleep(0)
        for write in writes:
            write.cancel()
    async with sqlite.connect(tmp_path / "numbers.db") as database:
        assert await database.fetch("SELECT number FROM numbers") == [(12345,)]
