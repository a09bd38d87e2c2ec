"""/privacy"""

import discord
from discord import app_commands

from bot.actions.privacy import OwnData
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.routing.cog import FourhandCog, page_button
from bot.ui.pages.privacy import erase_question, erased_page, export_page, privacy_page


class PrivacyCog(FourhandCog):
    own_data: OwnData

    @app_commands.command(name="privacy", description=described("command-privacy"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            await self.page(reply, "")

    @page_button("privacy")
    async def page(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(privacy_page(reply.words))

    @page_button("privacy-export")
    async def export(self, reply: Reply, _: str) -> None:
        file = await self.own_data.export_file(reply.caller)
        await reply.private(export_page(reply.words, *file))

    @page_button("privacy-erase")
    async def erase(self, reply: Reply, argument: str) -> None:
        if argument == "confirm":
            page = erased_page(reply.words, await self.own_data.erase(reply.caller))
        else:
            self.own_data.require_erasable(reply.caller)
            page = erase_question(reply.words)
        await reply.private_in_place(page)


setup = PrivacyCog.setup
