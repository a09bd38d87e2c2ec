"""The request that opens a thread, which differs with the type of its channel."""

from typing import Final

import discord

from bot.discord_io.failures import NO_PERMISSION, code_of
from bot.values.places import NoThread

# Three days, so that a thread outlasts the longest clock.
_QUIET_MINUTES: Final = 4320
_MOST_ACTIVE_THREADS = 1000
_WRONG_CHANNEL_TYPE, _TOO_MANY_THREADS = 50024, (160006, 160007)

Parent = discord.TextChannel | discord.ForumChannel
"""A channel that can have threads. An announcement channel is a TextChannel."""


async def find_channel(client: discord.Client, channel: int) -> object:
    """From the cache, which is empty just after a login, or else from Discord."""
    return client.get_channel(channel) or await client.fetch_channel(channel)


async def start_thread(parent: Parent, name: str, first_line: str) -> int:
    """Only a forum's thread gets `first_line`, since it cannot be without a message."""
    if isinstance(parent, discord.TextChannel):
        kind = discord.ChannelType["news_thread" if parent.is_news() else "public_thread"]
        thread = await parent.create_thread(
            name=name, type=kind, auto_archive_duration=_QUIET_MINUTES
        )
        return thread.id
    tags = [tag for tag in parent.available_tags if not tag.moderated]
    post = await parent.create_thread(
        name=name,
        content=first_line,
        auto_archive_duration=_QUIET_MINUTES,
        applied_tags=tags[:1] if parent.flags.require_tag else [],
        allowed_mentions=discord.AllowedMentions.none(),
    )
    return post.thread.id


def missing_permission(parent: Parent) -> NoThread | None:
    """What the bot lacks to open a thread and write in it, as far as the cache can tell."""
    if parent.guild.me is None:
        return None
    may = parent.permissions_for(parent.guild.me)
    is_forum = isinstance(parent, discord.ForumChannel)
    if not (may.send_messages if is_forum else may.create_public_threads):
        return _may_not_open(parent)
    return None if may.send_messages_in_threads else "may-not-write"


def is_full(guild: discord.Guild) -> bool:
    return sum(not thread.archived for thread in guild.threads) >= _MOST_ACTIVE_THREADS


def is_empty(thread: discord.Thread) -> bool:
    """A forum's first message has its thread's id, and does not count."""
    return thread.last_message_id in (None, thread.id)


def reason_for(refusal: BaseException, parent: object) -> NoThread:
    code = code_of(refusal)
    if code in NO_PERMISSION:
        return _may_not_open(parent)
    if code in _TOO_MANY_THREADS:
        return "full"
    return "none-here" if code == _WRONG_CHANNEL_TYPE else "refused"


def _may_not_open(parent: object) -> NoThread:
    return "may-not-post" if isinstance(parent, discord.ForumChannel) else "may-not-open"
