"""/leaderboard"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.reply import Reply
from bot.ui.ids import whole_number
from bot.ui.standings import leaderboard
from bot.ui.words import words_for
from cogs.base import FourhandCog
from engine.errors import Refused
from engine.games import GAMES

_words = words_for(None)


class Standings(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions["standings"] = self.turn_page

    @app_commands.command(name="leaderboard", description=_words("command-leaderboard"))
    @app_commands.describe(game=_words("option-game"))
    @app_commands.choices(
        game=[app_commands.Choice(name=_words(f"{game}-name"), value=game) for game in GAMES]
    )
    async def show(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.bot.router.replying(interaction) as reply:
            pages = [
                await self.bot.store.standings.page(reply.guild, each, 1, reply.member.id)
                for each in ([game] if game in GAMES else GAMES)
            ]
            # With no game named: the one that the caller plays most, else one that anybody has.
            page = max(pages, key=lambda p: (p.own.matches if p.own else 0, bool(p.rows)))
            await reply.public(leaderboard(page, reply.member.name, reply.words))

    async def turn_page(self, reply: Reply, argument: str) -> None:
        """Pages turn in a private copy, so that nobody turns them under another reader."""
        game, _, number = argument.partition(":")
        if game not in GAMES:
            raise Refused("unknown-button")
        page = await self.bot.store.standings.page(
            reply.guild, game, whole_number(number) or 1, reply.member.id
        )
        await reply.private_in_place(leaderboard(page, reply.member.name, reply.words))


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Standings(bot))
