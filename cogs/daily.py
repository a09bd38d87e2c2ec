"""/daily"""

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.actions.coaching import Coach
from bot.actions.daily import Dailies
from bot.discord_io.reply import Reply
from bot.discord_io.translator import choices_of, described
from bot.publish.publisher import Publisher
from bot.routing.cog import FourhandCog, page_button
from bot.ui.kit.components import Message
from bot.ui.kit.ids import known_game, whole_number
from bot.ui.kit.words import Words
from bot.ui.pages.daily import daily_board, shared
from bot.ui.table.looking_back import review_page
from engine.games import GAMES
from engine.table.state import Table
from engine.table.view import table_view


class DailyCog(FourhandCog):
    coach: Coach
    dailies: Dailies
    publisher: Publisher

    async def cog_load(self) -> None:
        # So that a doubled tap posts once.
        self._just_shared: TTLCache[tuple[str, int], None] = TTLCache(10_000, 10)
        await super().cog_load()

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

    @page_button("daily-review")
    async def review(self, reply: Reply, argument: str) -> None:
        table = await self._finished(reply, argument)
        slips = await self.coach.costliest(reply.caller, table)
        await self.publisher.answer_with_panel(reply, table, review_page(slips))

    @page_button("daily-share")
    async def share(self, reply: Reply, argument: str) -> None:
        view = table_view(await self._finished(reply, argument), 0)
        if (view.id, reply.channel) in self._just_shared:
            await reply.acknowledge()
            return
        self._just_shared[view.id, reply.channel] = None
        words = reply.reader.server_display.words
        await reply.public(shared(words, view, reply.caller.member.name))

    async def _board(self, reply: Reply, words: Words, argument: str) -> Message:
        game, _, asked = argument.partition(":")
        scores = await self.dailies.scores(reply.caller, known_game(game), whole_number(asked))
        return daily_board(words, scores, reply.caller.id)

    async def _finished(self, reply: Reply, argument: str) -> Table:
        game, _, day = argument.partition(":")
        return await self.dailies.finished(reply.caller, known_game(game), whole_number(day))


setup = DailyCog.setup
