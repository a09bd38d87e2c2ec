"""Syncing the slash commands, only when they have changed."""

from typing import Any

from discord.ext import commands

from bot.discord_io.transport import fetch

# The parts of a command that Fourhand sets. Discord adds others, and leaves out empty ones.
_KEYS = frozenset(
    "choices contexts default_member_permissions description description_localizations"  # noqa: SIM905
    " integration_types max_value min_value name name_localizations options required type"
    " value".split()
)


async def in_sync(bot: commands.Bot) -> bool:
    """Whether Discord has the commands as the loaded cogs define them."""
    # `fetch_commands` does not ask for the translations.
    path = f"/applications/{bot.application_id}/commands"
    registered = await fetch(bot, path, with_localizations="true")
    tree, translator = bot.tree, bot.tree.translator
    wanted = [
        await each.get_translated_payload(tree, translator) if translator else each.to_dict(tree)
        for each in tree.get_commands()
    ]
    return _by_name(registered) == _by_name(wanted)


async def sync_if_changed(bot: commands.Bot) -> None:
    if not await in_sync(bot):
        await bot.tree.sync()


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
