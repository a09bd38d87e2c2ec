"""`fourhand backup`, `fourhand restore` and `fourhand transfer`: whole databases."""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from bot.base.advice import launch
from bot.base.errors import HostError

if TYPE_CHECKING:
    from bot.store.transfer import Restored

_OVERWRITE = "overwrite a database that holds data, keeping a copy of it"


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "copy the database to a file, even while matches run"
    _takes_file(
        add("backup", summary, _backup), "the backup to write", "overwrite FILE if it exists"
    )
    summary = "check a backup and make it the database; stop the bot first"
    _takes_file(add("restore", summary, _restore), "a backup, from SQLite or PostgreSQL")
    summary = "move a SQLite database to the PostgreSQL in FOURHAND_DATABASE; stop the bot first"
    _takes_file(add("transfer", summary, _transfer), "the SQLite database, such as fourhand.db")


def _takes_file(parser: ArgumentParser, file: str, replace: str = _OVERWRITE) -> None:
    parser.add_argument("file", metavar="FILE", type=_path, help=file)
    parser.add_argument("--replace", action="store_true", help=replace)


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))


def _backup(arguments: Namespace) -> None:
    from bot.settings import load_settings
    from bot.store.backup import back_up
    from bot.store.location import name_of

    location = load_settings().database
    contents = asyncio.run(back_up(location, arguments.file, replace=arguments.replace))
    print(f"Backed up {name_of(location)} to {arguments.file} ({contents}).")


def _restore(arguments: Namespace) -> None:
    from bot.settings import load_settings
    from bot.store.transfer import restore

    location = load_settings().database
    restored = asyncio.run(restore(arguments.file, location, replace=arguments.replace))
    _report(f"Restored {arguments.file}", location, restored)


def _transfer(arguments: Namespace) -> None:
    from bot.settings import load_settings
    from bot.store.location import is_postgres
    from bot.store.transfer import move_to_postgres

    location = load_settings().database
    if not is_postgres(location):
        raise HostError(
            "FOURHAND_DATABASE is not a postgresql:// URL; set it to the database to move to."
        )
    moved = asyncio.run(move_to_postgres(arguments.file, location, replace=arguments.replace))
    _report(f"Copied {arguments.file}", location, moved)


def _report(deed: str, location: str, restored: "Restored") -> None:
    from bot.store.location import name_of

    print(f"{deed} to {name_of(location)} ({restored.contents}).")
    if restored.kept is not None:
        print(f"What it replaced is kept in {restored.kept}.")
    print(f"Live tables carry on at the next start. If the bot is stopped, {launch().to_start()}.")
