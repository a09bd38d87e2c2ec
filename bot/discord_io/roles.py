"""Giving and taking a role, and asking whether somebody is still in a server."""

import asyncio
from dataclasses import dataclass

import discord

from bot.discord_io.failures import FAILURES, cause_of, code_of, is_passing
from bot.discord_io.pacer import Pacer
from bot.discord_io.requests import STALLED_SECONDS, set_role
from bot.events.live import TryLater
from bot.values.places import RolePing
from engine.event.state import Crowning

_UNKNOWN_MEMBER, _UNKNOWN_ROLE = 10007, 10011


@dataclass
class DiscordRoles:
    client: discord.Client
    pacer: Pacer

    def foresee(self, guild: int, role: int) -> Crowning:
        """What `give` would come to, as far as the cache can tell."""
        server = self.client.get_guild(guild)
        if server is None or server.unavailable or server.me is None:
            return "given"
        if (known := server.get_role(role)) is None or _is_unfit(known):
            return "unfit"
        allowed = server.me.guild_permissions.manage_roles and known.is_assignable()
        return "given" if allowed else "forbidden"

    def foresee_ping(self, guild: int, role: int, *, may_mention_any: bool) -> RolePing:
        """What mentioning a role would come to, as far as the cache can tell."""
        server = self.client.get_guild(guild)
        if server is None or server.unavailable:
            return "pings"
        if (known := server.get_role(role)) is None:
            return "gone"
        # @everyone is a role, but is never pinged as one.
        heard = (known.mentionable or may_mention_any) and not known.is_default()
        return "pings" if heard else "silent"

    async def give(self, guild: int, member: int, role: int) -> Crowning:
        server = self.client.get_guild(guild)
        if server and (known := server.get_role(role)) and _is_unfit(known):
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


def _is_unfit(role: discord.Role) -> bool:
    # Anybody may hold an event, so winning one must not make a moderator.
    powerful = role.permissions.value & discord.Permissions.elevated().value
    return bool(powerful) or role.managed or role.is_default()
