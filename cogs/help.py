"""/help, and each game's rules."""

import discord
from discord import app_commands

from bot.actions.finding import Finding
from bot.discord_io.cog import FourhandCog, game_command, page_button
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.ids import known_game, whole_number
from bot.ui.pages.help import events_page, help_page, lesson_page, rules_page


class Help(FourhandCog):
    finding: Finding

    @app_commands.command(name="help", description=described("command-help"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            await self.front(reply, "")

    @page_button("help")
    async def front(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(help_page(reply.words))

    @page_button("help-events")
    async def events(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(events_page(reply.words))

    @page_button("learn")
    async def learn(self, reply: Reply, argument: str) -> None:
        game, _, number = argument.partition(":")
        page = lesson_page(known_game(game), whole_number(number) or 1, reply.display)
        await reply.private_in_place(page)

    @game_command("rules")
    @page_button("rules")
    async def rules(self, reply: Reply, game: str) -> None:
        rules = self.finding.rules_here(reply.caller, known_game(game))
        await reply.private(rules_page(game, rules, reply.words))


setup = Help.setup
