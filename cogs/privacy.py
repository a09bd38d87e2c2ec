"""/privacy, and noting the servers that the bot leaves."""

import json

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Fourhand
from bot.reply import Reply
from bot.translator import described
from bot.ui.privacy import erase_question, erased_page, export_page, privacy_page
from cogs.base import FourhandCog
from engine.errors import Refused
from engine.table import endings, erasure
from engine.table.state import Table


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
            _require_not_playing(table, member)
        if argument != "confirm":
            await reply.private_in_place(erase_question(reply.words))
            return
        for table in tables:
            await bot.tables.change(table, lambda t, _: _forgetting(t, member))
        still_open = await bot.store.privacy.erase(member)
        bot.store.preferences.forget(member)
        await reply.private_in_place(erased_page(reply.words, still_open))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.store.departures.note(guild.id, self.bot.clock.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.store.departures.cancel(guild.id)


def _require_not_playing(table: Table, member: int) -> None:
    seat = table.seat_of(member)
    if seat is not None and table.seats[seat].held and not table.private:
        raise Refused("erase-while-seated", channel=f"<#{table.channel}>")


def _forgetting(table: Table, member: int) -> Table:
    _require_not_playing(table, member)
    return endings.close(table, "expired") if table.private else erasure.without(table, member)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Privacy(bot))
