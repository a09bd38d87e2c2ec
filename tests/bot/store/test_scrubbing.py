"""An erased member is in none of SQLite's files, and old copies go."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from bot.store import open_store, sqlite
from bot.store.backup import safety_copy_path
from bot.store.daily_backups import DailyBackups, remove_old_safety_copies
from bot.store.scrubbing import traces_of
from engine.table.state import DAY_SECONDS

MEMBER, NAME = 1234567890123456789, "Zebedee"
ADD = "INSERT INTO players (guild_id, member_id, name) VALUES (1, ?, ?)", (MEMBER, NAME)
REMOVE = "DELETE FROM players", ()


def files_with_traces(folder):
    """Read by another process, since closing a file here would drop the store's locks."""
    read = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
    return [
        path.name
        for path in folder.iterdir()
        if (data := subprocess.check_output([sys.executable, "-Sc", read, path]))
        and any(trace in data for trace in (*traces_of(MEMBER), NAME.encode()))
    ]


@pytest.mark.parametrize("freed_by_an_old_release", [False, True])
async def test_no_file_holds_a_member_who_is_in_no_row(tmp_path, freed_by_an_old_release):
    async with open_store(str(path := tmp_path / "fourhand.db")) as store:
        await store.database.commit(ADD)
    if freed_by_an_old_release:
        with closing(sqlite3.connect(path, isolation_level=None)) as old:
            old.execute("PRAGMA secure_delete = OFF")
            old.execute("UPDATE players SET name = ?", (f"{MEMBER} {NAME} " * 2000,))
            old.execute("UPDATE players SET name = ''")
    async with open_store(str(path)) as store:
        await store.database.commit(REMOVE, ADD)
        await store.database.commit(REMOVE)
        assert files_with_traces(tmp_path)
        await store.database.scrub(MEMBER)
        assert files_with_traces(tmp_path) == []
        await store.database.commit(ADD)


async def test_it_waits_for_a_backup_that_is_reading(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_BETWEEN_TRIES_SECONDS", 0.01)
    async with open_store(str(path := tmp_path / "fourhand.db")) as store:
        await store.database.commit(ADD)
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as backup:
            backup.execute("BEGIN").execute("SELECT * FROM players").fetchall()
            await store.database.commit(REMOVE)
            scrubbing = asyncio.create_task(store.database.scrub(MEMBER))
            await store.database.commit(REMOVE)
            await asyncio.sleep(0.5)
            assert not scrubbing.done()
        await scrubbing
        assert files_with_traces(tmp_path) == []


async def test_every_copy_of_the_bots_own_goes_after_seven_days(location, tmp_path):
    async with open_store(location):
        now, daily = time.time(), DailyBackups(location)
        for days in (8, 6, 0):
            await asyncio.to_thread(daily.take_if_due, now - days * DAY_SECONDS)
    assert len(daily.kept()) == 2
    copies = {"schema-4": 7, "replaced-2026": 30, "schema-10": 6, "mine": 30}
    for occasion, days in copies.items():
        safety_copy_path(location, occasion).touch()
        os.utime(safety_copy_path(location, occasion), (now - days * DAY_SECONDS,) * 2)
    remove_old_safety_copies(location, now)
    left = [each for each in copies if safety_copy_path(location, each).exists()]
    assert left == ["schema-10", "mine"]
