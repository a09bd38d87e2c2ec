"""How far each member has got in each game's lessons."""

from contextlib import suppress

from pydantic import ValidationError

from bot.store.database import Database
from engine.course import Bookmark


class Bookmarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, member: int) -> dict[str, Bookmark]:
        """A member's bookmarks by game. An unreadable one is left out, and so starts over."""
        found = {}
        select = "SELECT game, bookmark FROM bookmarks WHERE member_id = ?"
        for game, stored in await self._database.fetch(select, member):
            with suppress(ValidationError):
                found[game] = Bookmark.model_validate_json(stored)
        return found

    async def keep(self, member: int, game: str, bookmark: Bookmark) -> None:
        upsert = (
            "INSERT INTO bookmarks (member_id, game, bookmark) VALUES (?, ?, ?)"
            " ON CONFLICT (member_id, game) DO UPDATE SET bookmark = excluded.bookmark"
        )
        await self._database.commit((upsert, (member, game, bookmark.model_dump_json())))

    async def erase(self, member: int) -> None:
        await self._database.commit(("DELETE FROM bookmarks WHERE member_id = ?", (member,)))
