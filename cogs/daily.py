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
from bot.ui.kit.ids import known_game, whole_number
from bot.ui.pages.daily import daily_invitation, daily_scores, shared, week_page
from bot.ui.table.looking_back import review_page
from engine.games import GAMES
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
            caller, words = reply.caller, reply.reader.server_display.words
            deal = await self.dailies.deal(caller, known_game(game), None)
            week = await self.dailies.week(caller, game, None, public=True)
            await reply.public(daily_invitation(words, deal, week, caller.id))

    @page_button("daily")
    async def scores(self, reply: Reply, argument: str) -> None:
        deal = await self.dailies.deal(reply.caller, *_game_and_day(argument))
        await reply.private_in_place(daily_scores(reply.words, deal, reply.caller.id))

    @page_button("daily-week")
    async def week(self, reply: Reply, argument: str) -> None:
        week = await self.dailies.week(reply.caller, *_game_and_day(argument), public=False)
        await reply.private_in_place(week_page(reply.words, week, reply.caller.id))

    @page_button("daily-play")
    async def play(self, reply: Reply, game: str) -> None:
        table = await self.dailies.play(reply.caller, known_game(game))
        await self.publisher.answer_with_panel(reply, table)

    @page_button("daily-review")
    async def review(self, reply: Reply, argument: str) -> None:
        table = await self.dailies.finished(reply.caller, *_game_and_day(argument))
        slips = await self.coach.costliest(reply.caller, table)
        await self.publisher.answer_with_panel(reply, table, review_page(slips))

    @page_button("daily-share")
    async def share(self, reply: Reply, argument: str) -> None:
        table = await self.dailies.finished(reply.caller, *_game_and_day(argument))
        view = table_view(table, 0)._replace(grade=await self.coach.grade(table, 0))
        if (view.id, reply.channel) in self._just_shared:
            await reply.acknowledge()
            return
        self._just_shared[view.id, reply.channel] = None
        words = reply.reader.server_display.words
        await reply.public(shared(words, view, reply.caller.member.name))


def _game_and_day(argument: str) -> tuple[str, int | None]:
    game, _, day = argument.partition(":")
    return known_game(game), whole_number(day)


setup = DailyCog.setup
