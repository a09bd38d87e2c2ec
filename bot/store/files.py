"""SQLite files as a whole: copying one that is in use, checking a copy, and putting it in place."""

import os
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bot.base.errors import HostError
from bot.store.migrate import READ_LEDGER, latest_version, refuse_newer
from bot.store.schema import layout_for, layout_of, quoted
from bot.store.side_files import beside, has_log, refuse_strays_unless_running

_HEADER_BYTES = 100
_RENAME_PAUSES = (0.05, 0.2, 0.5, 1.0)
_MAGIC = b"SQLite format 3\0"
_ARCHIVES = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")


class BadDatabase(Exception):
    """A file is not a whole Fourhand database. The text says why, starting with "it"."""


class Contents(NamedTuple):
    """What a sound database file holds."""

    versions: frozenset[int]
    rows: dict[str, int]
    """The number of rows, by table."""
    live: int
    """The number of open card tables."""

    def __str__(self) -> str:
        tables, moves = self.rows.get("tables", 0), self.rows.get("moves", 0)
        counts = f"tables: {tables:,} ({self.live:,} live), moves: {moves:,}"
        return f"schema {max(self.versions)}, {counts}"


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that never writes, checkpoints, or leaves a file beside the database."""
    # With no log there, no bot is running, and plain read-only mode would leave a new log behind.
    at_rest = not any(beside(path, ending).exists() for ending in ("-wal", "-journal"))
    changed_at = path.stat().st_mtime_ns
    uri = f"{path.as_uri()}?mode=ro&immutable={int(at_rest)}"
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        yield connection
    if at_rest and path.stat().st_mtime_ns != changed_at:
        raise HostError(f"{path} was changed while it was being read; try again.")


def snapshot(source: Path, target: Path) -> None:
    """Copy one moment of a database, whoever is writing to it. Raises HostError."""
    refuse_strays_unless_running(source)
    with read_only(source) as connection:
        connection.execute("VACUUM INTO ?", (str(target),))


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A private, empty file in a folder. It is removed unless it has been published."""
    with tempfile.TemporaryDirectory(
        prefix=".fourhand-", dir=folder, ignore_cleanup_errors=True
    ) as scratch:
        draft = Path(scratch) / "draft.db"
        draft.touch(0o600)
        yield draft


def publish(draft: Path, target: Path) -> None:
    """Move a draft into place. After a crash, `target` is either as it was or whole."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    _rename(draft, target)
    # Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _rename(draft: Path, target: Path) -> None:
    """Rename with a few tries: on Windows it fails while a virus scanner has either file open."""
    for pause in _RENAME_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def seal(draft: Path) -> None:
    """Keep a checksum in the header: SQLite's own check misses a changed byte inside a value."""
    _set_user_version(draft, _checksum(draft))


def unseal(draft: Path) -> None:
    _set_user_version(draft, 0)


def check_bytes(draft: Path) -> None:
    """Check that a file is SQLite's, and a backup's checksum. Raises BadDatabase."""
    with draft.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    if not header:
        raise BadDatabase("it is empty")
    if header.startswith(_ARCHIVES):
        raise BadDatabase("it is compressed, so unpack it first")
    if len(header) < _HEADER_BYTES or not header.startswith(_MAGIC):
        raise BadDatabase("it is not a SQLite file")
    sealed, has_been_played_on = int.from_bytes(header[60:64]), header[18] == 2
    if sealed and not has_been_played_on and sealed != _checksum(draft):
        raise BadDatabase(
            "it was damaged or cut short after it was taken (if you edited it on purpose, "
            "run PRAGMA user_version = 0 in it)"
        )


def check_integrity(path: Path) -> None:
    """Run SQLite's own check on a file. Raises BadDatabase."""
    with _checked(path):
        pass


def examine(path: Path, name: str) -> Contents:
    """Check a file's integrity and schema. Raises BadDatabase, or HostError for a newer schema."""
    with _checked(path.resolve()) as connection:
        return _contents(connection, name)


@contextmanager
def _checked(path: Path) -> Iterator[sqlite3.Connection]:
    """One moment of a file that has passed SQLite's own check."""
    damaged = "it is damaged"
    if has_log(path):
        damaged += f", or {beside(path, '-wal')} is another database's and must be moved away"
    try:
        with read_only(path) as connection:
            connection.execute("BEGIN")
            if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise BadDatabase(damaged)
            yield connection
    except sqlite3.DatabaseError as error:
        raise BadDatabase(f"{damaged} ({error})") from None


def _contents(connection: sqlite3.Connection, name: str) -> Contents:
    found = layout_of(connection)
    versions = frozenset(
        row[0] for row in (connection.execute(READ_LEDGER) if "schema_migrations" in found else ())
    )
    if not versions or "tables" not in found:
        raise BadDatabase("it is not a Fourhand database")
    refuse_newer(name, versions, latest_version())
    layout = layout_for(versions)
    for table, columns in layout.items():
        if not set(columns) <= set(found.get(table, ())):
            raise BadDatabase(f"it lacks all or part of the table {table}")
    if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
        raise BadDatabase(f"it lacks rows of {orphan[2]} that {orphan[0]} refers to")
    rows = {table: _count(connection, quoted(table)) for table in layout}
    return Contents(versions, rows, _count(connection, "tables WHERE live = 1"))


def _count(connection: sqlite3.Connection, rows: str) -> int:
    return int(connection.execute(f"SELECT COUNT(*) FROM {rows}").fetchone()[0])


def _checksum(draft: Path) -> int:
    """A checksum of all but the header. Never 0, which means that a file has none."""
    checksum = 0
    with draft.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum >> 1 or 1


def _set_user_version(draft: Path, value: int) -> None:
    with closing(sqlite3.connect(draft)) as connection:
        connection.execute(f"PRAGMA user_version = {value}")
