"""The `fourhand` entry point."""

import argparse
import sys
from collections.abc import Callable, Sequence
from io import TextIOWrapper

from bot.base.advice import as_typed
from bot.base.errors import HostError
from bot.base.version import VERSION
from bot.cli import arena, backup, demo, doctor, engine, replay, run

# Each module adds its own parser and imports what is slow only when it runs.
_COMMANDS = (run, demo, doctor, backup, engine, arena, replay)
_WHAT_NEXT = """\
Fourhand is a card table for Discord. Type one of these:

  {0} demo      play in your browser, with no Discord account
  {0} run       start the bot; the first time, it helps you to set it up
  {0} doctor    find out what is wrong
  {0} --help    see every command"""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="fourhand", description="A card table for Discord.")
    parser.add_argument("--version", action="version", version=f"fourhand {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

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
    if "command" not in arguments:
        print(_WHAT_NEXT.format(as_typed()))
        return 0
    try:
        arguments.command(arguments)
    except HostError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
