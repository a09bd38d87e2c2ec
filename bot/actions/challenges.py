"""Making a challenge, playing its deals, and looking at how the others did."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from bot.actions.caller import Caller
from bot.actions.opening import TableOpener, require_range
from bot.base.clock import Clock
from bot.challenges.registry import Challenges
from bot.store import Store
from bot.tables.registry import Tables, new_seed, new_table_id
from bot.tables.thinker import Thinker
from bot.values.history import Comparison
from engine.challenge.dealing import SEAT, Cards, draw, par_of
from engine.challenge.state import DAYS, DEALS, USUAL_DAYS, AlreadyOpen, Challenge, Entrant, Terms
from engine.challenge.tables import table_for
from engine.errors import Refused
from engine.game import AnyGame, Rules, Step
from engine.games import GAMES
from engine.shuffle import id_from
from engine.table.daily import streak_on
from engine.table.state import DAY_SECONDS, Member, Table
from engine.table.terms import terms_of


async def drawn(game: AnyGame, rules: Rules, deals: int) -> tuple[Cards, ...]:
    deal = partial(draw, game, rules, new_seed(), new_seed())
    return await asyncio.to_thread(lambda: tuple(map(deal, range(1, deals + 1))))


@dataclass
class ChallengeActions:
    store: Store
    tables: Tables
    challenges: Challenges
    clock: Clock
    opening: TableOpener
    thinker: Thinker

    async def create(
        self,
        caller: Caller,
        game: str,
        opponent: Member | None,
        deals: int | None,
        days: int | None,
    ) -> Challenge:
        require_range("deals", deals, DEALS)
        require_range("days", days, DAYS)
        if opponent is not None and opponent.id == caller.id:
            raise Refused("challenge-opponent")
        engine, usual = GAMES[game], terms_of(game, caller.place.settings.defaults(game)).rules
        rules = engine.rules_alone(engine.rules_from(usual)).model_dump()
        terms = Terms(rules, days or USUAL_DAYS, opponent is not None)
        async with self.challenges.lock(new_id := new_table_id()):
            deals = deals or engine.challenge_deals
            return await self._open(caller, new_id, game, terms, deals, opponent)

    async def rematch(self, caller: Caller, old: Challenge) -> Challenge:
        """Make the challenge that follows one that has closed. Raises AlreadyOpen."""
        if old.closing is None or old.day is not None:
            raise Refused("unknown-button")
        opponent = None
        if old.terms.duel:
            if old.entrant(caller.id) is None:
                raise Refused("challenge-not-yours")
            [other] = (each for each in old.entrants if each.member != caller.id)
            if not other.member:
                raise Refused("challenge-opponent")
            opponent = Member(other.member, other.name)
        following = old.id
        while True:
            # Each has one rematch, so of two presses the second finds what the first made.
            async with self.challenges.lock(following := id_from(f"{following}:rematch")):
                if (made := await self.challenges.read(caller.guild, following)) is None:
                    terms = following, old.game, old.terms, len(old.deals), opponent
                    return await self._open(caller, *terms)
            if made.closing is None:
                raise AlreadyOpen(made)

    async def prepare(self, new: Challenge) -> None:
        """Have the expert play a new challenge's deals now, so that no entrant waits for that."""
        for deal in range(1, len(new.deals) + 1):
            if stored := await self.store.challenges.load(new.guild, new.id):
                await self._with_par(stored, deal)

    async def look(self, caller: Caller, challenge_id: str) -> Challenge:
        async with self.challenges.holding(caller.guild, challenge_id) as challenge:
            return challenge

    async def play(self, caller: Caller, challenge_id: str) -> Table | None:
        """The caller's deal in progress, or else their next; None if they have none left."""
        async with self.challenges.holding(caller.guild, challenge_id) as challenge:
            if challenge.closing is not None:
                return None
            if (entrant := challenge.entrant(caller.id)) is None:
                challenge.require_may_enter(caller.id)
                # Earlier releases kept only the table of a daily player who was erased.
                if await self.store.tables.exists(challenge.key_of(caller.id)):
                    raise challenge.already_played()
            goes = entrant.goes if entrant else ()
            if goes and not goes[-1].ended:
                return await self.tables.find(caller.guild, goes[-1].table)
            if len(goes) == len(challenge.deals):
                return None
            table = await self._begin(caller, challenge, len(goes) + 1)
        self.challenges.wake(caller.guild, challenge_id)
        return self.tables.latest(table)

    async def decline(self, caller: Caller, challenge_id: str) -> Challenge:
        async with self.challenges.holding(caller.guild, challenge_id) as challenge:
            if challenge.closing is not None:
                return challenge
            if not challenge.may_be_declined or challenge.entrants[1].member != caller.id:
                raise Refused("challenge-no-decline")
            return await self.challenges.end(challenge, "declined")

    async def call_off(self, challenge: Challenge) -> None:
        async with self.challenges.lock(challenge.id):
            await self.challenges.end(challenge, "gone")

    async def deal(self, caller: Caller, challenge_id: str, deal: int) -> Challenge:
        """The challenge, if the caller may know how that deal of it went. Raises Refused."""
        async with self.challenges.holding(caller.guild, challenge_id) as challenge:
            if not 1 <= deal <= challenge.deals_known_to(caller.id):
                raise Refused("challenge-spoiler")
            return await self._with_par(challenge, deal)

    async def compare(
        self, caller: Caller, challenge: Challenge, deal: int, key: str
    ) -> Comparison:
        """The caller's go beside that of the entrant whose key begins so.

        Somebody who has none of their own is shown the best of the others'.
        """
        if not 1 <= deal <= challenge.deals_known_to(caller.id):
            raise Refused("challenge-spoiler")
        played = [each for each in challenge.entrants if each.result(deal) is not None]
        other = next((each for each in played if each.key.startswith(key)), None)
        merit, rest = challenge.engine.merit, [each for each in played if each is not other]
        if other is None or not rest:
            raise Refused("unknown-button")
        own = max(rest, key=lambda each: (each.member == caller.id, merit(each.result(deal) or 0)))
        stories = [await self._story(challenge, each, deal) for each in (own, other)]
        return Comparison(deal, own, other, *stories)

    async def _story(self, challenge: Challenge, entrant: Entrant, deal: int) -> tuple[Step, ...]:
        table = await self.store.tables.load(challenge.guild, entrant.goes[deal - 1].table)
        return table.engine.story(table.match.state, SEAT) if table and table.match else ()

    async def _open(
        self, caller: Caller, new_id: str, game: str, terms: Terms, deals: int, other: Member | None
    ) -> Challenge:
        place, engine = caller.place, GAMES[game]
        place.require_allowed()
        place.require_board()
        await self.opening.note_visit(place)
        cards = await drawn(engine, engine.rules_from(terms.rules), deals)
        now, terms = int(self.clock.now()), replace(terms, language=place.language)
        closes_at = now + terms.days * DAY_SECONDS
        new = Challenge(
            new_id, game, place.guild, place.channel, terms, cards, closes_at, caller.id
        )
        people = (caller.member, other) if other else ()
        entrants = tuple(Entrant(new.key_of(each.id), each.id, each.name) for each in people)
        new = replace(new, entrants=entrants, seen_at=now, maker_key=new.key_of(caller.id))
        await self.challenges.open(new, place.access)
        return new

    async def _begin(self, caller: Caller, challenge: Challenge, deal: int) -> Table:
        member = await self.opening.player(caller, challenge.game)
        days = await self.store.challenges.days_finished(caller.guild, challenge.game, caller.id)
        member = replace(member, newcomer=member.newcomer and not days)
        challenge, streak = (
            await self._with_par(challenge, deal),
            streak_on(challenge.day or 0, days),
        )
        table = table_for(challenge, deal, member, caller.place.channel, self.clock.now(), streak)
        await self.tables.open(table)
        return table

    async def _with_par(self, challenge: Challenge, deal: int) -> Challenge:
        """The challenge with the expert's result on a deal, unless the expert is still loading."""
        cards, game = challenge.deals[deal - 1], challenge.engine
        if cards.par is not None or not self.thinker.has_expert(game):
            return challenge
        work = partial(par_of, game, challenge.rules, cards, challenge.terms.by_points)
        par = await self.thinker.in_full(game, work)
        await self.store.challenges.set_par(challenge.id, deal, par)
        deals = (replace(each, par=par) if each is cards else each for each in challenge.deals)
        return replace(challenge, deals=tuple(deals))
