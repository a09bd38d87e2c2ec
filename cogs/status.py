"""/status"""

from typing import cast

import discord
from discord import app_commands

from bot.discord_io.health import Health
from bot.discord_io.translator import described
from bot.routing.cog import FourhandCog
from bot.ui.pages.status import status_page


class Status(FourhandCog):
    health: Health

    @app_commands.command(name="status", description=described("command-status"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            status = await self.health.status(cast(discord.User, interaction.user))
            await reply.private(status_page(status, reply.words))


setup = Status.setup
