"""Syncing the slash commands, only when they have changed."""

from typing import Any

from discord.ext import commands
from discord.http import Route

# The parts of a command that Fourhand sets. Discord adds others, and leaves out empty ones.
_KEYS = frozenset(
    "choices default_member_permissions description description_localizations max_value"  # noqa: SIM905
    " min_value name name_localizations options required type value".split()
)


async def sync_if_changed(bot: commands.Bot) -> None:
    route = Route("GET", "/applications/{id}/commands", id=bot.application_id)
    registered = await bot.http.request(route, params={"with_localizations": "true"})
    wanted = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    if _by_name(registered) != _by_name(wanted):
        await bot.tree.sync()


def _by_name(listed: list[Any]) -> dict[str, object]:
    return {command["name"]: _essence(command) for command in listed}


def _essence(part: object) -> object:
    if isinstance(part, list):
        return [_essence(item) for item in part]
    if isinstance(part, dict):
        return {
            key: value if key.endswith("localizations") else _essence(value)
            for key, value in part.items()
            if key in _KEYS and value
        }
    return str(part)
