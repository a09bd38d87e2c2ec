"""The least that the bot needs in a channel."""

from collections.abc import Iterable

import discord

NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
OPTIONAL = discord.Permissions(attach_files=True, create_public_threads=True)
"""For pictures and downloads, and for a thread for each table."""
ON_REQUEST = ("manage_roles", "create_events")
"""For a champion's role, and for listing events. Only a server that wants one is asked for it."""


def link_for(application_id: int, guild: int, extras: Iterable[str]) -> str:
    """The link that grants these too. It takes away any that it does not name."""
    wanted = NEEDED | OPTIONAL | discord.Permissions(**dict.fromkeys(extras, True))
    return discord.utils.oauth_url(application_id, permissions=wanted, guild=discord.Object(guild))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED | OPTIONAL)
