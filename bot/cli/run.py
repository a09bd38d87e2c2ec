"""`fourhand run`: the live bot."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.base.advice import Panel, launch
from bot.base.errors import DatabaseDamaged, HostError, TokenRejected
from bot.hosting.certificates import trust_the_system

if TYPE_CHECKING:
    from bot.settings import Settings

log = logging.getLogger(__name__)


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "connect to Discord with DISCORD_TOKEN and host tables"
    add("run", summary, _run)


def _run(_: Namespace) -> None:
    trust_the_system()
    if isinstance(launch(), Panel):
        from bot.cli.panel import prepare

        prepare()
    from bot.cli.first_run import ask_for_token, should_ask
    from bot.settings import load_settings

    settings = load_settings()
    if should_ask(settings):
        settings = ask_for_token(settings)
    try:
        _serve(settings)
    except Exception as error:
        expected = isinstance(error, HostError)
        if expected and settings.log_format == "text":
            raise
        # Through the log, which keeps to its format and masks secrets.
        log.error("%s", error if expected else "Fourhand crashed", exc_info=not expected)
        raise SystemExit(1) from None


def _serve(settings: "Settings") -> None:
    """Runs the bot until it is stopped, asking for a new token whenever Discord rejects one."""
    from bot.base.logs import start_logging
    from bot.base.scheduler import new_event_loop
    from bot.cli.first_run import ask_for_token, can_ask
    from bot.cli.signals import run_until_stopped
    from bot.hosting.service import serve
    from bot.settings import load_settings
    from bot.store.daily_backups import DailyBackups

    while True:
        start_logging(style=settings.log_format, secrets=settings.secrets)
        try:
            return run_until_stopped(serve(settings), new_event_loop)
        except DatabaseDamaged as error:
            backups = DailyBackups(settings.database, settings.backup_folder)
            raise HostError(f"{error} {backups.how_to_restore()}") from None
        except TokenRejected:
            if not can_ask():
                raise
        # The host may have saved the new token while the bot was running.
        saved = load_settings().token
        if saved in (None, settings.token):
            settings = ask_for_token(settings)
        else:
            settings = settings.model_copy(update={"token": saved})
