"""Looking at the leaderboard and at statistics, and starting a season."""

from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.actions.champions import Champions
from bot.base.clock import Clock
from bot.events.live import TryLater
from bot.store import Store
from bot.store.seasons import month_period
from engine.errors import Refused
from engine.event.state import Crowning
from engine.games import GAMES
from engine.standings import (
    THIS_MONTH,
    Career,
    Ladder,
    Query,
    Standing,
    StandingsPage,
    has_partners,
    season_period,
)


@dataclass
class Rankings:
    store: Store
    clock: Clock
    champions: Champions

    async def leaderboard(self, caller: Caller, query: Query) -> tuple[Query, StandingsPage, int]:
        """The query as settled, its page and the current season.

        With no game named, the caller's most played one that has any rows.
        """
        season = await self.season(caller)
        query = query.in_season(season)
        period = month_period(self.clock.now()) if query.period == THIS_MONTH else query.period
        games = [query.game]
        if not query.game:
            played = await self._by_most_played(caller, caller.id)
            games = [game for game in played if query.order != "partners" or has_partners(game)]
        empty = []
        for game in games:
            ladder = Ladder(caller.guild, game, period, int(query.people_only))
            page = await self.store.standings.page(ladder, query.order, query.page, caller.id)
            if page.rows:
                return query._replace(game=game), page, season
            empty.append(page)
        return query._replace(game=games[0]), empty[0], season

    async def whole_ladder(self, caller: Caller, query: Query) -> list[Standing]:
        query = query.in_season(await self.season(caller))
        period = month_period(self.clock.now()) if query.period == THIS_MONTH else query.period
        ladder = Ladder(caller.guild, query.game, period, int(query.people_only))
        return await self.store.standings.whole(ladder, query.order)

    async def career(self, caller: Caller, member: int, game: str | None) -> Career:
        """A member's statistics in a game, or with none named in their most played one."""
        if game is None or game not in GAMES:
            game = (await self._by_most_played(caller, member))[0]
        career = await self.store.careers.of(caller.guild, game, await self.season(caller), member)
        unwon = max(-career.all_time.streak, 0)
        places = await self.store.history.places(caller.guild, member, game, unwon)
        career = career._replace(
            last_place=places[0] if places else None,
            losses_in_a_row=next((n for n, place in enumerate(places) if place), unwon),
        )
        record = await self.store.challenges.record(caller.guild, game, member)
        # The score against whoever is asking comes first.
        rivals = tuple(sorted(record.rivals, key=lambda rival: rival.member != caller.id))
        career = career._replace(challenges=record._replace(rivals=rivals))
        return career._replace(events_won=await self.store.events.wins(caller.guild, game, member))

    async def name_of(self, caller: Caller, member: int) -> str:
        if member == caller.id:
            return caller.member.name
        return await self.store.careers.name(caller.guild, member)

    async def season(self, caller: Caller) -> int:
        return await self.store.seasons.current(caller.guild)

    async def season_to_end(self, caller: Caller) -> int:
        return await self.store.seasons.current(caller.managed_guild("season-needs-manager"))

    async def start_season(self, caller: Caller, number: int) -> dict[str, list[Standing]]:
        """Returns the champions of the season that ends, by game."""
        async with self.store.results.lock(caller.guild):
            if number != (current := await self.season_to_end(caller)) + 1:
                raise Refused("season-moved-on", current=current)
            await self.store.seasons.start(caller.guild, number, self.clock.now())
        return await self._champions_of(caller, current)

    async def crown(self, caller: Caller, champions: dict[str, list[Standing]]) -> Crowning:
        try:
            return await self.champions.crown(caller.guild, _members(champions))
        except TryLater:
            return "failed"

    async def crown_again(self, caller: Caller, season: int) -> Crowning:
        """Crown the last season's winners again, unless the role has since passed to others."""
        guild = caller.managed_guild("role-needs-manager")
        champions = await self._champions_of(caller, season)
        # Winners are listed even if Discord refuses, until the role passes from them.
        listed = {member for member, _ in await self.store.club.champions(guild)}
        due = _members(champions) <= listed and season + 1 == await self.season(caller)
        if not due or (crowning := await self.crown(caller, champions)) == "none":
            raise Refused("no-role-to-give")
        return crowning

    async def _champions_of(self, caller: Caller, season: int) -> dict[str, list[Standing]]:
        champions = {}
        for game in GAMES:
            ladder = Ladder(caller.guild, game, season_period(season))
            page = await self.store.standings.page(ladder, "rating", 1, caller.id)
            rated = [row for row in page.rows if row.rated]
            if best := [row for row in rated if row.place == rated[0].place and row.wins]:
                champions[game] = best
        return champions

    async def _by_most_played(self, caller: Caller, member: int) -> list[str]:
        played = await self.store.careers.matches_played(caller.guild, member)
        return sorted(GAMES, key=lambda game: -played.get(game, 0))


def _members(champions: dict[str, list[Standing]]) -> set[int]:
    """The members' ids, without the erased, whose ids in a closed season are negative."""
    return {m for rows in champions.values() for row in rows for m in row.members if m > 0}
