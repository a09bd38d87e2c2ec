"""Passing a server's champion's role to the winners of an event or a season."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol
from weakref import WeakValueDictionary

from bot.events.live import TryLater
from bot.store import Store
from bot.values.places import RolePing
from engine.event.state import Crowning


class Roles(Protocol):
    """Giving and taking can raise TryLater."""

    def foresee(self, guild: int, role: int) -> Crowning: ...

    def foresee_ping(self, guild: int, role: int, *, may_mention_any: bool) -> RolePing: ...

    async def give(self, guild: int, member: int, role: int) -> Crowning: ...

    async def take(self, guild: int, member: int, role: int) -> bool:
        """Take a role away. False if the member may still have it."""

    async def is_member(self, guild: int, member: int) -> bool: ...


@dataclass
class Champions:
    store: Store
    roles: Roles
    _passing: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def crown(self, guild: int, members: Collection[int]) -> Crowning:
        """Pass the role to `members`. Safe to repeat; with nobody to take it, it stays put."""
        role, club = (await self.store.servers.of(guild)).champion_role, self.store.club
        if role is None or not (new := {(member, role) for member in members if member}):
            return "none"
        async with self._passing.setdefault(guild, asyncio.Lock()):
            # Listed first, so that a kill cannot leave a role that is never taken back.
            await club.add_champions(guild, new)
            for holder in new:
                if (crowning := await self.roles.give(guild, *holder)) != "given":
                    return crowning
            for holder in await club.champions(guild) - new:
                if await self.roles.take(guild, *holder):
                    await club.remove_champion(guild, *holder)
        return "given"

    async def take_back(self, member: int) -> None:
        """Take a member's roles back before an erasure, which leaves no way to find them."""
        for guild, role in await self.store.club.roles_of(member):
            # Discord's trouble must not hold up the erasure.
            with suppress(TryLater):
                await self.roles.take(guild, member, role)
