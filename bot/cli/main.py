"""The `fourhand` entry point."""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from io import TextIOWrapper

from bot.cli import arena, backup, demo, doctor, engine, replay, run
from bot.hosting.errors import HostError

# Each module adds its own parser and imports what is slow only when it runs.
_COMMANDS = (run, demo, doctor, backup, engine, arena, replay)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="fourhand", description="A card table for Discord.")
    parser.add_argument("--version", action="version", version=f"fourhand {version('fourhand')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(name: str, summary: str, command: Callable[..., None]) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=command)
        return added

    for module in _COMMANDS:
        module.add_parser(add)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):
        # A name or a path can hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments.command(arguments)
    except HostError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
