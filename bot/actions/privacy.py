"""Exporting and erasing all that is stored about a member."""

import asyncio
import json
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.actions.caller import Caller
from bot.actions.champions import Champions
from bot.base.clock import Clock
from bot.challenges.registry import Challenges
from bot.events.registry import Events
from bot.events.series import AllSeries
from bot.store import Store
from bot.tables.registry import Tables
from engine.table import erasure

_FILE = "fourhand.json"
_MOST_UNZIPPED = 8 << 20
"""Discord takes 10 MiB, which the grades of a few hundred matches fill."""


@dataclass
class OwnData:
    store: Store
    tables: Tables
    clock: Clock
    events: Events
    champions: Champions
    challenges: Challenges
    series: AllSeries

    async def export(self, caller: Caller) -> bytes:
        data = {
            "member": str(caller.id),
            "preferences": (await self.store.preferences.of(caller.id)).model_dump(),
            "lessons": {
                game: bookmark.model_dump()
                for game, bookmark in (await self.store.bookmarks.of(caller.id)).items()
            },
            "servers": await self.store.privacy.export(caller.id),
            "challenges": await self.store.challenges.export(caller.id),
            "grades": await self.store.grades.export(caller.id, self.clock.now()),
            "drills": await self.store.drills.export(caller.id, self.clock.now()),
            "events": await self.store.events.export(caller.id),
            "series": await self.store.series.export(caller.id),
            **await self.store.club.export(caller.id),
        }
        written = await asyncio.to_thread(json.dumps, data, ensure_ascii=False, indent=1)
        return written.encode(errors="replace")

    async def export_file(self, caller: Caller) -> tuple[str, bytes]:
        """A file's name and its content."""
        content = await self.export(caller)
        if len(content) <= _MOST_UNZIPPED:
            return _FILE, content
        return f"{_FILE}.zip", await asyncio.to_thread(_zipped, content)

    def require_erasable(self, caller: Caller) -> None:
        for table in self.tables.of_member(caller.id):
            erasure.require_not_playing(table, caller.id)

    async def erase(self, caller: Caller) -> int:
        """Returns how many of another process's open tables and events still name the member."""
        self.require_erasable(caller)
        # First, or an event's next round could seat them while the rest is erased.
        still_open = await self.events.forget(caller.id)
        still_open += await self.series.forget(caller.id)
        for table in self.tables.of_member(caller.id):
            await self.tables.change(table, lambda t, _: erasure.forgetting(t, caller.id))
        await self.store.bookmarks.erase(caller.id)
        still_open += await self.store.privacy.erase(caller.id, self.clock.now())
        await self.store.grades.erase(caller.id)
        await self.challenges.forget(caller.id)
        self.store.preferences.forget(caller.id)
        await self.champions.take_back(caller.id)
        await self.store.club.erase(caller.id)
        if not still_open:
            await self.store.database.scrub(caller.id)
        return still_open


def _zipped(content: bytes) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(_FILE, content)
    return file.getvalue()
