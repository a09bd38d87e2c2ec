"""`fourhand doctor`'s checks. They store nothing, so they are safe beside a running bot."""

import os
from collections.abc import AsyncIterator, Iterator

from bot.base.advice import ENV_FILE, launch
from bot.client import Fourhand
from bot.hosting.doctor.application import check_application, check_discord
from bot.hosting.doctor.database import check_database
from bot.settings import Review, Settings, review_settings
from bot.values.findings import Finding


async def examine(server: int | None, live: int | None = None) -> AsyncIterator[Finding]:
    """Every check. `server` limits permissions to that one, and `live` is a channel to post in."""
    review = review_settings()
    for finding in _check_settings(review):
        yield finding
    # With a wrong setting, the rest would be a check of some other database or address.
    if review.settings is not None:
        async for finding in check_database(review.settings):
            yield finding
        async for finding in check_discord(review.settings, server, live):
            yield finding


async def examine_running(bot: Fourhand, settings: Settings) -> AsyncIterator[Finding]:
    """The same checks, from inside the bot."""
    for finding in _check_settings(review_settings()):
        yield finding
    async for finding in check_database(settings):
        yield finding
    async for finding in check_application(bot, settings, None):
        yield finding


def _check_settings(review: Review) -> Iterator[Finding]:
    yield from (Finding("fault", "Settings", text) for text in review.faults)
    yield from (Finding("warning", "Settings", text) for text in review.doubts)
    if review.settings is None:
        yield Finding("warning", "The rest", "Not checked; the settings must be right first.")
        return
    source = (
        f"{ENV_FILE.resolve()} and the environment" if ENV_FILE.is_file() else "the environment"
    )
    yield Finding("ok", "Settings", f"Read from {source}.")
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & 0o004:
        fix = launch().to_make_private(ENV_FILE)
        text = f"Every user of this machine can read {ENV_FILE.absolute()}; {fix}."
        yield Finding("warning", "Settings", text)
