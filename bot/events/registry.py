"""All the open events of this process."""

from collections.abc import Callable, Sequence

from bot.base.clock import Clock
from bot.base.tasks import Tasks
from bot.events.experts import ExpertsTable
from bot.events.live import Decision, LiveEvent, Publisher, Runner, Services
from bot.store import Store
from bot.store.database import Statement
from engine.errors import Refused
from engine.event import results
from engine.event.log import Closed, Entry, ThreadLost, after
from engine.event.state import Event, Person
from engine.table.kinds import Duplicate
from engine.table.state import Table

MOST_OPEN = 10
"""In one server."""


class Events:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        pace: float,
        publisher: Publisher,
        runner: Runner,
        experts: ExpertsTable,
    ) -> None:
        self._experts = experts
        self._database = store.database
        self._services = Services(
            store.events, clock, Tasks(), pace, publisher, runner, self._changed, self._remove
        )
        self._live: dict[str, LiveEvent] = {}
        self.followers: list[Callable[[Event], None]] = []
        """Each is told of a new event and of every change, once that is stored."""
        store.names.followers.append(self._rename)

    def recover(self, event: Event) -> None:
        """Take on a stored event. It stands still until `resume`."""
        self._live[event.id] = LiveEvent(event, self._services, recovered=True)

    def resume(self) -> None:
        for live in self._live.values():
            live.allow_time()
            live.timer.wake()
            self._changed(live.event)

    async def create(
        self, opening: Event, entries: Sequence[Entry] = (), beside: Sequence[Statement] = ()
    ) -> Event:
        """Open an event that the caller will show, as the answer to a command or a press."""
        if opening.id in self._live:
            raise Refused("event-still-on")
        if len(self.in_guild(opening.home.guild)) >= MOST_OPEN:
            raise Refused("too-many-events", most=MOST_OPEN)
        return await self._open(opening, entries, beside)

    async def succeed(
        self, opening: Event, entries: Sequence[Entry], beside: Sequence[Statement]
    ) -> None:
        """Open and show a series' next event, which has the last one's place in the limit."""
        self._services.publisher.changed(await self._open(opening, entries, beside))

    async def _open(
        self, opening: Event, entries: Sequence[Entry], beside: Sequence[Statement]
    ) -> Event:
        event = after(opening, entries)
        # Counted before the first await, so that several at once cannot pass the limit.
        live = self._live[event.id] = LiveEvent(event, self._services)
        try:
            await self._services.store.create(opening, entries, beside)
        except BaseException:
            self._remove(event)
            raise
        live.timer.wake()
        self._tell_followers(event)
        return event

    def in_guild(self, guild: int) -> list[Event]:
        events = (live.event for live in self._live.values())
        return [event for event in events if event.home.guild == guild and not event.closing]

    async def find(self, guild: int, event_id: str) -> Event | None:
        """One of a server's events, open or closed."""
        if (live := self._live.get(event_id)) is not None:
            return live.event if live.event.home.guild == guild else None
        return await self._services.store.load(guild, event_id)

    async def change(self, event: Event, decide: Decision, *people: Person) -> Event:
        if (live := self._live.get(event.id)) is None:
            raise Refused("event-over")
        return await live.change(decide, *people)

    async def table_ended(self, table: Table, receipt: Statement) -> None:
        if table.event is None or (live := self._live.get(table.event.owner)) is None:
            await self._database.commit(receipt)
            return
        now, experts = self._services.clock.now, await self._experts.results(table)
        await live.change(lambda e: results.table_ended(e, table, now(), experts), beside=[receipt])

    async def require_unsealed(self, table: Table) -> None:
        """Refuse a look at a table's cards while another table may still play them."""
        if not isinstance(kind := table.kind, Duplicate):
            return
        event = await self.find(table.guild, kind.owner)
        over = event is not None and (event.closing or event.rounds[kind.round - 1].over)
        if not over or self._services.runner.is_in_play(table):
            raise Refused("round-not-over")

    async def close_if_replaced(self, table: Table) -> None:
        """Close a table that failed, and came back after its event had gone on without it."""
        if table.event is None or table.ending is not None:
            return
        event = await self.find(table.guild, table.event.owner)
        if event is None or table.id in (*event.plays_on, *(each.table for each in event.chores)):
            return
        if results.undecided_at(event, table.id) is None:
            await self._services.runner.close_table(event, table.id, even_underway=True)

    async def lose(self, place: int) -> None:
        """Close the events of a channel or a server that has gone. A table gets a new thread."""
        for live in list(self._live.values()):
            if place in (live.event.home.guild, live.event.home.channel, live.event.home.parent):
                await live.change(lambda event: [] if event.closing else [Closed("gone")])
            elif place in live.event.threads:
                await live.change(
                    lambda e: [ThreadLost(n) for n, f in enumerate(e.fixtures) if f.thread == place]
                )

    async def forget(self, member: int) -> int:
        """Also in those that are closed or cannot be read. Returns how many still name them."""
        for live in list(self._live.values()):
            await live.forget(member)
        return await self._services.store.erase(member, self._live)

    async def close(self) -> None:
        await self._services.tasks.cancel_all()

    async def _rename(self, guild: int, member: int, name: str) -> None:
        for live in [each for each in self._live.values() if each.event.home.guild == guild]:
            await live.rename(Person(member, name))

    def _changed(self, event: Event) -> None:
        self._services.publisher.changed(event)
        self._tell_followers(event)

    def _tell_followers(self, event: Event) -> None:
        for follower in self.followers:
            follower(event)

    def _remove(self, event: Event) -> None:
        if (live := self._live.pop(event.id, None)) is not None:
            live.timer.stop()
