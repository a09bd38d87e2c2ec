"""The least that the bot needs in a channel."""

import discord

from bot.reply import Reply
from engine.errors import Refused

NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def require_permissions(reply: Reply) -> None:
    """Refuse, naming what is missing, unless the bot can keep a board in this channel."""
    send = "send_messages_in_threads" if reply.in_thread else "send_messages"
    missing = [name for name in ("view_channel", send) if not getattr(reply.bot_permissions, name)]
    if missing:
        names = ", ".join(reply.words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refused("missing-permissions", names=names, count=len(missing))
