"""Keeping a database and its copies private, since they hold the seeds of live matches."""

import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bot.base.advice import launch

log = logging.getLogger(__name__)

_GROUP_AND_OTHERS = 0o077


def exposed(paths: Iterable[Path]) -> list[Path]:
    """The files among these that other users may open. Windows has no such modes."""
    found = []
    for path in paths if os.name == "posix" else ():
        with suppress(OSError):
            if path.is_file() and path.stat().st_mode & _GROUP_AND_OTHERS:
                found.append(path)
    return found


def make_private(paths: Iterable[Path]) -> None:
    for path in exposed(paths):
        with suppress(OSError):
            path.chmod(path.stat().st_mode & ~_GROUP_AND_OTHERS)
        if exposed([path]):
            log.warning("Other users can read %s; %s", path, launch().to_take_over(path))
