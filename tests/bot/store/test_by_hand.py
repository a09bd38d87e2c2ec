"""A host replaces the SQLite file by hand, and forgets something."""

import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.base.errors import HostError
from bot.hosting.doctor.database import check_database
from bot.store import open_store
from bot.store.backup import back_up
from bot.store.daily_backups import DailyBackups
from bot.store.permissions import exposed
from bot.store.side_files import beside
from bot.store.transfer import restore
from tests.bot.store.test_backup import everything_in, fill, table_and_move

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes")


@pytest.fixture
async def killed(tmp_path):
    """A killed bot's database. The folder `copies` has what a host might put in its place."""
    running, copies = tmp_path / "running.db", tmp_path / "copies"
    await fill(copies / "another", "other")
    await fill(running, "first")
    shutil.copy(running, copies / "earlier")
    async with open_store(str(running)) as store:
        await store.database.commit(*table_and_move("second"))
        await back_up(str(running), copies / "backup")
        await store.database.commit(*table_and_move("latest"))
        for ending in ("", "-wal", "-shm"):
            shutil.copy(beside(running, ending), tmp_path / f"fourhand.db{ending}")
    return tmp_path / "fourhand.db"


def put_in_place(name, path):
    shutil.copy(path.parent / "copies" / name, path)


async def table_ids(path):
    return {row[0] for row in (await everything_in(path))["tables"]}


async def doctor(path):
    settings = SimpleNamespace(database=str(path), backup_folder=None)
    return [tuple(finding) async for finding in check_database(settings)]


async def refused(path, cause):
    """By the start and by doctor, and neither changes a file."""

    def stored():
        parts = (beside(path, ending) for ending in ("", "-wal", "-journal"))
        return [part.read_bytes() if part.exists() else None for part in parts]

    before = stored()
    with pytest.raises(HostError, match=cause):
        await everything_in(path)
    [(level, _, text)] = await doctor(path)
    assert (level, cause in text) == ("fault", True)
    assert stored() == before


async def test_a_killed_bots_own_log_is_played_in(killed):
    assert {level for level, _, _ in await doctor(killed)} == {"ok"}
    assert await table_ids(killed) == {"first", "second", "latest"}


@pytest.mark.parametrize(
    ("copy", "held"),
    [("backup", {"first", "second"}), ("earlier", {"first"}), ("another", {"other"})],
)
async def test_a_forgotten_log_is_named_and_nothing_is_lost(killed, tmp_path, copy, held):
    away = killed.rename(tmp_path / "away.db")
    put_in_place(copy, killed)
    await refused(killed, "fourhand.db-wal was left by another database")
    with pytest.raises(HostError, match="-wal was left by another"):
        await back_up(str(killed), tmp_path / "mixed.bak")
    beside(killed, "-wal").rename(beside(away, "-wal"))
    assert await table_ids(killed) == held
    assert await table_ids(away) == {"first", "second", "latest"}


async def test_restore_keeps_a_forgotten_log_as_it_is(killed, tmp_path):
    put_in_place("another", killed)
    log = beside(killed, "-wal").read_bytes()
    restored = await restore(tmp_path / "copies" / "backup", str(killed), replace=True)
    assert beside(restored.kept, "-wal").read_bytes() == log


async def test_a_log_without_its_database_is_kept(killed, tmp_path):
    killed.unlink()
    await refused(killed, "fourhand.db-wal holds the latest moves")
    log = beside(killed, "-wal").read_bytes()
    restored = await restore(tmp_path / "copies" / "backup", str(killed), replace=True)
    assert beside(restored.kept, "-wal").read_bytes() == log
    assert await table_ids(killed) == {"first", "second"}


async def test_a_forgotten_journal_is_named(killed, tmp_path):
    beside(killed, "-wal").unlink()
    put_in_place("backup", killed)
    with closing(sqlite3.connect(tmp_path / "edited.db")) as editor:
        editor.executescript("PRAGMA synchronous = OFF; BEGIN; CREATE TABLE unfinished (a);")
        shutil.copy(tmp_path / "edited.db-journal", beside(killed, "-journal"))
    await refused(killed, "fourhand.db-journal was left by another database")


@pytest.mark.parametrize("copy", ["backup", "earlier"])
async def test_a_damaged_file_is_not_played_on(killed, copy):
    beside(killed, "-wal").unlink()
    put_in_place(copy, killed)
    with closing(sqlite3.connect(killed)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    with killed.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    await refused(killed, "damaged")


async def test_a_kill_while_the_file_is_stamped_is_no_mismatch(killed, tmp_path):
    with closing(sqlite3.connect(killed)) as starting:
        starting.execute("PRAGMA application_id = -5")
        for ending in ("", "-wal"):
            shutil.copy(beside(killed, ending), tmp_path / f"again.db{ending}")
    assert await table_ids(tmp_path / "again.db") == {"first", "second", "latest"}


@posix_only
async def test_files_that_anybody_can_read_are_made_private(killed, tmp_path):
    daily = DailyBackups(str(killed))
    daily.folder.mkdir()
    copies = [beside(killed, ".schema-4.bak"), daily.folder / "fourhand.db.daily-1970-01-01.bak"]
    for copy in copies:
        shutil.copy(tmp_path / "copies" / "backup", copy)
    everything = [*tmp_path.glob("fourhand.db*"), copies[1]]
    for file in everything:
        file.chmod(0o644)
    level, _, text = (await doctor(killed))[-1]
    assert level == "warning"
    assert f"can read {killed} and 4 more" in text
    async with open_store(str(killed)):
        daily.take_if_due(0)
        assert {file.stat().st_mode & 0o777 for file in everything} == {0o600}
        assert {level for level, _, _ in await doctor(killed)} == {"ok"}


@posix_only
async def test_the_kept_bytes_of_a_damaged_database_are_private(killed, tmp_path):
    killed.write_bytes(b"rubble" * 1000)
    killed.chmod(0o644)
    await restore(tmp_path / "copies" / "backup", str(killed), replace=True)
    assert len(list(tmp_path.glob("fourhand.db.replaced-*"))) == 2
    assert exposed(tmp_path.glob("fourhand.db*")) == []
