"""A server's own scheduled events, as far as they are the bot's."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord
from discord.http import Route

from bot.discord_io.pacer import Pacer
from bot.discord_io.requests import STALLED_SECONDS

_EXTERNAL, _MEMBERS_ONLY, _SCHEDULED, _ACTIVE = 3, 2, 1, 2
# Discord wants an end, which no event knows beforehand.
_LENGTH_SECONDS = 3 * 3600


class Entry(NamedTuple):
    name: str
    description: str
    location: str
    starts: int


class Scheduled(NamedTuple):
    id: int
    entry: Entry
    under_way: bool


@dataclass
class Calendar:
    client: discord.Client
    pacer: Pacer

    def is_allowed(self, guild: int) -> bool:
        server = self.client.get_guild(guild)
        return bool(server and server.me and server.me.guild_permissions.create_events)

    def is_public(self, guild: int, channel: int) -> bool:
        """Whether every member can see a channel. One that is not known may be private."""
        server = self.client.get_guild(guild)
        place = server.get_channel_or_thread(channel) if server else None
        if isinstance(place, discord.Thread):
            place = None if place.is_private() else place.parent
        if server is None or place is None:
            return False
        hidden = (may.view_channel is False for may in place.overwrites.values())
        return place.permissions_for(server.default_role).view_channel and not any(hidden)

    async def entries(self, guild: int) -> list[Scheduled]:
        bot = str(self.client.user.id if self.client.user else 0)
        listed = await self._request("GET", guild)
        coming = (each for each in listed if each["status"] in (_SCHEDULED, _ACTIVE))
        return [_read(each) for each in coming if each.get("creator_id") == bot]

    async def add(self, guild: int, entry: Entry) -> None:
        await self._request("POST", guild, json=_written(entry))

    async def change(self, guild: int, scheduled: int, entry: Entry) -> None:
        await self._request("PATCH", guild, scheduled, json=_written(entry))

    async def begin(self, guild: int, scheduled: int) -> None:
        await self._request("PATCH", guild, scheduled, json={"status": _ACTIVE})

    async def remove(self, guild: int, scheduled: int) -> None:
        await self._request("DELETE", guild, scheduled)

    async def _request(self, method: str, guild: int, scheduled: int = 0, **body: Any) -> Any:
        """Inner API: the public way edits only an event that it has fetched or cached."""
        path = "/guilds/{guild_id}/scheduled-events" + ("/{scheduled}" if scheduled else "")
        route = Route(method, path, guild_id=guild, scheduled=scheduled)
        async with self.pacer.slot(guild, urgent=False), asyncio.timeout(STALLED_SECONDS):
            return await self.client.http.request(route, **body)


def _written(entry: Entry) -> dict[str, object]:
    starts, ends = (datetime.fromtimestamp(entry.starts + s, UTC) for s in (0, _LENGTH_SECONDS))
    return {
        "name": entry.name,
        "description": entry.description,
        "entity_type": _EXTERNAL,
        "entity_metadata": {"location": entry.location},
        "privacy_level": _MEMBERS_ONLY,
        "scheduled_start_time": starts.isoformat(),
        "scheduled_end_time": ends.isoformat(),
    }


def _read(told: dict[str, Any]) -> Scheduled:
    starts = round(datetime.fromisoformat(told["scheduled_start_time"]).timestamp())
    location = (told.get("entity_metadata") or {}).get("location", "")
    entry = Entry(told["name"], told.get("description") or "", location, starts)
    return Scheduled(int(told["id"]), entry, told["status"] == _ACTIVE)
