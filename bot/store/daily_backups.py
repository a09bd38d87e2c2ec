"""A checked backup each day, and the removal of every copy of the bot's own after seven."""

import asyncio
import logging
import re
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.store.backup import back_up, safety_copies, safety_copy_path
from bot.store.location import is_postgres, sqlite_path
from bot.store.permissions import make_private
from engine.table.state import DAY_SECONDS

log = logging.getLogger(__name__)

KEPT_DAYS = 7
"""What `/privacy` promises."""
_LOOK_EVERY_SECONDS = 3600


class DailyBackups:
    """The daily backups of one database."""

    def __init__(self, location: str, folder: Path | None = None) -> None:
        self._location = location
        usual = safety_copy_path(location, "daily")
        self._stem = usual.stem
        self.folder = folder.expanduser().resolve() if folder else usual.parent / "backups"

    def kept(self) -> list[Path]:
        """The daily backups, oldest first. A host's own files are never among them."""
        ours = re.compile(re.escape(self._stem) + r"-\d{4}-\d\d-\d\d\.bak")
        return sorted(path for path in self.folder.glob("*.bak") if ours.fullmatch(path.name))

    def how_to_restore(self) -> str:
        """A sentence of advice, which names the latest backup if there is one."""
        if kept := self.kept():
            return f"To restore the latest, {launch().to_run('restore', kept[-1], '--replace')}."
        file = self.folder.parent / "copy.bak"
        return (
            f"{self.folder} has none, so put one of yours at {file}; "
            f"then {launch().to_run('restore', file, '--replace')}."
        )

    async def keep_up(self) -> None:
        """Take each day's backup, until cancelled."""
        while True:
            try:
                # A thread with a loop of its own, since checking reads the whole copy.
                await asyncio.to_thread(self.take_if_due, time.time())
            except HostError as error:
                log.error("%s", error)
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    def take_if_due(self, now: float) -> None:
        """Take today's backup if it is missing, and only then remove old ones. Raises HostError."""
        target = self._path_for(now)
        try:
            make_private(self.kept())
            if not target.exists():
                self._make_room()
                contents = asyncio.run(back_up(self._location, target))
                log.info("Backed up the database to %s (%s)", target, contents)
            oldest = self._path_for(now - (KEPT_DAYS - 1) * DAY_SECONDS)
            for old in [path for path in self.kept() if path < oldest]:
                old.unlink()
        except OSError as error:
            raise HostError(
                f"The backups in {self.folder} could not be kept up ({error.strerror}); let the "
                "bot write there, or set FOURHAND_BACKUP_FOLDER."
            ) from None

    def _path_for(self, moment: float) -> Path:
        return self.folder / f"{self._stem}-{datetime.fromtimestamp(moment, UTC):%Y-%m-%d}.bak"

    def _make_room(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        for draft in self.folder.glob(".fourhand-*"):
            # Left by a kill in the middle of a backup.
            if time.time() - draft.stat().st_mtime > _LOOK_EVERY_SECONDS:
                shutil.rmtree(draft, ignore_errors=True)
        like = self.kept()[-1:] if is_postgres(self._location) else [sqlite_path(self._location)]
        # A backup that filled the disk would stop every match.
        if shutil.disk_usage(self.folder).free < 2 * sum(path.stat().st_size for path in like):
            raise HostError(
                f"There is no room for today's backup in {self.folder}; free some, or set "
                "FOURHAND_BACKUP_FOLDER to another disk."
            )


async def keep_removing_safety_copies(location: str) -> None:
    """Remove the copies that upgrades and restores have left as they grow old, until cancelled."""
    while True:
        await asyncio.to_thread(remove_old_safety_copies, location, time.time())
        await asyncio.sleep(_LOOK_EVERY_SECONDS)


def remove_old_safety_copies(location: str, now: float) -> None:
    # The next look must not come too late for any.
    oldest = now - KEPT_DAYS * DAY_SECONDS + _LOOK_EVERY_SECONDS
    for copy in safety_copies(location):
        try:
            if copy.stat().st_mtime < oldest:
                copy.unlink()
                log.info("Removed %s, which is kept for %d days", copy, KEPT_DAYS)
        except OSError as error:
            log.error("%s holds members' data, so delete it: I cannot (%s)", copy, error.strerror)
