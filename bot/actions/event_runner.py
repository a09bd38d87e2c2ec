"""What an event does by itself: it makes the draw, opens its tables and crowns its winners."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.actions.caller import Place
from bot.actions.champions import Champions
from bot.actions.opening import TableOpener
from bot.base.clock import Clock
from bot.events.live import Decision
from bot.store import Store
from bot.tables.registry import Tables, new_seed
from bot.values.places import NoThread
from engine.errors import Refused
from engine.event import course
from engine.event.formats import format_of
from engine.event.state import Crowning, Event, Person
from engine.standings import season_period
from engine.table import endings, play
from engine.table.state import Member, Seat, Table


@dataclass
class EventRunner:
    store: Store
    tables: Tables
    clock: Clock
    opening: TableOpener
    champions: Champions

    def is_reachable(self, event: Event) -> bool:
        return not self.tables.is_down(event.home.guild)

    async def begin(self, event: Event, *, roll_call: bool) -> Decision:
        guild = event.home.guild
        period = season_period(await self.store.seasons.current(guild))
        ratings = await self.store.events.ratings(guild, event.plan.game, period)
        return partial(
            course.begin, ratings=ratings, rng=secrets.SystemRandom(), roll_call=roll_call
        )

    async def open_thread(self, event: Event, fixture: int) -> int | NoThread:
        return await self.opening.threads.for_event(event, fixture)

    async def keep_thread(self, thread: int) -> None:
        await self.opening.threads.keep(thread)

    async def open_table(self, event: Event, fixture: int) -> None:
        home = event.home
        if await self.store.tables.exists(event.table_id(fixture)):
            return
        seats = [
            Seat(None if person is None else await self._member(event, event.people[person]))
            for person in event.fixtures[fixture].seated
        ]
        table = format_of(event).new_table(fixture, tuple(seats), new_seed())
        place = Place(
            home.guild,
            table.channel,
            language=home.language,
            bot_may=lambda permission: home.pictures or permission != "attach_files",
        )
        await self.opening.open(place, play.begin(table, self.clock.now()))

    async def close_table(self, event: Event, table_id: str, *, even_underway: bool) -> None:
        def close(table: Table, _: float) -> Table:
            stays = table.ending or (table.underway and not even_underway)
            return table if stays else endings.void(table)

        with suppress(Refused):
            table = await self.tables.find(event.home.guild, table_id, replay=False)
            await self.tables.change(table, close)

    async def is_live(self, event: Event, table_id: str) -> bool:
        return any(table.id == table_id for table in self.tables.in_guild(event.home.guild))

    def is_in_play(self, table: Table) -> bool:
        return any(other.seed == table.seed for other in self.tables.in_guild(table.guild))

    async def is_lost(self, event: Event, table_id: str) -> bool:
        try:
            await self.tables.find(event.home.guild, table_id, replay=False)
        except Refused:
            return True
        return False

    async def crown(self, event: Event) -> Crowning:
        members = [event.people[person].member for person in event.champions]
        return await self.pass_role(event.home.guild, members, approved=event.approved)

    async def pass_role(self, guild: int, members: list[int], *, approved: bool) -> Crowning:
        if members and not approved:
            settings = await self.store.servers.of(guild)
            return "none" if settings.champion_role is None else "unapproved"
        return await self.champions.crown(guild, members)

    async def has_left(self, guild: int, member: int) -> bool:
        return not member or not await self.champions.roles.is_member(guild, member)

    async def _member(self, event: Event, person: Person) -> Member:
        wishes = await self.store.preferences.of(person.member)
        known = await self.store.results.has_played(
            event.home.guild, event.plan.game, person.member
        )
        return Member(
            *person, wishes.pings, wishes.auto_play, newcomer=not known, speed=wishes.speed
        )
