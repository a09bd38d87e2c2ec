"""/status, and its self-test."""

import discord
from discord import app_commands

from bot.discord_io.health import Health
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.routing.cog import FourhandCog, page_button
from bot.ui.pages.status import status_page


class Status(FourhandCog):
    health: Health

    @app_commands.command(name="status", description=described("command-status"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            status = await self.health.status(interaction.user.id)
            await reply.private(status_page(status, reply.words))

    @page_button("self-test")
    async def self_test(self, reply: Reply, _: str) -> None:
        await self.health.self_test(reply)


setup = Status.setup
