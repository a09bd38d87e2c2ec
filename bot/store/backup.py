"""Backups. From either database a backup is one SQLite file, which restores to either."""

import asyncio
import glob
import logging
import re
import sqlite3
from pathlib import Path

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.store import files
from bot.store.files import BadDatabase, Contents
from bot.store.location import is_postgres, name_of, require_postgres_extra, sqlite_path
from bot.store.side_files import beside, with_side_files

log = logging.getLogger(__name__)


async def back_up(location: str, target: Path, *, replace: bool = False) -> Contents:
    """Take a consistent, checked copy, whether or not the bot is running. Raises HostError."""
    try:
        _check_paths(location, target, replace)
        target.parent.mkdir(parents=True, exist_ok=True)
        with files.draft_in(target.parent) as draft:
            if is_postgres(location):
                require_postgres_extra()
                from bot.store.postgres.copying import copy_out

                await copy_out(location, draft)
            else:
                await asyncio.to_thread(files.snapshot, sqlite_path(location), draft)
            contents = files.examine(draft, name_of(location))
            files.seal(draft)
            files.publish(draft, target)
            return contents
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise HostError(
            f"The backup {target} could not be written ({cause}); check that you can read the "
            "database, and that the backup's folder is writable and has room."
        ) from None
    except (BadDatabase, sqlite3.Error) as error:
        raise HostError(
            f"The database {name_of(location)} cannot be backed up ({error}); "
            f"check FOURHAND_DATABASE, or {launch().to_run('doctor')} to find the way out."
        ) from None


async def back_up_before_migrating(location: str, version: int) -> None:
    """Save a copy of the database at its present schema. Raises HostError."""
    # One name for each version, so that a migration that keeps failing cannot fill the disk.
    target = safety_copy_path(location, f"schema-{version}")
    await back_up(location, target, replace=True)
    log.info("Saved the database as %s before migrating it", target)


def safety_copy_path(location: str, occasion: str) -> Path:
    """Where a copy goes: beside a SQLite file, or in the current folder for PostgreSQL."""
    if is_postgres(location):
        database = re.sub(r"\W", "_", name_of(location).rpartition("/")[2])
        return Path.cwd() / f"{database or 'fourhand'}.{occasion}.bak"
    return beside(sqlite_path(location), f".{occasion}.bak")


def safety_copies(location: str) -> list[Path]:
    """The copies that migrations and restores have left, with any logs of theirs."""
    usual = safety_copy_path(location, "any")
    stem = glob.escape(usual.name.removesuffix("any.bak"))
    patterns = (f"{stem}{occasion}-*.bak*" for occasion in ("schema", "replaced"))
    return sorted(path for pattern in patterns for path in usual.parent.glob(pattern))


def _check_paths(location: str, target: Path, replace: bool) -> None:
    if not is_postgres(location):
        source = sqlite_path(location)
        if not source.is_file():
            raise HostError(
                f"There is no database at {source}; run this in the folder that the bot is "
                "started in, or set FOURHAND_DATABASE."
            )
        own = [*with_side_files(source), beside(source, ".lock")]
        if target.resolve() in own:
            raise HostError(f"{target} is the database itself; give the backup another name.")
    if target.exists() and not target.is_file():
        raise HostError(f"{target} is not a file; name one, such as backups/fourhand.bak.")
    if target.exists() and not replace:
        raise HostError(f"{target} already exists; choose another name, or add --replace.")
