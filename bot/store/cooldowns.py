"""Limits on how often a thing may happen, such as a call for players. They outlive a restart."""

import asyncio
from hashlib import sha256

from bot.store.database import Database

_FORGET_ENDED = "DELETE FROM cooldowns WHERE until_at <= ?"


class Cooldowns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._until: dict[str, float] | None = None
        self._loading = asyncio.Lock()

    async def start(self, subject: tuple[object, ...], now: float, seconds: float) -> float | None:
        """Start a subject's cooldown. If one is running, return its end instead."""
        running, key = await self._running(), _key_of(subject)
        # No await between the check and the entry, so that of several at once one gets through.
        if running.get(key, 0) > now:
            return running[key]
        for ended in [each for each, until in running.items() if until <= now]:
            del running[ended]
        running[key] = now + seconds
        try:
            await self._database.commit(
                (_FORGET_ENDED, (float(now),)),
                ("INSERT INTO cooldowns (subject, until_at) VALUES (?, ?)", (key, running[key])),
            )
        except BaseException:
            running.pop(key, None)
            raise
        return None

    async def cancel(self, subject: tuple[object, ...]) -> None:
        """End a cooldown early, because what it limits did not happen after all."""
        key = _key_of(subject)
        await self._database.commit(("DELETE FROM cooldowns WHERE subject = ?", (key,)))
        (await self._running()).pop(key, None)

    async def forget_ended(self, now: float) -> None:
        await self._database.commit((_FORGET_ENDED, (float(now),)))

    async def _running(self) -> dict[str, float]:
        async with self._loading:
            if self._until is None:
                self._until = dict(
                    await self._database.fetch("SELECT subject, until_at FROM cooldowns")
                )
        return self._until


def _key_of(subject: tuple[object, ...]) -> str:
    """A digest, so that no row names a member."""
    return sha256(repr(subject).encode()).hexdigest()[:32]
