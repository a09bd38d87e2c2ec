"""`fourhand doctor`: what is wrong with this set-up, and how to put it right."""

import asyncio
import logging
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.hosting.certificates import trust_the_system

_STYLES = {"ok": "green", "warning": "yellow", "fault": "bold red"}


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "check the settings, database, token, commands and permissions; changes nothing"
    parser = add("doctor", summary, _doctor)
    parser.add_argument("--server", type=int, metavar="ID", help="check only this server")
    parser.add_argument(
        "--live", metavar="CHANNEL", help="also post and remove every screen there; an id or a link"
    )


def _doctor(arguments: Namespace) -> None:
    if arguments.server is not None and not 0 < arguments.server < 1 << 63:
        raise HostError(f"--server {arguments.server} is not an id; use Copy Server ID in Discord.")
    live = None if arguments.live is None else _channel_id(arguments.live)
    trust_the_system()
    if faults := asyncio.run(_report(arguments.server, live)):
        raise HostError(f"Faults found: {faults}. Fix them, and {launch().to_run('doctor')}.")
    print("No faults found.")


def _channel_id(typed: str) -> int:
    link = r"https://[\w.]*discord(?:app)?\.com/channels/[^/]+/"
    found = re.fullmatch(rf"(?:{link}|<#)?([0-9]{{1,19}})(?:>|/[0-9]*)?", typed.strip())
    if found is None or not 0 < int(found[1]) < 1 << 63:
        raise HostError("--live needs a channel; right-click it in Discord, and press Copy Link.")
    return int(found[1])


async def _report(server: int | None, live: int | None) -> int:
    from rich.console import Console
    from rich.text import Text

    from bot.base.logs import printable, start_logging
    from bot.hosting.doctor import examine

    start_logging(logging.WARNING)
    console, faults = Console(soft_wrap=True), 0
    async for verdict, subject, text in examine(server, live):
        faults += verdict == "fault"
        line = Text.assemble((f"{verdict:<8}", _STYLES[verdict]), (f"{subject}: ", "bold"))
        console.print(line + printable(text))
    return faults
