"""/settings"""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.clocks import CLOCKS_OFFERED
from bot.ui.kit.ids import discord_ids, whole_number
from bot.ui.kit.words import LANGUAGES, Words
from bot.ui.pages.settings import defaults_page, settings_page
from bot.values.choices import GameDefaults, ServerSettings
from cogs.base import FourhandCog, known_game
from cogs.rule_menus import RULE_MENUS, Senseless, chosen_rules
from engine.errors import Refused
from engine.games import GAMES
from engine.table.state import TIMEOUTS


class Admin(FourhandCog):
    async def cog_load(self) -> None:
        actions = self.bot.router.page_actions
        actions["settings"] = self.page
        for field in ("language", "channels", "threads"):
            actions[f"set-{field}"] = partial(self.set, field)
        for game in GAMES:
            for field in (*RULE_MENUS, "clock", "timeout"):
                actions[f"set-{game}-{field}"] = partial(self.set_default, game, field)

    @app_commands.command(name="settings", description=described("command-settings"))
    @app_commands.default_permissions(manage_guild=True)
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.replying(interaction) as reply:
            await self.page(reply, "")

    async def page(self, reply: Reply, game: str) -> None:
        await _show(reply, await self.bot.store.servers.of(_managed_server(reply)), game)

    async def set(self, field: str, reply: Reply, choice: str) -> None:
        values = {
            "language": choice if choice in LANGUAGES else None,
            "channels": discord_ids(choice),
            "threads": choice == "on",
        }
        await self._change(reply, lambda old: old.model_copy(update={field: values[field]}), "")

    async def set_default(self, game: str, field: str, reply: Reply, choice: str) -> None:
        def change(old: ServerSettings) -> ServerSettings:
            defaults = _with_default(reply.words, game, old.defaults(game), field, choice)
            return old.model_copy(update={"games": {**old.games, game: defaults}})

        try:
            await self._change(reply, change, game)
        except Senseless as reason:
            await _show(reply, reply.reader.server, game, str(reason))

    async def _change(
        self, reply: Reply, change: Callable[[ServerSettings], ServerSettings], game: str
    ) -> None:
        await _show(
            reply, await self.bot.store.servers.change(_managed_server(reply), change), game
        )


def _managed_server(reply: Reply) -> int:
    """Checked on every press: the page outlives a manager's role."""
    guild = reply.guild
    if not reply.permissions.manage_guild:
        raise Refused("settings-need-manager")
    return guild


def _with_default(
    words: Words, game: str, defaults: GameDefaults, field: str, choice: str
) -> GameDefaults:
    if field == "clock" and whole_number(choice) in CLOCKS_OFFERED:
        return defaults.model_copy(update={"clock": int(choice)})
    if field == "timeout" and choice in TIMEOUTS:
        return defaults.model_copy(update={"timeout": choice})
    rules = chosen_rules(words, game, defaults.rules, field, choice)
    return defaults.model_copy(update={"rules": rules})


async def _show(reply: Reply, settings: ServerSettings, game: str, notice: str = "") -> None:
    if game:
        page = defaults_page(known_game(game), settings.defaults(game), reply.words, notice)
    else:
        page = settings_page(settings, reply.words)
    await reply.private_in_place(page)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Admin(bot))
