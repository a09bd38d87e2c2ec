"""/preferences"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.words import LANGUAGES
from bot.ui.pages.preferences import SWITCHES, preferences_page
from cogs.base import FourhandCog
from engine.errors import Refused
from engine.table import presence


class MemberPreferences(FourhandCog):
    async def cog_load(self) -> None:
        actions = {"prefer": self.switch, "prefer-language": self.language}
        self.bot.router.page_actions.update(actions)

    @app_commands.command(name="preferences", description=described("command-preferences"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.replying(interaction) as reply:
            await reply.private(preferences_page(reply.reader.preferences, reply.display))

    async def switch(self, reply: Reply, argument: str) -> None:
        name, _, state = argument.partition(":")
        if name not in SWITCHES:
            raise Refused("unknown-button")
        await self._change(reply, name.replace("-", "_"), state == "on")

    async def language(self, reply: Reply, language: str) -> None:
        await self._change(reply, "language", language if language in LANGUAGES else None)

    async def _change(self, reply: Reply, field: str, value: object) -> None:
        bot, member_id = self.bot, reply.member.id
        preferences = await bot.store.preferences.change(
            member_id, lambda old: old.model_copy(update={field: value})
        )
        reply.reader = bot.readers.reader(preferences, reply.reader.server, reply.reader.locales)
        await reply.private_in_place(preferences_page(preferences, reply.display))
        for table in bot.tables.of_member(member_id):
            bot.publisher.restyle(table, member_id, reply.display)
            await bot.tables.change(table, lambda t, _: presence.with_wishes(t, reply.member))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(MemberPreferences(bot))
