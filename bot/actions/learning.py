"""Taking a game's lessons, and having the place kept."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.actions.caller import Caller
from bot.store import Store
from engine import course
from engine.course import Bookmark, Standing
from engine.games import GAMES


@dataclass
class Learning:
    store: Store
    _moving: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def turn_to(self, caller: Caller, game: str, lesson: str = "") -> Standing:
        """The lesson of this name, or with none where the caller left off."""
        return await self._change(caller, game, lambda at: course.turn_to(at, lesson))

    async def tap(
        self, caller: Caller, game: str, lesson: str, step: int | None, action: str
    ) -> Standing:
        return await self._change(caller, game, lambda at: course.tap(at, lesson, step, action))

    async def _change(
        self, caller: Caller, game: str, change: Callable[[Standing], Standing]
    ) -> Standing:
        async with self._moving.setdefault(caller.id, asyncio.Lock()):
            kept = (await self.store.bookmarks.of(caller.id)).get(game, Bookmark())
            at = await asyncio.to_thread(lambda: change(course.opened_at(GAMES[game], kept)))
            if at.bookmark != kept:
                await self.store.bookmarks.keep(caller.id, game, at.bookmark)
        return at
