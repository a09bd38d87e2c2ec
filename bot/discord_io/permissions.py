"""The least that the bot needs in a channel."""

import discord

NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
OPTIONAL = discord.Permissions(attach_files=True, create_public_threads=True)
"""For pictures and downloads, and for a thread for each table."""


def roles_link(application_id: int, guild: int) -> str:
    """Only a server that wants a champion's role is asked for Manage Roles."""
    wanted = NEEDED | OPTIONAL | discord.Permissions(manage_roles=True)
    return discord.utils.oauth_url(application_id, permissions=wanted, guild=discord.Object(guild))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED | OPTIONAL)
