"""/daily"""

import discord
from discord import app_commands

from bot.actions.daily import Dailies
from bot.discord_io.cog import FourhandCog, page_button
from bot.discord_io.reply import Reply
from bot.discord_io.translator import choices_of, described
from bot.publish.publisher import Publisher
from bot.ui.kit.components import Message
from bot.ui.kit.ids import known_game, whole_number
from bot.ui.kit.words import Words
from bot.ui.pages.daily import daily_board
from engine.games import GAMES


class DailyDeal(FourhandCog):
    dailies: Dailies
    publisher: Publisher

    @app_commands.command(name="daily", description=described("command-daily"))
    @app_commands.describe(game=described("option-daily-game"))
    @app_commands.choices(game=choices_of("{}-name", GAMES))
    async def show(self, interaction: discord.Interaction, game: str = "spades") -> None:
        async with self.router.replying(interaction) as reply:
            await reply.public(await self._board(reply, reply.reader.server_display.words, game))

    @page_button("daily")
    async def turn_page(self, reply: Reply, argument: str) -> None:
        await reply.private_in_place(await self._board(reply, reply.words, argument))

    @page_button("daily-play")
    async def play(self, reply: Reply, game: str) -> None:
        table = await self.dailies.play(reply.caller, known_game(game))
        await self.publisher.answer_with_panel(reply, table)

    async def _board(self, reply: Reply, words: Words, argument: str) -> Message:
        game, _, asked = argument.partition(":")
        caller = reply.caller
        day, plays, today = await self.dailies.scores(caller, known_game(game), whole_number(asked))
        return daily_board(words, game, day, plays, caller.id, today=today)


setup = DailyDeal.setup
