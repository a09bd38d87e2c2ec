"""All the open challenges of this process, and the one way to read any challenge for a change."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.base.clock import Clock
from bot.base.tasks import Tasks
from bot.challenges.live import LiveChallenge, Publisher, Services
from bot.store import Store
from bot.store.database import Statement
from bot.store.records import Posted
from bot.tables.registry import Tables
from bot.values.places import Access
from bot.values.shards import Shards
from engine.challenge.state import Challenge, Closing, require_room
from engine.errors import Refused
from engine.table.state import Table


class Challenges:
    """A daily deal needs no timer, since it has no message and its tables close with the day."""

    def __init__(self, store: Store, tables: Tables, clock: Clock, publisher: Publisher) -> None:
        self._services = Services(store, tables, clock, Tasks(), publisher)
        self._live: dict[int, dict[str, LiveChallenge]] = {}
        """By server, then by id."""
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, challenge_id: str) -> asyncio.Lock:
        return self._locks.setdefault(challenge_id, asyncio.Lock())

    async def recover(self, shards: Shards) -> None:
        """Take on the stored challenges. Call it once the tables have been recovered."""
        for challenge, posted in await self._services.store.challenges.load_live(shards):
            self._services.publisher.recover(challenge, posted)
            self._enter(challenge).owed = True
        await self._services.tables.follow("challenge", self._table_ended)

    def resume(self) -> None:
        for guild in list(self._live):
            for live in self._in_guild(guild):
                live.timer.wake()

    async def open(self, challenge: Challenge, access: Access) -> None:
        """Store a new challenge, and have it shown. Call it under its lock. Raises Refused."""
        publisher, posted = self._services.publisher, Posted(access=access)
        others = (live.challenge for live in self._in_guild(challenge.guild))
        require_room(challenge, [other for other in others if other.closing is None])
        # Entered before the first await, so that the next of several at once counts this one.
        live = self._enter(challenge)
        try:
            await self._services.store.challenges.create(challenge, posted)
        except BaseException:
            live.settled = True
            live.timer.stop()
            raise
        publisher.recover(challenge, posted)
        live.timer.wake()

    async def read(self, guild: int, challenge_id: str) -> Challenge | None:
        """A challenge as it is now. Call it under its lock, unless nothing is to change."""
        if (live := self._find(guild, challenge_id)) is not None:
            return await live.refresh()
        challenge = await self._services.store.challenges.load(guild, challenge_id)
        if challenge and challenge.day is not None:
            over = self._services.clock.now() >= challenge.closes_at
            return replace(challenge, closing="played") if over else challenge
        return challenge

    @asynccontextmanager
    async def holding(self, guild: int, challenge_id: str) -> AsyncIterator[Challenge]:
        """A challenge that nobody else enters or closes meanwhile. Raises Refused."""
        async with self.lock(challenge_id):
            if (challenge := await self.read(guild, challenge_id)) is None:
                raise Refused("unknown-button")
            yield challenge

    async def end(self, challenge: Challenge, closing: Closing) -> Challenge:
        """Close a challenge before its time. Call it under its lock."""
        live = self._find(challenge.guild, challenge.id)
        return await live.refresh(closing) if live else challenge

    def wake(self, guild: int, challenge_id: str) -> None:
        """Have a challenge read and shown anew, since one of its rows has changed."""
        if (live := self._find(guild, challenge_id)) is not None:
            live.timer.wake()

    async def forget(self, member: int) -> None:
        await self._services.store.challenges.erase(member, self._services.clock.now())
        for guild in list(self._live):
            for live in self._in_guild(guild):
                if live.challenge.entrant(member) or live.challenge.maker == member:
                    async with self.lock(live.challenge.id):
                        await live.refresh()

    async def lose(self, place: int) -> None:
        """Call off the challenges of a channel or a server that is gone."""
        for guild in list(self._live):
            for live in self._in_guild(guild):
                if place in (live.challenge.guild, live.challenge.channel):
                    async with self.lock(live.challenge.id):
                        await live.refresh("gone")

    async def close(self) -> None:
        await self._services.tasks.cancel_all()

    async def _table_ended(self, table: Table, receipt: Statement) -> None:
        self.wake(table.guild, table.kind.part_of or "")
        await self._services.store.database.commit(receipt)

    def _enter(self, challenge: Challenge) -> LiveChallenge:
        live = LiveChallenge(challenge, self.lock(challenge.id), self._services)
        self._live.setdefault(challenge.guild, {})[challenge.id] = live
        return live

    def _find(self, guild: int, challenge_id: str) -> LiveChallenge | None:
        live = self._live.get(guild, {}).get(challenge_id)
        return None if live is None or live.settled else live

    def _in_guild(self, guild: int) -> list[LiveChallenge]:
        """A server's live challenges. Those that have been settled are dropped here."""
        kept = {key: live for key, live in self._live.pop(guild, {}).items() if not live.settled}
        if kept:
            self._live[guild] = kept
        return list(kept.values())
