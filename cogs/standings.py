"""/leaderboard, /stats and /season"""

import asyncio

import discord
from discord import app_commands

from bot.actions.drilling import Drilling
from bot.actions.standings import Rankings
from bot.discord_io.contexts import in_servers_only
from bot.discord_io.reply import Reply
from bot.discord_io.translator import choices_of, described
from bot.routing.cog import FourhandCog, page_button
from bot.ui.kit.components import Accent, card, text
from bot.ui.kit.ids import MEMBER, NUMBER, parts_of, whole_number
from bot.ui.kit.sheets import download
from bot.ui.pages.grade import grade_page
from bot.ui.pages.standings import (
    leaderboard,
    leaderboard_sheet,
    season_news,
    season_question,
    season_started,
)
from bot.ui.pages.stats import stats_page
from engine.errors import Refused
from engine.games import GAMES
from engine.standings import (
    ALL_TIME,
    ORDERS,
    THIS_MONTH,
    Query,
    has_partners,
    order_named,
    season_period,
)

_GAME = f"({'|'.join(GAMES)})"
_PERIOD = f"({ALL_TIME}|{THIS_MONTH}|s[1-9][0-9]{{0,5}})"
_QUERY = f"{_GAME}:({NUMBER})(?::({'|'.join(ORDERS)}):{_PERIOD}:(all|people))?"


class StandingsCog(FourhandCog):
    drilling: Drilling
    rankings: Rankings

    @app_commands.command(name="leaderboard", description=described("command-leaderboard"))
    @app_commands.describe(
        game=described("option-game"),
        view=described("option-leaderboard-view"),
        period=described("option-leaderboard-period"),
        season=described("option-leaderboard-season"),
        people_only=described("option-leaderboard-people"),
    )
    @app_commands.choices(
        game=choices_of("{}-name", GAMES),
        view=choices_of("order-{}", ORDERS),
        period=[
            app_commands.Choice(name=described("period-this-season"), value="season"),
            *choices_of("period-{}", [THIS_MONTH, ALL_TIME]),
        ],
    )
    async def show(
        self,
        interaction: discord.Interaction,
        game: str = "",
        view: str = "rating",
        period: str = "season",
        season: app_commands.Range[int, 1] | None = None,
        people_only: bool = False,
    ) -> None:
        async with self.router.replying(interaction) as reply:
            if game in GAMES and view == "partners" and not has_partners(game):
                raise Refused("no-partnerships", game=reply.words(f"{game}-name"))
            if season is not None or period not in (THIS_MONTH, ALL_TIME):
                period = "" if season is None else season_period(season)
            query = Query(game if game in GAMES else "", 1, order_named(view), period, people_only)
            found = await self.rankings.leaderboard(reply.caller, query)
            words = reply.reader.server_display.words
            await reply.public(leaderboard(*found, reply.caller.member.name, words))

    @page_button("standings")
    async def turn_page(self, reply: Reply, argument: str) -> None:
        """Pages turn in a private copy, so that nobody turns them under another reader."""
        found = await self.rankings.leaderboard(reply.caller, _query(argument))
        await reply.private_in_place(leaderboard(*found, reply.caller.member.name, reply.words))

    @page_button("standings-sheet")
    async def sheet(self, reply: Reply, argument: str) -> None:
        whole = await self.rankings.whole_ladder(reply.caller, query := _query(argument))
        file = await asyncio.to_thread(leaderboard_sheet, query, whole, reply.words)
        await reply.private(download(file))

    @app_commands.command(name="stats", description=described("command-stats"))
    @app_commands.describe(
        member=described("option-stats-member"), game=described("option-stats-game")
    )
    @app_commands.choices(game=choices_of("{}-name", GAMES))
    async def stats(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        game: str | None = None,
    ) -> None:
        async with self.router.replying(interaction) as reply:
            who, display = member or interaction.user, reply.reader.server_display
            career = await self.rankings.career(reply.caller, who.id, game)
            await reply.public(stats_page(career, who.id, who.display_name, display))
            if who.id == reply.caller.id:
                await self._add_own_grade(reply, [career.game, *([] if game else GAMES)])

    async def _add_own_grade(self, reply: Reply, games: list[str]) -> None:
        """In private, since nobody sees another's grade: that of the first game which has one."""
        for game in games:
            if (form := await self.drilling.form(reply.caller, game)) is not None:
                await reply.private(grade_page(reply.words, game, form))
                return

    @page_button("stats")
    async def turn_stats(self, reply: Reply, argument: str) -> None:
        """Show a member's statistics, or without one those of whoever presses."""
        game, whose, named = parts_of(f"{_GAME}(?::({MEMBER})(?::(.+))?)?", argument)
        member = int(whose or reply.caller.id)
        name = await self.rankings.name_of(reply.caller, member) or named
        career = await self.rankings.career(reply.caller, member, game)
        await reply.private_in_place(
            stats_page(career, member, name, reply.display, own=member == reply.caller.id)
        )

    @app_commands.command(name="season", description=described("command-season"))
    @in_servers_only
    async def ask_about_season(self, interaction: discord.Interaction) -> None:
        async with self.router.replying(interaction) as reply:
            current = await self.rankings.season_to_end(reply.caller)
            await reply.private(season_question(current, reply.words))

    @page_button("season")
    async def start_season(self, reply: Reply, argument: str) -> None:
        number = whole_number(argument) or 0
        champions = await self.rankings.start_season(reply.caller, number)
        crowning = await self.rankings.crown(reply.caller, champions)
        await reply.private_in_place(season_started(number, crowning, reply.words))
        await reply.public(
            season_news(number, champions, crowning, reply.reader.server_display.words)
        )

    @page_button("season-role")
    async def give_role(self, reply: Reply, argument: str) -> None:
        season = whole_number(argument) or 0
        crowning = await self.rankings.crown_again(reply.caller, season)
        await reply.private_in_place(season_started(season + 1, crowning, reply.words))

    @page_button("season-keep")
    async def keep_season(self, reply: Reply, _: str) -> None:
        kept = reply.words("season-kept", number=await self.rankings.season(reply.caller))
        await reply.private_in_place(card(Accent.QUIET, text(kept)))


def _query(argument: str) -> Query:
    game, page, order, period, among = parts_of(_QUERY, argument)
    return Query(game, int(page), order_named(order), period, among == "people")


setup = StandingsCog.setup
