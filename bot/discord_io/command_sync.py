"""Syncing the slash commands, only when they have changed."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.base.tasks import Tasks
from bot.discord_io.failures import FAILURES, cause_of
from bot.discord_io.requests import fetch, overwrite

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_PATIENCE_SECONDS, _FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 8, 30, 6 * 3600
# The parts of a command that Fourhand sets. Discord adds others, and leaves out empty ones.
_KEYS = frozenset(
    "choices contexts default_member_permissions description description_localizations"  # noqa: SIM905
    " integration_types max_value min_value name name_localizations options required type"
    " value".split()
)


async def in_sync(bot: commands.Bot) -> bool:
    """Whether Discord has the commands as the loaded cogs define them."""
    return await _overwrite_needed(bot) is None


async def start_syncing(bot: commands.Bot, tasks: Tasks) -> None:
    """Wait a little for the sync, and leave it running: live matches need no command."""
    tried = asyncio.Event()
    tasks.start(_keep_trying(bot, tried), "Syncing the commands")
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await tried.wait()


async def _keep_trying(bot: commands.Bot, tried: asyncio.Event) -> None:
    # The pause grows, since Discord allows 200 new commands a day.
    pause = _FIRST_RETRY_SECONDS
    while True:
        try:
            if (wanted := await _overwrite_needed(bot)) is not None:
                await overwrite(bot, f"/applications/{bot.application_id}/commands", wanted)
            return
        except FAILURES as error:
            told = f": {error.text}" if isinstance(error, discord.HTTPException) else ""
            log.warning(
                "Discord did not take the slash commands (%s%s), so it offers the old ones; "
                "buttons work, and Fourhand will try again",
                cause_of(error),
                told,
            )
        finally:
            tried.set()
        await asyncio.sleep(pause)
        pause = min(4 * pause, _LONGEST_RETRY_SECONDS)


async def _overwrite_needed(bot: commands.Bot) -> list[Any] | None:
    # `fetch_commands` does not ask for the translations.
    path = f"/applications/{bot.application_id}/commands"
    registered = await fetch(bot, path, with_localizations="true")
    tree, translator = bot.tree, bot.tree.translator
    wanted = [
        await each.get_translated_payload(tree, translator) if translator else each.to_dict(tree)
        for each in tree.get_commands()
    ]
    # An Activity's command is not the bot's to remove, and `tree.sync` would leave it out.
    kept = [each for each in registered if each.get("type") == _ENTRY_POINT]
    ours = [each for each in registered if each not in kept]
    return None if _by_name(ours) == _by_name(wanted) else [*wanted, *kept]


def _by_name(listed: list[Any]) -> dict[str, object]:
    return {command["name"]: _essence(command) for command in listed}


def _essence(part: object) -> object:
    if isinstance(part, list) and all(isinstance(item, int) for item in part):
        return sorted(part)
    if isinstance(part, list):
        return [_essence(item) for item in part]
    if isinstance(part, dict):
        return {
            key: value if key.endswith("localizations") else _essence(value)
            for key, value in part.items()
            if key in _KEYS and value
        }
    return str(part)
