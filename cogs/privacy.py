"""/privacy"""

import json

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.pages.privacy import erase_question, erased_page, export_page, privacy_page
from cogs.base import FourhandCog
from engine.table import erasure


class Privacy(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions.update(
            {"privacy": self.page, "privacy-export": self.export, "privacy-erase": self.erase}
        )

    @app_commands.command(name="privacy", description=described("command-privacy"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.replying(interaction) as reply:
            await self.page(reply, "")

    async def page(self, reply: Reply, _: str) -> None:
        await reply.private_in_place(privacy_page(reply.words))

    async def export(self, reply: Reply, _: str) -> None:
        data = {
            "member": str(reply.member.id),
            "preferences": reply.reader.preferences.model_dump(),
            "servers": await self.bot.store.privacy.export(reply.member.id),
        }
        content = json.dumps(data, ensure_ascii=False, indent=1).encode(errors="replace")
        await reply.private(export_page(reply.words, content))

    async def erase(self, reply: Reply, argument: str) -> None:
        bot, member = self.bot, reply.member.id
        tables = bot.tables.of_member(member)
        for table in tables:
            erasure.require_not_playing(table, member)
        if argument != "confirm":
            await reply.private_in_place(erase_question(reply.words))
            return
        for table in tables:
            await bot.tables.change(table, lambda t, _: erasure.forgetting(t, member))
        still_open = await bot.store.privacy.erase(member, bot.clock.now())
        bot.store.preferences.forget(member)
        await reply.private_in_place(erased_page(reply.words, still_open))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Privacy(bot))
