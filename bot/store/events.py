"""Events, their logs and their people."""

import asyncio
import logging
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.base.logs import about
from bot.store.database import Database, Statement
from bot.store.records import Posted
from bot.store.standings import ON_LADDER
from bot.values.shards import Shards
from engine.event.formats import FORMATS, format_of
from engine.event.log import ENTRIES, Entry, Ticked, after
from engine.event.state import Event, Person
from engine.standings import Ladder

log = logging.getLogger(__name__)

_OPENING = {"id", "home", "plan", "created", "approved", "edition"}
_ERASE = "UPDATE event_people SET member_id = 0, name = '' WHERE member_id = ? AND event_id = ?"


@cache
def json_of(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


class EventStore:
    """Reads and writes events."""

    def __init__(self, database: Database, shards: Shards) -> None:
        self._database, self._shards = database, shards

    async def create(
        self, event: Event, entries: Sequence[Entry] = (), beside: Sequence[Statement] = ()
    ) -> None:
        opening = json_of(Event).dump_json(event, include=_OPENING).decode()
        await self._database.commit(
            (
                "INSERT INTO events (id, guild_id, game, live, opening) VALUES (?, ?, ?, 1, ?)",
                (event.id, event.home.guild, event.plan.game, opening),
            ),
            self.served(event.id, event.created),
            *_people(replace(event, people=()), event),
            *_logged(event, entries),
            *beside,
        )

    async def save(
        self, before: Event, event: Event, entries: Sequence[Entry], beside: Sequence[Statement]
    ) -> None:
        won = (
            ("UPDATE event_people SET won = 1 WHERE event_id = ? AND number = ?", (event.id, n))
            for n in (() if before.closing else event.champions)
        )
        await self._database.commit(
            *_people(before, event), *_logged(before, entries), *won, *beside
        )

    async def save_posted(self, event_id: str, posted: Posted) -> None:
        await self._database.commit(
            ("UPDATE events SET posted = ? WHERE id = ?", (posted.model_dump_json(), event_id))
        )

    async def posted(self, event_id: str) -> Posted:
        [(posted,)] = await self._database.fetch("SELECT posted FROM events WHERE id = ?", event_id)
        return Posted.model_validate_json(posted)

    def served(self, event_id: str, now: float) -> Statement:
        """The statement that notes an event as served until now."""
        return "UPDATE events SET served_at = ? WHERE id = ?", (int(now), event_id)

    async def served_at(self, event_id: str) -> int | None:
        rows = await self._database.fetch("SELECT served_at FROM events WHERE id = ?", event_id)
        return next((row[0] for row in rows), None)

    async def retire(self, event_id: str) -> None:
        await self._database.commit(("UPDATE events SET live = 0 WHERE id = ?", (event_id,)))

    async def load(self, guild: int, event_id: str) -> Event | None:
        fetch = self._database.fetch
        rows = await fetch(
            "SELECT opening FROM events WHERE id = ? AND guild_id = ?", event_id, guild
        )
        if not rows:
            return None
        in_order = "WHERE event_id = ? ORDER BY number"
        people = await fetch(
            f"SELECT member_id, name, digest FROM event_people {in_order}", event_id
        )
        entries = await fetch(f"SELECT kind, entry FROM event_log {in_order}", event_id)
        try:
            return await asyncio.to_thread(_replayed, rows[0][0], people, entries)
        except Exception as error:
            kind = type(error).__name__
            text = "Event %s cannot be read (%s); it is kept, and tried again at the next start"
            log.error(text, event_id, kind, extra=about(guild))
            return None

    async def load_live(self, shards: Shards) -> list[tuple[Event, Posted]]:
        """These shards' open events, each with where its message stands."""
        rows = await self._database.fetch("SELECT guild_id, id, posted FROM events WHERE live = 1")
        return [
            (event, Posted.model_validate_json(posted))
            for guild, event_id, posted in rows
            if shards.owns(guild) and (event := await self.load(guild, event_id))
        ]

    async def wins(self, guild: int, game: str, member: int) -> int:
        [(wins,)] = await self._database.fetch(
            "SELECT COUNT(*) FROM event_people p JOIN events ON id = event_id"
            " WHERE member_id = ? AND p.guild_id = ? AND won = 1 AND game = ?",
            member,
            guild,
            game,
        )
        return int(wins)

    async def ratings(self, guild: int, game: str, period: str) -> dict[int, int]:
        """A server's ratings by member, for seeding."""
        rows = await self._database.fetch(
            f"SELECT member_id, rating FROM standings WHERE {ON_LADDER} AND rated_matches > 0",
            *Ladder(guild, game, period),
        )
        return {row[0]: row[1] for row in rows}

    async def erase(self, member: int, running: Container[str]) -> int:
        """Erase a member from events, and return how many still name them.

        Those are the ones `running` here, and another process's.
        """
        rows = await self._database.fetch(
            "SELECT id, p.guild_id, live FROM event_people p JOIN events ON id = event_id"
            " WHERE member_id = ?",
            member,
        )
        idle = [
            (_ERASE, (member, event_id))
            for event_id, guild, live in rows
            if not live or (self._shards.owns(guild) and event_id not in running)
        ]
        await self._database.commit(*idle)
        return len(rows) - len(idle)

    async def export(self, member: int) -> list[dict[str, Any]]:
        rows = await self._database.fetch(
            "SELECT p.guild_id, id, number, game, name, won FROM event_people p"
            " JOIN events ON id = event_id WHERE member_id = ? ORDER BY id",
            member,
        )
        exported = []
        for guild, event_id, person, game, name, won in rows:
            own = {"server": str(guild), "event": event_id, "game": game, "name": name}
            exported.append(own | {"won": bool(won)} | await self._part_in(guild, event_id, person))
        return exported

    async def _part_in(self, guild: int, event_id: str, person: int) -> dict[str, Any]:
        """What an event's log holds of one person."""
        if (event := await self.load(guild, event_id)) is None:
            return {}
        # The state forgets a time once it has passed.
        rows = await self._database.fetch(
            "SELECT entry FROM event_log WHERE event_id = ? AND kind = ? ORDER BY number",
            event_id,
            Ticked.__name__,
        )
        ticks = (json_of(Ticked).validate_json(entry) for (entry,) in rows)
        able = {tick.time: tick.able for tick in ticks if tick.person == person}
        team = event.team_of(person) if event.closing else None
        return {
            "place": None if team is None else format_of(event).places().get(team),
            "dropped": person in event.barred,
            "pings": person not in event.hushed,
            "times": sorted(time for time in able if able[time]),
        }


def _logged(before: Event, entries: Sequence[Entry]) -> Iterator[Statement]:
    for n, entry in enumerate(entries, before.length):
        yield (
            "INSERT INTO event_log (event_id, number, kind, entry) VALUES (?, ?, ?, ?)",
            (before.id, n, type(entry).__name__, json_of(type(entry)).dump_json(entry).decode()),
        )


def _people(before: Event, event: Event) -> Iterator[Statement]:
    for number, person in enumerate(event.people):
        digest, stored = event.digests.get(number, ""), before.digests.get(number, "")
        if before.people[number : number + 1] != (person,) or digest != stored:
            yield (
                "INSERT INTO event_people"
                " (event_id, number, guild_id, member_id, name, digest, won)"
                " VALUES (?, ?, ?, ?, ?, ?, 0) ON CONFLICT (event_id, number) DO UPDATE SET"
                " member_id = excluded.member_id, name = excluded.name, digest = excluded.digest",
                (event.id, number, event.home.guild, *person, digest),
            )


def _replayed(opening: str, people: Sequence[Any], entries: Sequence[Any]) -> Event:
    listed = tuple(Person(member, name) for member, name, _ in people)
    event = replace(json_of(Event).validate_json(opening), people=listed)
    if event.plan.format not in FORMATS:
        raise LookupError(event.plan.format)
    event = after(event, (json_of(ENTRIES[kind]).validate_json(entry) for kind, entry in entries))
    return replace(event, digests={n: digest for n, (*_, digest) in enumerate(people) if digest})
