"""The files beside a SQLite database, and whether they belong to it.

A killed bot leaves its latest commits in a `-wal` file. SQLite plays that into whichever file has
the database's name, so a backup that is put in its place by hand would be ruined. Each run
therefore gives the database a stamp of its own, which its log repeats. A stale `-shm` is harmless.
"""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import BaseFileLock, FileLock

from bot.base.errors import HostError

ENDINGS = ("-wal", "-shm", "-journal")

_PAGE_BYTES = 4096


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def with_side_files(path: Path) -> list[Path]:
    return [beside(path, ending) for ending in ("", *ENDINGS)]


def lock_of(path: Path) -> BaseFileLock:
    """The lock that a running bot holds. Acquiring it raises Timeout at once if it is taken."""
    return FileLock(beside(path, ".lock"), timeout=0, mode=0o600)


def has_log(path: Path) -> bool:
    return _size(beside(path, "-wal")) > 0


def has_journal(path: Path) -> bool:
    """Whether a rollback journal is there. The bot leaves one only if killed creating the file."""
    return _size(beside(path, "-journal")) > 0


def stamp(writing: sqlite3.Connection) -> None:
    """Mark the file and its log as a pair. This also syncs what a killed bot left unsynced."""
    number = 1 + secrets.randbelow(2**31 - 1)
    # Negative until it has reached the file itself, so that a kill before then is no mismatch.
    writing.execute(f"PRAGMA application_id = {-number}")
    [(busy, pages, copied)] = writing.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    if not busy and copied == pages:
        writing.execute(f"PRAGMA application_id = {number}")


def refuse_strays_unless_running(path: Path) -> None:
    """`refuse_strays` for a database that may be in use. A running bot has checked already."""
    if beside(path, ".lock").exists() and (has_log(path) or has_journal(path)):
        try:
            with lock_of(path):
                pass
        except OSError:
            return  # It is held, or this user cannot tell.
    refuse_strays(path)


def refuse_strays(path: Path) -> None:
    """Raise HostError if a log beside the database is another's.

    Never call it while this process has the database open: closing the file would drop its locks.
    """
    journal, log = beside(path, "-journal"), beside(path, "-wal")
    if has_journal(path) and _size(path) > _PAGE_BYTES:
        raise _stray(journal, path)
    if has_log(path) and not _size(path):
        raise HostError(
            f"{log} holds the latest moves of a database that is no longer at {path}; nothing was "
            "changed, so put that database back, or move this file away to start a new one."
        )
    if has_log(path) and not _log_fits(path):
        raise _stray(log, path)


def _log_fits(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(72)
    if header[18:19] != b"\2":
        return False  # A backup, which never has a log.
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            [(in_log,)] = connection.execute("PRAGMA application_id")
    except sqlite3.DatabaseError:
        return True  # The check for damage says more.
    return bool(in_log <= 0 or in_log == abs(int.from_bytes(header[68:], signed=True)))


def _stray(side_file: Path, path: Path) -> HostError:
    return HostError(
        f"{side_file} was left by another database than {path}, and would damage it; nothing was "
        "changed, so move that file away, keeping it with the database that you replaced."
    )


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
