"""The least that the bot needs in a channel."""

import discord

from bot.discord_io.reply import Reply
from engine.errors import Refused

NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)
OPTIONAL = discord.Permissions(attach_files=True, create_public_threads=True)
"""For pictures and downloads, and for a thread for each table."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED | OPTIONAL)


def require_permissions(reply: Reply) -> None:
    """Refuse, naming what is missing, unless the bot can keep a board in this channel."""
    send = "send_messages_in_threads" if reply.in_thread else "send_messages"
    _require(reply, "view_channel", send)


def require_thread_permissions(reply: Reply) -> None:
    _require(reply, "view_channel", "create_public_threads", "send_messages_in_threads")


def _require(reply: Reply, *permissions: str) -> None:
    missing = [name for name in permissions if not getattr(reply.bot_permissions, name)]
    if missing:
        names = ", ".join(reply.words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refused("missing-permissions", names=names, count=len(missing))
