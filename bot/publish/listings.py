"""Keeps each server's own scheduled events level with its open events.

A scheduled event's description ends with its event's id. Nothing else ties the two together, so
no kill can list one twice.
"""

import logging
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.base.logs import about
from bot.discord_io.calendar import Calendar, Entry, Scheduled
from bot.discord_io.failures import cause_of, is_passing
from bot.events.registry import Events
from bot.publish.services import Services
from bot.publish.updater import Updater
from bot.ui.events.scene import kind_of
from bot.ui.kit.names import menu_text
from bot.values.places import address_of
from engine.errors import Refused
from engine.event.log import Listed, Noted
from engine.event.state import Event, Listing, Note

log = logging.getLogger(__name__)


class _Wanted(NamedTuple):
    entry: Entry
    begun: bool


class _ServerListings(Updater):
    def __init__(self, guild: int, events: Events, calendar: Calendar, services: Services) -> None:
        super().__init__(services, about(guild), lambda: None)
        self._guild, self._events, self._calendar = guild, events, calendar
        self.level_with: dict[str, _Wanted] | None = None
        """What was wanted when it was last made so; None if that is in doubt."""

    async def _catch_up(self) -> None:
        events = {event.id: event for event in self._events.in_guild(self._guild)}
        wanted = {key: each for key, event in events.items() if (each := self._wanted(event))}
        if wanted == self.level_with or not self._calendar.is_allowed(self._guild):
            return
        self.level_with = wanted
        try:
            await self._level(events, wanted)
        except BaseException:
            self.level_with = None
            raise

    async def _work_around(self, error: BaseException) -> bool:
        return False

    def _wanted(self, event: Event) -> _Wanted | None:
        home, plan = event.home, event.plan
        if plan.starts is None or event.listing == "removed":
            return None
        if not self._calendar.is_public(home.guild, home.channel):
            return None
        words = self._services.readers.public(home.language).words
        name = menu_text(plan.name) if plan.name else kind_of(words, plan)
        told = f"{words('listing-about')}\n{event.id}"
        place = address_of(home.guild, home.channel)
        return _Wanted(Entry(name, told, place, round(plan.starts)), event.begun)

    async def _level(self, events: dict[str, Event], wanted: dict[str, _Wanted]) -> None:
        listed: dict[str, Scheduled] = {}
        for each in await self._calendar.entries(self._guild):
            key = each.entry.description.rpartition("\n")[2]
            # One that is under way takes no new start.
            moved = (
                key in wanted and each.under_way and each.entry.starts != wanted[key].entry.starts
            )
            if key in wanted and key not in listed and not moved:
                listed[key] = each
                continue
            if key in events and key not in listed:
                events[key] = await self._note(events[key], "none")
            with suppress(discord.NotFound):
                await self._calendar.remove(self._guild, each.id)
        for key, want in wanted.items():
            try:
                await self._level_one(events[key], want, listed.get(key))
            except discord.HTTPException as error:
                # Such as for a server that has its hundred. The event does without.
                if is_passing(error):
                    raise
                log.warning("An event was not listed: %s", cause_of(error), extra=self._subject)

    async def _level_one(self, event: Event, want: _Wanted, listed: Scheduled | None) -> None:
        coming = not want.begun and want.entry.starts > self._services.clock.now()
        if listed is None and not coming:
            return
        if listed is None and event.listing == "listed":
            await self._note(event, "removed")
            return
        if listed is None:
            await self._calendar.add(self._guild, want.entry)
        elif coming and listed.entry != want.entry:
            await self._calendar.change(self._guild, listed.id, want.entry)
        elif want.begun and not listed.under_way:
            await self._calendar.begin(self._guild, listed.id)
        await self._note(event, "listed")

    async def _note(self, event: Event, listing: Listing) -> Event:
        told = [Noted(Note("unlisted"))] if listing == "removed" else []
        with suppress(Refused):
            return await self._events.change(
                event,
                lambda e: [] if e.listing in (listing, "removed") else [Listed(listing), *told],
            )
        return event


class Listings:
    def __init__(self, services: Services, events: Events, calendar: Calendar) -> None:
        self._services, self._events, self._calendar = services, events, calendar
        self._servers: dict[int, _ServerListings] = {}
        events.followers.append(self._changed)

    def look(self, guild: int, *, doubting: bool = False) -> None:
        """Level a server's list. With `doubting`, even if none of its events has changed."""
        if guild not in self._servers:
            timed = any(event.plan.starts for event in self._events.in_guild(guild))
            if not (timed and self._calendar.is_allowed(guild)):
                return
            self._add(guild)
        if doubting:
            self._servers[guild].level_with = None
        self._servers[guild].wake()

    def _changed(self, event: Event) -> None:
        guild = event.home.guild
        if event.listing == "listed" and guild not in self._servers:
            self._add(guild)
        self.look(guild)

    def _add(self, guild: int) -> None:
        self._servers[guild] = _ServerListings(guild, self._events, self._calendar, self._services)
