"""Giving and taking a role, and asking whether somebody is still in a server."""

import asyncio
from dataclasses import dataclass

import discord

from bot.discord_io.pacer import Pacer
from bot.discord_io.transport import (
    FAILURES,
    STALLED_SECONDS,
    cause_of,
    code_of,
    is_passing,
    set_role,
)
from bot.events.live import TryLater
from engine.event.state import Crowning

_UNKNOWN_MEMBER, _UNKNOWN_ROLE = 10007, 10011


@dataclass
class DiscordRoles:
    client: discord.Client
    pacer: Pacer

    async def give(self, guild: int, member: int, role: int) -> Crowning:
        server = self.client.get_guild(guild)
        known = server.get_role(role) if server else None
        # Anybody may hold an event, so winning one must not make a moderator.
        if known is not None and known.permissions.value & discord.Permissions.elevated().value:
            return "unfit"
        code = await self._refusal(guild, member, role, held=True)
        if code == _UNKNOWN_ROLE:
            return "unfit"
        return "given" if code in (None, _UNKNOWN_MEMBER) else "forbidden"

    async def take(self, guild: int, member: int, role: int) -> bool:
        code = await self._refusal(guild, member, role, held=False)
        return code in (None, _UNKNOWN_MEMBER, _UNKNOWN_ROLE)

    async def is_member(self, guild: int, member: int) -> bool:
        if (server := self.client.get_guild(guild)) is None:
            return True
        try:
            async with self.pacer.slot(guild, urgent=True), asyncio.timeout(STALLED_SECONDS):
                await server.fetch_member(member)
        except FAILURES as error:
            return code_of(error) != _UNKNOWN_MEMBER
        return True

    async def _refusal(self, guild: int, member: int, role: int, *, held: bool) -> int | None:
        try:
            async with self.pacer.slot(guild, urgent=False):
                await set_role(self.client, guild, member, role, held=held)
        except FAILURES as error:
            if is_passing(error):
                raise TryLater(cause_of(error)) from None
            return code_of(error)
        return None
