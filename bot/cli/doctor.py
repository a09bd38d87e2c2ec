"""`fourhand doctor`: what is wrong with this set-up, and how to put it right."""

import asyncio
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from bot.hosting.errors import HostError

_STYLES = {"ok": "green", "warning": "yellow", "fault": "bold red"}


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "check the settings, database, token, commands and permissions; changes nothing"
    parser = add("doctor", summary, _doctor)
    parser.add_argument("--server", type=int, metavar="ID", help="check only this server")


def _doctor(arguments: Namespace) -> None:
    if arguments.server is not None and not 0 < arguments.server < 1 << 63:
        raise HostError(f"--server {arguments.server} is not an id; use Copy Server ID in Discord.")
    if faults := asyncio.run(_report(arguments.server)):
        raise HostError(f"Faults found: {faults}. Fix them, and run `fourhand doctor` again.")
    print("No faults found.")


async def _report(server: int | None) -> int:
    from rich.console import Console
    from rich.text import Text

    from bot.hosting.doctor import examine
    from bot.hosting.logs import printable, start_logging

    start_logging(logging.WARNING)
    console, faults = Console(soft_wrap=True), 0
    async for verdict, subject, text in examine(server):
        faults += verdict == "fault"
        line = Text.assemble((f"{verdict:<8}", _STYLES[verdict]), (f"{subject}: ", "bold"))
        console.print(line + printable(text))
    return faults
