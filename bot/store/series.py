"""Series of events, their logs and their people."""

import logging
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.base.logs import about
from bot.store.database import Database, Statement
from bot.store.events import json_of
from bot.store.records import Posted
from bot.values.shards import Shards
from engine.event.series.log import ENTRIES, Entry, after
from engine.event.series.state import Series
from engine.event.state import Person

log = logging.getLogger(__name__)

_OPENING = {"id", "home", "current", "plan", "edition", "organiser", "approved"}
_THEIRS = "FROM series_people p JOIN series ON id = series_id WHERE member_id = ? ORDER BY id"
_ERASE = "UPDATE series_people SET member_id = 0, name = '' WHERE member_id = ? AND series_id = ?"


class SeriesStore:
    """Reads series, and gives the statements that write them, to be committed with an event."""

    def __init__(self, database: Database, shards: Shards) -> None:
        self._database, self._shards = database, shards

    def creation(self, series: Series) -> list[Statement]:
        empty = replace(series, people=())
        opening = json_of(Series).dump_json(empty, include=_OPENING).decode()
        insert = (
            "INSERT INTO series (id, guild_id, live, opening, posted) VALUES (?, ?, 1, ?, '{}')"
        )
        return [(insert, (series.id, series.home.guild, opening)), *self.change(empty, series, [])]

    def change(self, old: Series, new: Series, entries: Sequence[Entry]) -> Iterator[Statement]:
        for number, person in enumerate(new.people):
            if old.people[number : number + 1] != (person,):
                yield (
                    "INSERT INTO series_people (series_id, number, guild_id, member_id, name)"
                    " VALUES (?, ?, ?, ?, ?) ON CONFLICT (series_id, number)"
                    " DO UPDATE SET member_id = excluded.member_id, name = excluded.name",
                    (new.id, number, new.home.guild, *person),
                )
        for n, entry in enumerate(entries, old.length):
            yield (
                "INSERT INTO series_log (series_id, number, kind, entry) VALUES (?, ?, ?, ?)",
                (new.id, n, type(entry).__name__, json_of(type(entry)).dump_json(entry).decode()),
            )

    async def save_posted(self, series_id: str, posted: Posted) -> None:
        await self._database.commit(
            ("UPDATE series SET posted = ? WHERE id = ?", (posted.model_dump_json(), series_id))
        )

    async def retire(self, series_id: str) -> None:
        await self._database.commit(("UPDATE series SET live = 0 WHERE id = ?", (series_id,)))

    async def load(self, guild: int, series_id: str) -> Series | None:
        fetch, in_order = self._database.fetch, "WHERE series_id = ? ORDER BY number"
        rows = await fetch(
            "SELECT opening FROM series WHERE id = ? AND guild_id = ?", series_id, guild
        )
        if not rows:
            return None
        people = await fetch(f"SELECT member_id, name FROM series_people {in_order}", series_id)
        entries = await fetch(f"SELECT kind, entry FROM series_log {in_order}", series_id)
        try:
            opening = json_of(Series).validate_json(rows[0][0])
            logged = (json_of(ENTRIES[kind]).validate_json(entry) for kind, entry in entries)
            return after(replace(opening, people=tuple(Person(*p) for p in people)), logged)
        except (ValueError, LookupError) as error:
            text = "Series %s cannot be read (%s); it is kept, and tried again at the next start"
            log.error(text, series_id, type(error).__name__, extra=about(guild))
            return None

    async def load_live(self) -> list[tuple[Series, Posted]]:
        """This process's running series, each with where its message stands."""
        rows = await self._database.fetch("SELECT guild_id, id, posted FROM series WHERE live = 1")
        return [
            (series, Posted.model_validate_json(posted))
            for guild, series_id, posted in rows
            if self._shards.owns(guild) and (series := await self.load(guild, series_id))
        ]

    async def erase(self, member: int, running: Container[str]) -> int:
        """Erase a member, and return how many series still name them, as an event's store does."""
        rows = await self._database.fetch(f"SELECT id, p.guild_id, live {_THEIRS}", member)
        idle = [
            (_ERASE, (member, series_id))
            for series_id, guild, live in rows
            if not live or (self._shards.owns(guild) and series_id not in running)
        ]
        await self._database.commit(*idle)
        return len(rows) - len(idle)

    async def export(self, member: int) -> list[dict[str, Any]]:
        rows = await self._database.fetch(f"SELECT id, p.guild_id, number, name {_THEIRS}", member)
        exported = []
        for series_id, guild, person, name in rows:
            own: dict[str, Any] = {"server": str(guild), "series": series_id, "name": name}
            if series := await self.load(guild, series_id):
                own["points"] = [each.points.get(person) for each in series.results]
                own["champion"] = person in series.champions
                own["reminders"] = person not in series.muted
            exported.append(own)
        return exported
