"""One open challenge, and the timer that reminds its entrants and closes it."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.tasks import Tasks
from bot.base.timer import Timer
from bot.store import Store
from bot.store.database import StoreError
from bot.store.records import Posted
from bot.tables.live import RETRY_SECONDS
from bot.tables.registry import Tables
from engine.challenge import scoring
from engine.challenge.state import Challenge, Closing, Entrant
from engine.errors import Refused
from engine.table import endings
from engine.table.state import Table

log = logging.getLogger(__name__)

_NOTE_EVERY_SECONDS = 15 * 60
"""How often it notes that people can play. Downtime is counted from the last note."""
_WHILE_DOWN_SECONDS = 60
_REMIND_BEFORE_SECONDS = 6 * 60 * 60
_AT_PLAY_SECONDS = 60 * 60
"""For so long after beginning a deal, somebody needs no reminder."""
_REMINDED_AT_ONCE = 50


class Publisher(Protocol):
    def recover(self, challenge: Challenge, posted: Posted) -> None: ...

    def changed(self, challenge: Challenge) -> None: ...

    async def remind(self, challenge: Challenge, members: Sequence[int]) -> bool:
        """Ping them, where that can be done. False if it is worth another try."""


@dataclass(frozen=True)
class Services:
    store: Store
    tables: Tables
    clock: Clock
    tasks: Tasks
    publisher: Publisher


class LiveChallenge:
    def __init__(self, challenge: Challenge, lock: asyncio.Lock, services: Services) -> None:
        self.challenge = challenge
        """As it was last read. The database has the truth, since tables write their results."""
        self._lock, self._services = lock, services
        self.timer = Timer(self._attend, services.clock, services.tasks, "A challenge")
        self.owed = False
        """Whether nobody could play since `seen_at`, so that the time is to be given back."""
        self.settled = False

    async def refresh(self, closing: Closing | None = None) -> Challenge:
        """Read it anew, and close it if that is due, or asked for. Call it under the lock."""
        store = self._services.store.challenges
        challenge = await self._read()
        if challenge.closing is None:
            challenge = await self._keep_time(challenge)
            late = not self.owed and self._services.clock.now() >= challenge.closes_at
            if closing := closing or ("played" if late or challenge.is_played_out else None):
                await store.close(challenge.id, closing)
                challenge = replace(challenge, closing=closing)
        if challenge.closing is not None and not self.settled:
            challenge = await self._settle(challenge)
        self.challenge = challenge
        self._services.publisher.changed(challenge)
        return challenge

    async def _read(self) -> Challenge:
        found = await self._services.store.challenges.load(self.challenge.guild, self.challenge.id)
        return found or replace(self.challenge, closing="gone")

    async def _keep_time(self, challenge: Challenge) -> Challenge:
        now = int(self._services.clock.now())
        if self._services.tables.is_down(challenge.guild):
            self.owed = True
            return challenge
        unseen = max(now - challenge.seen_at, 0)
        # A note that is long overdue means that the machine slept.
        if self.owed or unseen > 2 * _NOTE_EVERY_SECONDS:
            challenge = replace(challenge, closes_at=challenge.closes_at + unseen)
        elif unseen < _NOTE_EVERY_SECONDS:
            return challenge
        challenge = replace(challenge, seen_at=now)
        await self._services.store.challenges.save_times(challenge)
        self.owed = False
        return challenge

    async def _settle(self, challenge: Challenge) -> Challenge:
        """All that follows from closing. After a kill it is done again, to the same end."""
        tables = self._services.tables
        for table in tables.in_guild(challenge.guild):
            if table.kind.part_of == challenge.id:
                with suppress(Refused):
                    await tables.change(table, _closed)
        await self._services.store.challenges.unlink_erased(self._services.clock.now())
        challenge = await self._read()
        if challenge.closing == "played" and scoring.is_contested(rows := challenge.standings()):
            await self._services.store.challenges.count(challenge.id, scoring.winner(rows))
        # It is woken again as each entrant's last deal is graded.
        if challenge.is_final:
            self.settled = True
            self.timer.stop()
        return challenge

    async def _attend(self) -> float | None:
        """The timer's work. Returns when to look again."""
        clock = self._services.clock
        try:
            async with self._lock:
                challenge = await self.refresh()
            if challenge.closing is not None:
                return None
            if self.owed:
                return clock.now() + _WHILE_DOWN_SECONDS
            await self._remind(challenge)
        except StoreError as error:
            log.warning("A challenge must wait: %s", error, extra=about(self.challenge.guild))
            return clock.now() + RETRY_SECONDS
        return min(challenge.closes_at, challenge.seen_at + _NOTE_EVERY_SECONDS)

    async def _remind(self, challenge: Challenge) -> None:
        store, now = self._services.store, self._services.clock.now()
        if now < challenge.closes_at - _REMIND_BEFORE_SECONDS:
            return
        due = [each for each in challenge.entrants if _is_behind(challenge, each, now)]
        for first in range(0, len(due), _REMINDED_AT_ONCE):
            some = due[first : first + _REMINDED_AT_ONCE]
            members = [e.member for e in some if (await store.preferences.of(e.member)).pings]
            if not members or await self._services.publisher.remind(challenge, members):
                await store.challenges.note_reminded(challenge.id, some)


def _is_behind(challenge: Challenge, entrant: Entrant, now: float) -> bool:
    if entrant.reminded or not (entrant.member and entrant.goes) or challenge.has_finished(entrant):
        return False
    return now >= entrant.goes[-1].began_at + _AT_PLAY_SECONDS


def _closed(table: Table, _: float) -> Table:
    table.require_open()
    return endings.close(table, "expired")
