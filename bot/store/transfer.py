"""Putting a whole database in place: restoring a backup, or moving to PostgreSQL."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from filelock import Timeout

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.store import files
from bot.store.backup import back_up, safety_copy_path
from bot.store.files import BadDatabase, Contents
from bot.store.location import is_postgres, name_of, require_postgres_extra, sqlite_path
from bot.store.restores import marking_script
from bot.store.schema import layout_of, quoted
from bot.store.side_files import ENDINGS, beside, has_log, lock_of, refuse_strays


class Restored(NamedTuple):
    """The outcome of a restore or a transfer."""

    contents: Contents
    kept: Path | None
    """A copy of what was replaced."""


class Target(Protocol):
    """A database that no bot is using, and that is about to be replaced."""

    async def holds_data(self) -> bool: ...

    async def replace_with(self, draft: Path, contents: Contents, then: str) -> None:
        """Make a file's contents the database's. `then` is SQL to run before anybody sees them."""


async def restore(source: Path, location: str, *, replace: bool = False) -> Restored:
    """Check a backup and make it the database. Raises HostError, having changed nothing."""
    return await _put_in_place(source, location, replace, marking_script())


async def _put_in_place(source: Path, location: str, replace: bool, then: str) -> Restored:
    try:
        with files.draft_in(_scratch_folder(source, location)) as draft:
            contents = _checked_copy(source, draft)
            async with _unused_target(location) as target:
                kept = (
                    await _save_replaced(location, replace) if await target.holds_data() else None
                )
                await target.replace_with(draft, contents, then)
                return Restored(contents, kept)
    except BadDatabase as error:
        raise HostError(
            f"{source} cannot be used: {error}; nothing was changed, so name a backup that "
            "Fourhand made."
        ) from None
    except (OSError, sqlite3.Error) as error:
        cause = f"{error.strerror}: {error.filename}" if isinstance(error, OSError) else error
        raise HostError(
            f"{source} could not be copied to {name_of(location)} ({cause}); nothing was lost, "
            "so check the permissions and the free space, and try again."
        ) from None


async def move_to_postgres(source: Path, url: str, *, replace: bool = False) -> Restored:
    """Copy a SQLite database to PostgreSQL. Raises HostError, also if a bot is using either."""
    _require_file(source)
    with _unused(sqlite_path(str(source))):
        refuse_strays(sqlite_path(str(source)))
        return await _put_in_place(source, url, replace, "")


def _require_file(source: Path) -> None:
    if not source.is_file():
        raise HostError(f"There is no file at {source.absolute()}; check its name and its folder.")


def _scratch_folder(source: Path, location: str) -> Path:
    _require_file(source)
    if is_postgres(location):
        # The system's temporary folder is often too small for a whole database.
        return Path.cwd() if os.access(Path.cwd(), os.W_OK) else Path(tempfile.gettempdir())
    path = sqlite_path(location)
    if path.exists() and path.samefile(source):
        raise HostError(f"{source} is the database itself; name a backup instead.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.parent


def _checked_copy(source: Path, draft: Path) -> Contents:
    if beside(source.resolve(), "-wal").exists():
        # The latest commits are in that log, and not yet in the file.
        try:
            files.snapshot(source.resolve(), draft)
        except sqlite3.DatabaseError as error:
            raise BadDatabase(f"it cannot be read ({error})") from None
    else:
        shutil.copyfile(source, draft)
        files.check_bytes(draft)
    contents = files.examine(draft, str(source))
    files.unseal(draft)
    return contents


async def _save_replaced(location: str, replace: bool) -> Path:
    """Save a copy of the database that is being replaced."""
    if not replace:
        raise HostError(
            f"The database {name_of(location)} already holds data; add --replace to overwrite "
            "it, and a copy of it will be kept."
        )
    kept = safety_copy_path(location, f"replaced-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}")
    try:
        if not is_postgres(location):
            refuse_strays(sqlite_path(location))
        await back_up(location, kept)
    except HostError:
        if is_postgres(location):
            raise
        # A damaged or newer database is the usual reason to restore, so keep its bytes.
        for ending in ("", "-wal", "-journal"):
            if (part := beside(sqlite_path(location), ending)).exists():
                beside(kept, ending).touch(0o600)
                shutil.copyfile(part, beside(kept, ending))
    return kept


@asynccontextmanager
async def _unused_target(location: str) -> AsyncIterator[Target]:
    if is_postgres(location):
        require_postgres_extra()
        from bot.store.postgres.copying import unused_database

        async with unused_database(location) as target:
            yield target
    else:
        with _unused(sqlite_path(location)):
            yield _UnusedFile(sqlite_path(location))


@contextmanager
def _unused(path: Path) -> Iterator[None]:
    try:
        held = lock_of(path).acquire()
    except Timeout:
        raise HostError(
            f"Fourhand is using the database {path}; stop it first: {launch().to_stop()}."
        ) from None
    except OSError as error:
        raise HostError(
            f"The database {path} cannot be locked ({error.strerror}); run this as the bot's user."
        ) from None
    with held:
        yield


class _UnusedFile:
    """A `Target` that is a SQLite file."""

    def __init__(self, path: Path) -> None:
        self._path = path

    async def holds_data(self) -> bool:
        if not self._path.exists() or not self._path.stat().st_size:
            # Opening the file would delete a log that may be all that is left of the last moves.
            return has_log(self._path)
        try:
            with files.read_only(self._path) as connection:
                return any(
                    connection.execute(f"SELECT 1 FROM {quoted(table)} LIMIT 1").fetchone()
                    for table in layout_of(connection).keys() - {"schema_migrations"}
                )
        except sqlite3.DatabaseError:
            return True

    async def replace_with(self, draft: Path, contents: Contents, then: str) -> None:
        with closing(sqlite3.connect(draft)) as connection:
            connection.executescript(then)
        if hasattr(os, "chown") and os.geteuid() == 0:
            # After `sudo fourhand restore`, the bot's own user must still be able to write.
            owner = (self._path if self._path.exists() else self._path.parent).stat()
            for made in (draft, beside(self._path, ".lock")):
                os.chown(made, owner.st_uid, owner.st_gid)
        # SQLite would replay the old database's log into the new one.
        for ending in ENDINGS:
            beside(self._path, ending).unlink(missing_ok=True)
        files.publish(draft, self._path)
