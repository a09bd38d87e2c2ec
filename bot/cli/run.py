"""`fourhand run`: the live bot."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from bot.hosting.certificates import trust_the_system

log = logging.getLogger(__name__)


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "connect to Discord with DISCORD_TOKEN and host tables"
    add("run", summary, _run)


def _run(_: Namespace) -> None:
    trust_the_system()
    from bot.base.errors import HostError
    from bot.base.logs import start_logging
    from bot.base.scheduler import new_event_loop
    from bot.cli.first_run import ask_for_token, should_ask
    from bot.cli.signals import run_until_stopped
    from bot.hosting.service import serve
    from bot.settings import load_settings

    settings = load_settings()
    if should_ask(settings):
        settings = ask_for_token(settings)
    start_logging(style=settings.log_format, secrets=settings.secrets)
    try:
        run_until_stopped(serve(settings), new_event_loop)
    except Exception as error:
        expected = isinstance(error, HostError)
        if expected and settings.log_format == "text":
            raise
        # Through the log, which keeps to its format and masks secrets.
        log.error("%s", error if expected else "Fourhand crashed", exc_info=not expected)
        raise SystemExit(1) from None
