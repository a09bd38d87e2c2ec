"""`fourhand run`: the live bot."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "connect to Discord with DISCORD_TOKEN and host tables"
    add("run", help=summary, description=summary).set_defaults(command=_run)


def _run(_: Namespace) -> None:
    from bot.cli.signals import run_until_stopped
    from bot.service import serve
    from bot.settings import load_settings

    run_until_stopped(serve(load_settings()))
