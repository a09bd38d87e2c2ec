"""The daily deal: a challenge of one deal, which the first to press Play each day opens."""

from dataclasses import dataclass

from bot.actions.caller import Caller
from bot.actions.challenges import ChallengeActions, drawn
from bot.actions.opening import TableOpener
from bot.base.clock import Clock
from bot.challenges.registry import Challenges
from bot.store import Store
from bot.store.records import Posted
from bot.tables.registry import Tables
from bot.values.history import DailyDeal, Week
from engine.challenge.scoring import best_days
from engine.challenge.state import Challenge, Terms
from engine.errors import Refused
from engine.games import GAMES
from engine.table.daily import day_of, week_to
from engine.table.kinds import DAY_SECONDS, daily_id
from engine.table.state import Table


@dataclass
class Dailies:
    store: Store
    tables: Tables
    challenges: Challenges
    clock: Clock
    opening: TableOpener
    challenging: ChallengeActions

    async def play(self, caller: Caller, game: str) -> Table:
        """Begin the caller's one go at today's deal, or bring it back."""
        await self.opening.note_visit(caller.place)
        today = await self._open_today(caller.guild, game)
        if table := await self.challenging.play(caller, today):
            return table
        if entrant := (await self.challenging.look(caller, today)).entrant(caller.id):
            return await self.tables.find(caller.guild, entrant.goes[0].table)
        # The day ended during this very press.
        return await self.play(caller, game)

    async def deal(self, caller: Caller, game: str, day: int | None) -> DailyDeal:
        """A day's deal, which is today's at the latest."""
        today = day_of(self.clock.now())
        day = min(day or today, today)
        challenge = await self.challenges.read(caller.guild, daily_id(caller.guild, game, day))
        return DailyDeal(game, day, day == today, challenge)

    async def week(self, caller: Caller, game: str, day: int | None, *, public: bool) -> Week:
        """The table of a day's week. Today counts only in private, for one who has played it."""
        asked = await self.deal(caller, game, day)
        known = not public and asked.challenge and asked.challenge.deals_known_to(caller.id)
        days = week_to(asked.day - (asked.today and not known))
        found = [
            await self.challenges.read(caller.guild, daily_id(caller.guild, game, d)) for d in days
        ]
        names: dict[str, tuple[int, str]] = {}
        results: list[dict[str, int | None]] = []
        for challenge in filter(None, found):
            entrants = {str(e.member or e.key): e for e in challenge.compared(1)}
            names |= {who: (each.member, each.name) for who, each in entrants.items()}
            results.append({who: each.result(1) for who, each in entrants.items()})
        return Week(game, days, best_days(results, GAMES[game].merit), names)

    async def finished(self, caller: Caller, game: str, day: int | None) -> Table:
        """The caller's own go at a day's deal. Raises Refused unless they played it out."""
        challenge = (await self.deal(caller, game, day)).challenge
        entrant = challenge.entrant(caller.id) if challenge else None
        if entrant is None or entrant.result(1) is None:
            raise Refused("daily-not-played")
        return await self.tables.find(caller.guild, entrant.goes[0].table)

    async def _open_today(self, guild: int, game: str) -> str:
        now, engine = int(self.clock.now()), GAMES[game]
        day, today = day_of(now), daily_id(guild, game, day_of(now))
        async with self.challenges.lock(today):
            if await self.challenges.read(guild, today) is None:
                rules, ends = engine.rules_from({}), (day + 1) * DAY_SECONDS
                terms, cards = Terms(rules.model_dump()), await drawn(engine, rules, 1)
                new = Challenge(today, game, guild, 0, terms, cards, ends, day=day, seen_at=now)
                await self.store.challenges.create(new, Posted())
        return today
