"""/help"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.reply import Reply
from bot.ui.help import help_page, rules_page
from bot.ui.words import words_for
from cogs.base import FourhandCog
from engine.errors import Refused
from engine.games import GAMES


class Help(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions["rules"] = self.rules

    @app_commands.command(name="help", description=words_for(None)("command-help"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.replying(interaction) as reply:
            await reply.private(help_page(reply.words))

    async def rules(self, reply: Reply, game: str) -> None:
        if game not in GAMES:
            raise Refused("unknown-button")
        await reply.private(rules_page(game, reply.words))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Help(bot))
