"""/stats"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.ids import MEMBER, parts_of
from bot.ui.pages.stats import stats_page
from bot.values.standings import Career
from cogs.base import GAME_CHOICES, FourhandCog
from engine.games import GAMES


class Stats(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions["stats"] = self.turn_page

    @app_commands.command(name="stats", description=described("command-stats"))
    @app_commands.describe(
        member=described("option-stats-member"), game=described("option-stats-game")
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def show(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        game: str | None = None,
    ) -> None:
        async with self.bot.router.replying(interaction) as reply:
            who = member or interaction.user
            if game is None or game not in GAMES:
                played = await self.bot.store.careers.matches_played(reply.guild, who.id)
                game = max(GAMES, key=lambda each: played.get(each, 0))
            career = await self._career(reply, game, who.id)
            await reply.public(
                stats_page(career, who.id, who.display_name, reply.reader.server_display)
            )

    async def turn_page(self, reply: Reply, argument: str) -> None:
        """Without a member, the statistics of whoever presses."""
        game, whose = parts_of(f"({'|'.join(GAMES)})(?::({MEMBER}))?", argument)
        member, name = int(whose or reply.member.id), reply.member.name
        if member != reply.member.id:
            name = await self.bot.store.careers.name(reply.guild, member)
        career = await self._career(reply, game, member)
        await reply.private_in_place(stats_page(career, member, name, reply.display))

    async def _career(self, reply: Reply, game: str, member: int) -> Career:
        season = await self.bot.store.seasons.current(reply.guild)
        return await self.bot.store.careers.of(reply.guild, game, season, member)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Stats(bot))
