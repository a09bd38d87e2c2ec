"""/stats"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.reply import Reply
from bot.ui.components import Message
from bot.ui.page_ids import MEMBER, parts_of
from bot.ui.stats import stats_page
from bot.ui.words import words_for
from cogs.base import FourhandCog
from engine.games import GAMES

_words = words_for(None)


class Stats(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions["stats"] = self.turn_page

    @app_commands.command(name="stats", description=_words("command-stats"))
    @app_commands.describe(member=_words("option-stats-member"), game=_words("option-stats-game"))
    @app_commands.choices(
        game=[app_commands.Choice(name=_words(f"{game}-name"), value=game) for game in GAMES]
    )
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
            await reply.public(await self._page(reply, game, who.id, who.display_name))

    async def turn_page(self, reply: Reply, argument: str) -> None:
        """Without a member, the statistics of whoever presses."""
        game, whose = parts_of(f"({'|'.join(GAMES)})(?::({MEMBER}))?", argument)
        member, name = int(whose or reply.member.id), reply.member.name
        if member != reply.member.id:
            name = await self.bot.store.careers.name(reply.guild, member)
        await reply.private_in_place(await self._page(reply, game, member, name))

    async def _page(self, reply: Reply, game: str, member: int, name: str) -> Message:
        season = await self.bot.store.seasons.current(reply.guild)
        career = await self.bot.store.careers.of(reply.guild, game, season, member)
        return stats_page(career, member, name, reply.look)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Stats(bot))
