"""Checks of the bot's permissions in each server."""

import asyncio
from collections.abc import AsyncIterator

import discord

from bot.discord_io.permissions import NEEDED, OPTIONAL, invite_link
from bot.discord_io.requests import fetch
from bot.values.findings import Finding, Verdict

MOST_IN_DEPTH = 25
"""Servers checked channel by channel, at three requests each. The rest are checked by role."""

_MOST_CHANNELS_NAMED = 5
_PAGE = 200
# The running bot needs most of the requests that Discord allows in a second.
_PAUSE_SECONDS = 0.25


async def check_servers(bot: discord.Client, only: int | None) -> AsyncIterator[Finding]:
    link = invite_link(bot.application_id or 0)
    if only is not None:
        yield await _in_depth(bot, only, link)
        return
    servers = well = 0
    async for server, name, granted in _listed(bot):
        servers += 1
        if servers <= MOST_IN_DEPTH:
            yield await _in_depth(bot, server, link)
            await asyncio.sleep(_PAUSE_SECONDS)
        elif lacks := _lacking(granted):
            yield Finding("warning", "Server", _by_role(f"{name} ({server})", lacks, link))
        else:
            well += 1
    if not servers:
        yield Finding("warning", "Servers", f"The bot is in no server yet; invite it with {link}")
    if well:
        text = (
            f"The bot's roles have what it needs in {well:,} more; "
            "add --server ID to check one's channels."
        )
        yield Finding("ok", "Servers", text)


async def _listed(bot: discord.Client) -> AsyncIterator[tuple[int, str, discord.Permissions]]:
    """Unlike `fetch_guilds`, this keeps the permissions that come with each server."""
    after = 0
    while True:
        page = await fetch(bot, "/users/@me/guilds", limit=_PAGE, after=after)
        for each in page:
            granted = discord.Permissions(int(each.get("permissions", 0)))
            yield int(each["id"]), each["name"], granted
        if len(page) < _PAGE:
            return
        after = page[-1]["id"]
        await asyncio.sleep(_PAUSE_SECONDS)


async def _in_depth(bot: discord.Client, server: int, link: str) -> Finding:
    try:
        guild = await bot.fetch_guild(server, with_counts=False)
        me = await guild.fetch_member(bot.user.id if bot.user else 0)
        channels = await guild.fetch_channels()
    except (discord.NotFound, discord.Forbidden):
        text = f"The bot is not in server {server}; check the id, or invite it with {link}"
        return Finding("fault", "Server", text)
    name = f"{guild.name} ({guild.id})"
    granted = {
        channel: channel.permissions_for(me)
        for channel in channels
        if isinstance(channel, discord.TextChannel)
    }
    usable = sum(each.view_channel and each.send_messages for each in granted.values())
    short = [
        f"#{channel} ({lacks})" for channel, has in granted.items() if (lacks := _lacking(has))
    ]
    verdict: Verdict = "warning" if usable else "fault"
    if lacks := _lacking(me.guild_permissions):
        return Finding(verdict, "Server", _by_role(name, lacks, link))
    text = f"{name}: tables can open in {usable} of {len(granted)} text channels."
    if not short:
        return Finding("ok", "Server", text)
    if len(short) > _MOST_CHANNELS_NAMED:
        short[_MOST_CHANNELS_NAMED:] = [f"{len(short) - _MOST_CHANNELS_NAMED} more"]
    text += (
        f" The bot lacks permissions in {', '.join(short)}; if it should have them there, "
        "allow them for its role under Edit Channel, Permissions."
    )
    return Finding(verdict, "Server", text)


def _by_role(name: str, lacks: str, link: str) -> str:
    return (
        f"{name}: the bot's roles lack {lacks}; have an admin allow that under "
        f"Server Settings, Roles, or invite it again with {link}"
    )


def _lacking(granted: discord.Permissions) -> str:
    """By the names in Discord's own settings."""
    if granted.administrator:
        return ""
    names = (
        name.replace("read_messages", "view_channel")
        for name, on in (NEEDED | OPTIONAL) & ~granted
        if on
    )
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in names)
