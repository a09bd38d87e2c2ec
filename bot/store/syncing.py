"""Bringing SQLite's commits to the disk from a thread of its own, so that none waits for it."""

import logging
import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

log = logging.getLogger(__name__)

_BETWEEN_SYNCS_SECONDS = 0.5
_TRIES_TO_CATCH_UP = 8


class Syncer:
    def __init__(self, path: Path, long_log: int) -> None:
        """A log of more than `long_log` pages is chased, so that it can begin anew."""
        self._path, self._long_log = path.resolve(), long_log
        self._owed, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="syncer", daemon=True)
        self._thread.start()

    def committed(self) -> None:
        if not self._owed.is_set():
            self._owed.set()

    def close(self) -> None:
        """Waits for the last sync."""
        self._closing.set()
        self._owed.set()
        self._thread.join()

    def _run(self) -> None:
        failing = last = False
        while not last:
            self._owed.wait()
            self._closing.wait(_BETWEEN_SYNCS_SECONDS)
            self._owed.clear()
            last = self._closing.is_set()
            try:
                self._sync()
                failing = False
            except (OSError, sqlite3.Error) as error:
                if not failing:
                    log.warning("The database could not be synced to disk: %s", error)
                failing = True
                self._owed.set()

    def _sync(self) -> None:
        with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=rw", uri=True)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            before = 0
            # Each pass is shorter than the last, until one fits between two commits.
            for _ in range(_TRIES_TO_CATCH_UP):
                [(busy, pages, copied)] = connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                if pages <= max(before, self._long_log):
                    break
                before = pages
        # A checkpoint syncs the log first, unless a long read, such as a backup, holds it up.
        if busy or copied < pages:
            with open(f"{self._path}-wal", "r+b") as write_ahead:
                os.fsync(write_ahead)
