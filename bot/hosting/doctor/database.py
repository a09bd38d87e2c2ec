"""Checks of the database and its schema."""

import asyncio
import os
import shutil
import time
from collections.abc import AsyncIterator, Collection, Iterator
from pathlib import Path

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.settings import Settings
from bot.store import files
from bot.store.backup import safety_copies
from bot.store.daily_backups import DailyBackups
from bot.store.files import BadDatabase
from bot.store.location import is_postgres, name_of, require_postgres_extra, sqlite_path
from bot.store.migrate import shipped_migrations
from bot.store.permissions import exposed
from bot.store.side_files import refuse_strays_unless_running, with_side_files
from bot.values.findings import Finding
from bot.values.shards import Shards
from engine.table.state import DAY_SECONDS

_LEAST_FREE_BYTES = 100_000_000


async def check_database(settings: Settings) -> AsyncIterator[Finding]:
    location = settings.database
    try:
        if is_postgres(location):
            require_postgres_extra()
            from bot.store.postgres.survey import survey

            found = await survey(location)
            yield _schema(name_of(location), found.versions, found.live)
            if found.running is not None:
                yield _running(found.running, settings.shards)
        else:
            # In a thread, since it reads the whole file and `/status` asks during play.
            for finding in await asyncio.to_thread(list, _check_file(sqlite_path(location))):
                yield finding
        if kept := DailyBackups(location, settings.backup_folder).kept():
            yield _backups(kept)
        own = [] if is_postgres(location) else with_side_files(sqlite_path(location))
        if readable := exposed([*own, *safety_copies(location), *kept]):
            yield _exposure(readable)
    except HostError as error:
        yield Finding("fault", "Database", str(error))
    except BadDatabase as error:
        backups = DailyBackups(location, settings.backup_folder)
        text = (
            f"{name_of(location)} cannot be used: {error}; correct FOURHAND_DATABASE, "
            f"or restore a backup. {backups.how_to_restore()}"
        )
        yield Finding("fault", "Database", text)


def _backups(kept: list[Path]) -> Finding:
    text = f"The latest of {len(kept)} is {kept[-1]}."
    if (days := (time.time() - kept[-1].stat().st_mtime) // DAY_SECONDS) < 2:
        return Finding("ok", "Backups", text)
    text += f" It is {days:.0f} days old; if the bot has been running, its log says why."
    return Finding("warning", "Backups", text)


def _exposure(paths: list[Path]) -> Finding:
    more = f" and {len(paths) - 1} more of its files" if len(paths) > 1 else ""
    text = (
        f"Other users of this machine can read {paths[0]}{more}, and so see every hand. The bot "
        "makes its files private when it starts, if its user owns them."
    )
    return Finding("warning", "Database", text)


def _check_file(path: Path) -> Iterator[Finding]:
    folder = next(each for each in path.parents if os.path.exists(each))
    exists = os.path.exists(path)
    if not folder.is_dir() or (exists and not path.is_file()):
        raise HostError(f"{path} cannot be a file; correct FOURHAND_DATABASE.")
    for needed in (folder, path) if exists else (folder,):
        if not os.access(needed, os.R_OK | os.W_OK):
            raise HostError(
                f"This user cannot write to {needed}; {launch().to_take_over(needed)}, "
                "or change FOURHAND_DATABASE."
            )
    refuse_strays_unless_running(path)
    if exists and path.stat().st_size:
        contents = files.examine(path, str(path))
        yield _schema(str(path), contents.versions, contents.live)
    else:
        yield _schema(str(path), (), 0)
    if (free := shutil.disk_usage(folder).free) < _LEAST_FREE_BYTES:
        text = f"Only {free // 1_000_000} MB are free in {folder}; make room before it fills."
        yield Finding("warning", "Database", text)


def _schema(name: str, versions: Collection[int], live: int) -> Finding:
    if not versions:
        return Finding("ok", "Database", f"{name} is new; the next start will set it up.")
    text = f"{name} has schema {max(versions)}; live tables: {live:,}."
    if shipped_migrations().keys() - versions:
        text += " It is from an older release; the next start will back it up and migrate it."
        return Finding("warning", "Database", text)
    return Finding("ok", "Database", text)


def _running(running: Shards, own: Shards) -> Finding:
    if running.count != own.count:
        text = (
            f"The running processes have a shard count of {running.count}, and these settings "
            f"have {own.count}; give every process the same FOURHAND_SHARD_COUNT."
        )
        return Finding("fault", "Shards", text)
    if idle := tuple(sorted(set(range(running.count)) - set(running.ids))):
        text = (
            f"No process is running {Shards(running.count, idle)}, so those servers get no "
            "answer; start one with those FOURHAND_SHARD_IDS."
        )
        return Finding("warning", "Shards", text)
    return Finding("ok", "Shards", f"Every shard is running ({running.count} in all).")
