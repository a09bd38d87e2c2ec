"""/daily"""

from contextlib import suppress

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.tables.registry import ChannelTaken, new_seed
from bot.ui.kit.components import Message
from bot.ui.kit.ids import whole_number
from bot.ui.kit.words import Words
from bot.ui.pages.daily import daily_board
from cogs.base import GAME_CHOICES, FourhandCog, known_game
from cogs.seating import as_player
from engine.table.daily import daily_table, day_of
from engine.table.state import Daily


class DailyDeal(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions.update({"daily": self.turn_page, "daily-play": self.play})

    @app_commands.command(name="daily", description=described("command-daily"))
    @app_commands.describe(game=described("option-daily-game"))
    @app_commands.choices(game=GAME_CHOICES)
    async def show(self, interaction: discord.Interaction, game: str = "spades") -> None:
        async with self.bot.router.replying(interaction) as reply:
            words = reply.reader.server_display.words
            await reply.public(await self._board(reply, words, known_game(game), None))

    async def turn_page(self, reply: Reply, argument: str) -> None:
        game, _, day = argument.partition(":")
        board = await self._board(reply, reply.words, known_game(game), whole_number(day))
        await reply.private_in_place(board)

    async def play(self, reply: Reply, game: str) -> None:
        """Begin the caller's one go at today's deal, or bring it back."""
        guild, store, now = reply.guild, self.bot.store.daily, self.bot.clock.now()
        day, member = day_of(now), await as_player(self.bot, reply, known_game(game))
        seed, computers = await store.seeds(guild, game, day, (new_seed(), new_seed()))
        table = daily_table(game, guild, reply.channel, member, seed, Daily(day, computers), now)
        if await self.bot.store.tables.load(guild, table.id, replay=False) is None:
            with suppress(ChannelTaken):
                await self.bot.tables.open(table)
        await self.bot.publisher.answer_with_panel(
            reply, await self.bot.tables.find(guild, table.id)
        )

    async def _board(self, reply: Reply, words: Words, game: str, day: int | None) -> Message:
        today = day_of(self.bot.clock.now())
        day = min(day or today, today)
        plays = await self.bot.store.daily.plays(reply.guild, game, day)
        return daily_board(words, game, day, plays, reply.member.id, today=day == today)


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(DailyDeal(bot))
