import asyncio
import shutil
from types import SimpleNamespace

import pytest

from bot.base.errors import HostError
from bot.store import open_store
from bot.store.daily_backups import DailyBackups
from bot.store.transfer import restore
from engine.table.state import DAY_SECONDS
from tests.engine.played import begun

NEW_YEAR = 1_767_225_600


async def on_day(backups, day):
    await asyncio.to_thread(backups.take_if_due, NEW_YEAR + day * DAY_SECONDS)
    return [path.name[-6:-4] for path in backups.kept()]


async def test_one_a_day_is_taken_and_the_last_seven_are_kept(location, tmp_path):
    backups, own = DailyBackups(location), tmp_path / "backups" / "mine.bak"
    async with open_store(location) as store:
        assert await on_day(backups, 0) == await on_day(backups, 0.9) == ["01"]
        own.touch()
        await store.tables.create(begun("spades"), 0)
        for day in range(1, 9):
            kept = await on_day(backups, day)
    assert kept == ["03", "04", "05", "06", "07", "08", "09"]
    assert own.exists()
    assert (await restore(backups.kept()[-1], str(tmp_path / "new.db"))).contents.live == 1


@pytest.mark.parametrize("fault", ["cannot be backed up", "no room"])
async def test_a_failed_backup_removes_no_earlier_one(tmp_path, monkeypatch, fault):
    backups = DailyBackups(location := str(tmp_path / "fourhand.db"))
    async with open_store(location):
        kept = [await on_day(backups, day) for day in range(7)][-1]
    if fault == "no room":
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    else:
        (tmp_path / "fourhand.db").write_bytes(b"damaged" * 1000)
    with pytest.raises(HostError, match=fault):
        await on_day(backups, 7)
    assert sorted(path.name[-6:-4] for path in backups.folder.iterdir()) == kept
