"""Spacing gateway logins. Discord's limit is the application's, whichever process logs in."""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress
from uuid import uuid4

from bot.store.database import StoreError
from bot.store.logins import LoginLedger, Turn

log = logging.getLogger(__name__)

BETWEEN_LOGINS = 5.1
# The connection is open but unread meanwhile.
_LONGEST_NOTE_SECONDS = 1.0


class Logins:
    def __init__(self, at_once: int = 1, ledger: LoginLedger | None = None) -> None:
        """`ledger` is for a process that runs only some of the shards."""
        self._at_once, self._ledger = max(1, at_once), ledger
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._next: defaultdict[int, float] = defaultdict(float)
        self._tickets: dict[int, str] = {}

    async def wait(self, shard: int) -> None:
        bucket = shard % self._at_once
        async with self._locks[bucket]:
            while (wait := self._next[bucket] - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            if self._ledger is not None:
                try:
                    await self._wait_for_the_others(self._ledger, bucket)
                except StoreError as error:
                    log.warning("Logging in without asking the other processes: %s", error)
            self._next[bucket] = time.monotonic() + BETWEEN_LOGINS

    async def made(self, shard: int) -> None:
        """Count from now, since connecting takes longer at one time than at another."""
        bucket = shard % self._at_once
        self._next[bucket] = time.monotonic() + BETWEEN_LOGINS
        if self._ledger is not None and bucket in self._tickets:
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_LONGEST_NOTE_SECONDS):
                    await self._ledger.take(bucket, _new_turn(), after=self._tickets.pop(bucket))

    async def _wait_for_the_others(self, ledger: LoginLedger, bucket: int) -> None:
        while True:
            last = await ledger.latest(bucket)
            # Never longer than one turn, whatever another host's clock says.
            await asyncio.sleep(min(last.at + BETWEEN_LOGINS - time.time(), BETWEEN_LOGINS))
            if await ledger.take(bucket, mine := _new_turn(), after=last.ticket):
                self._tickets[bucket] = mine.ticket
                return


def _new_turn() -> Turn:
    return Turn(time.time(), uuid4().hex)
