"""Backup, restore, and the move to PostgreSQL."""

import asyncio
import gzip
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.backup import back_up
from bot.store.migrate import shipped_migrations
from bot.store.schema import layout_for, quoted, script_for
from bot.store.transfer import move_to_postgres, restore

LAYOUT = layout_for(shipped_migrations())


def table_and_move(name):
    return (
        (
            "INSERT INTO tables (id, guild_id, game, live, opened_at, state, posted)"
            " VALUES (?, ?, 'spades', 1, 0, 'Zoë 🂡 a state', '{}')",
            (name, 2**62 + 1),
        ),
        (
            "INSERT INTO moves (table_id, number, move, mover) VALUES (?, 1, 'deal', 'table')",
            (name,),
        ),
    )


async def fill(location, *names):
    async with open_store(str(location)) as store:
        for name in names:
            await store.database.commit(*table_and_move(name))
    return await everything_in(location)


async def everything_in(location):
    async with open_store(str(location)) as store:
        return {
            table: set(await store.database.fetch(f"SELECT {quoted(*columns)} FROM {table}"))
            for table, columns in LAYOUT.items()
        }


def edit(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
async def backup(tmp_path):
    await fill(tmp_path / "source.db", "a", "b")
    await back_up(str(tmp_path / "source.db"), tmp_path / "copy.bak")
    return tmp_path / "copy.bak"


async def test_a_backup_is_one_private_file_that_holds_everything(location, tmp_path):
    stored, target = await fill(location, "a", "b"), tmp_path / "new folder" / "it's #1?.bak"
    contents = await back_up(location, target)
    assert "tables: 2 (2 live), moves: 2" in str(contents)
    assert os.listdir(target.parent) == [target.name]
    assert os.name != "posix" or target.stat().st_mode & 0o077 == 0
    await restore(target, str(tmp_path / "other.db"))
    assert await everything_in(tmp_path / "other.db") == stored


async def test_a_backup_during_writes_is_one_moment(location, tmp_path):
    async with open_store(location) as store:

        async def write():
            for number in range(10**9):
                await store.database.commit(*table_and_move(str(number)))
                await asyncio.sleep(0.001)

        writing = asyncio.create_task(write())
        counts = [(await back_up(location, tmp_path / f"{n}.bak")).rows for n in range(5)]
        assert not writing.done()
        writing.cancel()
    assert all(rows["tables"] == rows["moves"] for rows in counts)
    assert counts[0]["tables"] < counts[-1]["tables"]


async def test_a_backup_overwrites_only_when_told_and_never_the_database(backup, tmp_path):
    source, before = tmp_path / "source.db", backup.read_bytes()
    await fill(source, "c")
    with pytest.raises(HostError, match="already exists; choose another name, or add --replace"):
        await back_up(str(source), backup)
    with pytest.raises(HostError, match="is the database itself"):
        await back_up(str(source), source, replace=True)
    with pytest.raises(HostError, match="is the database itself"):
        await restore(source, str(source), replace=True)
    with pytest.raises(HostError, match="could not be written"):
        await back_up(str(source), backup / "inside")
    assert backup.read_bytes() == before
    assert (await back_up(str(source), backup, replace=True)).live == 3


async def test_no_database_gives_no_backup(location, tmp_path):
    with pytest.raises(HostError, match="FOURHAND_DATABASE"):
        await back_up(location, tmp_path / "copy.bak")
    assert os.listdir(tmp_path) == []


async def test_restore_fills_a_new_or_unused_database(location, backup, tmp_path):
    await fill(location)
    assert (await restore(backup, location)).kept is None
    assert await everything_in(location) == await everything_in(tmp_path / "source.db")


async def test_restore_overwrites_only_when_told_and_keeps_a_copy(location, backup, tmp_path):
    earlier = await fill(location, "mine")
    with pytest.raises(HostError, match="already holds data; add --replace"):
        await restore(backup, location)
    assert await everything_in(location) == earlier

    kept = (await restore(backup, location, replace=True)).kept
    assert await everything_in(location) == await everything_in(tmp_path / "source.db")
    await restore(kept, location, replace=True)
    assert await everything_in(location) == earlier


async def test_restore_waits_for_the_bot_to_be_stopped(location, backup):
    async with open_store(location) as store:
        with pytest.raises(HostError, match="Fourhand is using the database"):
            await restore(backup, location, replace=True)
        await store.database.commit(*table_and_move("still mine"))


async def test_restore_replaces_a_damaged_database_and_keeps_its_bytes(backup, tmp_path):
    damaged = tmp_path / "fourhand.db"
    damaged.write_bytes(b"rubble" * 1000)
    restored = await restore(backup, str(damaged), replace=True)
    assert restored.kept.read_bytes() == b"rubble" * 1000
    assert await everything_in(damaged) == await everything_in(tmp_path / "source.db")


async def crashed_copy(tmp_path):
    """As after kill -9: the latest commits are only in the log beside the file."""
    async with open_store(str(tmp_path / "running.db")) as store:
        await store.database.commit(*table_and_move("latest"))
        for ending in ("", "-wal"):
            shutil.copy(tmp_path / f"running.db{ending}", tmp_path / f"crashed.db{ending}")
    return tmp_path / "crashed.db"


async def test_the_log_of_a_crashed_bot_does_not_spoil_a_restore(backup, tmp_path):
    crashed = await crashed_copy(tmp_path)
    await restore(backup, str(crashed), replace=True)
    assert await everything_in(crashed) == await everything_in(tmp_path / "source.db")


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


SPOILT = {
    "no file": Path.unlink,
    "it is empty": rewrite(lambda _: b""),
    "not a SQLite file": rewrite(lambda _: b"DISCORD_TOKEN=x\n" * 20),
    "unpack it first": rewrite(gzip.compress),
    "cut short": rewrite(lambda content: content[:-4096]),
    "damaged or": rewrite(lambda content: content.replace(b"a state", b"a stale")),
    "newer Fourhand": "INSERT INTO schema_migrations VALUES (9999)",
    "not a Fourhand database": "DROP TABLE schema_migrations",
    "part of the table moves": "ALTER TABLE moves DROP COLUMN mover",
    "lacks rows of tables": "DELETE FROM tables",
}


@pytest.mark.parametrize("cause", SPOILT)
async def test_a_bad_backup_is_refused_with_its_cause(backup, tmp_path, cause):
    location = tmp_path / "fourhand.db"
    earlier = await fill(location, "mine")
    if callable(spoil := SPOILT[cause]):
        spoil(backup)
    else:
        edit(backup, f"{spoil}; PRAGMA user_version = 0")
    with pytest.raises(HostError, match=cause):
        await restore(backup, str(location), replace=True)
    assert await everything_in(location) == earlier
    assert list(tmp_path.glob(".fourhand-*")) == []


async def test_a_backup_from_an_older_release_restores_and_is_migrated(location, tmp_path):
    edit(tmp_path / "old.db", script_for({1}))
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        for statement in table_and_move("old"):
            old.execute(*statement)
    await fill(location)
    await restore(tmp_path / "old.db", location)
    stored = await everything_in(location)
    assert (len(stored["moves"]), len(stored["schema_migrations"])) == (
        1,
        len(shipped_migrations()),
    )


async def test_the_move_to_postgres_takes_the_latest_commits(postgres_url, tmp_path):
    await move_to_postgres(await crashed_copy(tmp_path), postgres_url)
    assert await everything_in(postgres_url) == await everything_in(tmp_path / "running.db")


async def test_the_move_waits_for_the_bot_to_be_stopped(postgres_url, tmp_path):
    async with open_store(str(tmp_path / "running.db")):
        (tmp_path / "link.db").symlink_to("running.db")
        for name in ("running.db", "link.db"):
            with pytest.raises(HostError, match="stop it first"):
                await move_to_postgres(tmp_path / name, postgres_url)


@pytest.mark.parametrize(
    "value", ["seat = 'north'", "seat = 1 << 40", "move = CAST(x'610062' AS TEXT)"]
)
async def test_a_move_that_fails_part_way_changes_nothing(postgres_url, tmp_path, value):
    earlier = await fill(postgres_url, "mine")
    await fill(tmp_path / "odd.db", "a")
    edit(tmp_path / "odd.db", f"UPDATE moves SET {value}")
    with pytest.raises(HostError, match="a value in moves that PostgreSQL refuses"):
        await move_to_postgres(tmp_path / "odd.db", postgres_url, replace=True)
    assert await everything_in(postgres_url) == earlier
