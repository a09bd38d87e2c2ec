"""/help"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.ids import whole_number
from bot.ui.pages.help import help_page, lesson_page
from cogs.base import FourhandCog, known_game
from cogs.game_commands import rules_here


class Help(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions.update(help=self.front, learn=self.learn, rules=self.rules)

    @app_commands.command(name="help", description=described("command-help"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.replying(interaction) as reply:
            await self.front(reply, "")

    async def front(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(help_page(reply.words))

    async def learn(self, reply: Reply, argument: str) -> None:
        game, _, number = argument.partition(":")
        page = lesson_page(known_game(game), whole_number(number) or 1, reply.display)
        await reply.private_in_place(page)

    async def rules(self, reply: Reply, game: str) -> None:
        await reply.private(rules_here(self.bot, reply, known_game(game)))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Help(bot))
