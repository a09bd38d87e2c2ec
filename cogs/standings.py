"""/leaderboard and /season"""

import discord
from discord import app_commands

from bot.client import Fourhand
from bot.discord_io.reply import Reply
from bot.discord_io.translator import described
from bot.ui.kit.components import Accent, card, sentence, text
from bot.ui.kit.ids import NUMBER, parts_of, whole_number
from bot.ui.pages.standings import leaderboard, season_question
from bot.values.standings import (
    ALL_TIME,
    ORDERS,
    THIS_MONTH,
    Ladder,
    Query,
    StandingsPage,
    has_partners,
    month_period,
    order_named,
    season_period,
)
from cogs.base import GAME_CHOICES, FourhandCog, choices_of
from engine.errors import Refused
from engine.games import GAMES


class Standings(FourhandCog):
    async def cog_load(self) -> None:
        self.bot.router.page_actions.update(
            {"standings": self.turn_page, "season": self.start_season, "season-keep": self.keep}
        )

    @app_commands.command(name="leaderboard", description=described("command-leaderboard"))
    @app_commands.describe(
        game=described("option-game"),
        view=described("option-leaderboard-view"),
        period=described("option-leaderboard-period"),
        season=described("option-leaderboard-season"),
        people_only=described("option-leaderboard-people"),
    )
    @app_commands.choices(
        game=GAME_CHOICES,
        view=choices_of("order", ORDERS),
        period=[
            app_commands.Choice(name=described("period-this-season"), value="season"),
            app_commands.Choice(name=described("period-month"), value=THIS_MONTH),
            app_commands.Choice(name=described("period-all"), value=ALL_TIME),
        ],
    )
    async def show(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        view: str = "rating",
        period: str = "season",
        season: app_commands.Range[int, 1] | None = None,
        people_only: bool = False,
    ) -> None:
        async with self.bot.router.replying(interaction) as reply:
            current = await self.bot.store.seasons.current(reply.guild)
            if season is not None and not 1 <= season <= current:
                raise Refused("no-such-season", current=current)
            if season is not None or period not in (THIS_MONTH, ALL_TIME):
                period = season_period(season or current)
            order = order_named(view)
            games = [game] if game in GAMES else await self._likeliest_games(reply)
            possible = [each for each in games if order != "partners" or has_partners(each)]
            if not possible:
                raise Refused("no-partnerships", game=reply.words(f"{game}-name"))
            queries = [Query(g, 1, order, period, people_only).in_season(current) for g in possible]
            query, page = await self._first_with_rows(reply, queries)
            words = reply.reader.server_display.words
            await reply.public(leaderboard(query, page, current, reply.member.name, words))

    async def turn_page(self, reply: Reply, argument: str) -> None:
        """Pages turn in a private copy, so that nobody turns them under another reader."""
        current = await self.bot.store.seasons.current(reply.guild)
        query = _query(argument).in_season(current)
        page = await self._page(reply, query)
        await reply.private_in_place(
            leaderboard(query, page, current, reply.member.name, reply.words)
        )

    async def _likeliest_games(self, reply: Reply) -> list[str]:
        played = await self.bot.store.careers.matches_played(reply.guild, reply.member.id)
        return sorted(GAMES, key=lambda game: -played.get(game, 0))

    async def _first_with_rows(
        self, reply: Reply, queries: list[Query]
    ) -> tuple[Query, StandingsPage]:
        empty = []
        for query in queries:
            if (page := await self._page(reply, query)).rows:
                return query, page
            empty.append((query, page))
        return empty[0]

    async def _page(self, reply: Reply, query: Query) -> StandingsPage:
        period = month_period(self.bot.clock.now()) if query.period == THIS_MONTH else query.period
        ladder = Ladder(reply.guild, query.game, period, int(query.people_only))
        return await self.bot.store.standings.page(ladder, query.order, query.page, reply.member.id)

    @app_commands.command(name="season", description=described("command-season"))
    async def ask_about_season(self, interaction: discord.Interaction) -> None:
        async with self.bot.router.replying(interaction) as reply:
            current = await self._managed_season(reply)
            await reply.private(season_question(current, reply.words))

    async def start_season(self, reply: Reply, argument: str) -> None:
        store, number = self.bot.store, whole_number(argument) or 0
        async with store.results.lock(reply.guild):
            current = await self._managed_season(reply)
            if number != current + 1:
                raise Refused("season-moved-on", current=current)
            await store.seasons.start(reply.guild, number, self.bot.clock.now())
        done = reply.words("season-confirmed", number=number)
        await reply.private_in_place(card(Accent.FELT, text(done)))
        news = reply.reader.server_display.words("season-announcement", number=number)
        await reply.public(sentence(news))

    async def keep(self, reply: Reply, _: str) -> None:
        kept = reply.words("season-kept", number=await self.bot.store.seasons.current(reply.guild))
        await reply.private_in_place(card(Accent.QUIET, text(kept)))

    async def _managed_season(self, reply: Reply) -> int:
        guild = reply.guild
        if not reply.permissions.manage_guild:
            raise Refused("season-needs-manager")
        return await self.bot.store.seasons.current(guild)


def _query(argument: str) -> Query:
    period = f"{ALL_TIME}|{THIS_MONTH}|s[1-9][0-9]{{0,5}}"
    pattern = f"({'|'.join(GAMES)}):({NUMBER})(?::({'|'.join(ORDERS)}):({period}):(all|people))?"
    game, page, order, period, among = parts_of(pattern, argument)
    return Query(game, int(page), order_named(order), period, among == "people")


async def setup(bot: Fourhand) -> None:
    await bot.add_cog(Standings(bot))
