"""The request that opens a thread, which differs with the type of its channel."""

import discord
from discord.http import Route

from bot.discord_io.failures import NO_PERMISSION, code_of
from bot.values.places import NoThread

# Three days, so that a thread outlasts the longest clock.
_QUIET_MINUTES = 4320
_LONGEST_QUIET_MINUTES = 10080
_ANNOUNCEMENT_THREAD, _PUBLIC_THREAD, _PRIVATE_THREAD = 10, 11, 12
_MOST_ACTIVE_THREADS = 1000
_WRONG_CHANNEL_TYPE, _TOO_MANY_THREADS = 50024, (160006, 160007)

Parent = discord.TextChannel | discord.ForumChannel
"""A channel that can have threads. An announcement channel is a TextChannel."""


async def find_channel(client: discord.Client, channel: int) -> object:
    """A channel, from the cache or, just after a login when that is empty, from Discord."""
    return client.get_channel(channel) or await client.fetch_channel(channel)


def is_private(thread: object) -> bool:
    """Whether a thread is private. One that the bot cannot see, and so is None, must be."""
    return not isinstance(thread, discord.Thread) or thread.is_private()


async def start_thread(
    client: discord.Client, parent: Parent, name: str, first_line: str, *, private: bool = False
) -> int:
    """Open a thread. Only a forum's gets `first_line`, since it must have a message."""
    new: dict[str, object] = {"name": name, "auto_archive_duration": _QUIET_MINUTES}
    if isinstance(parent, discord.TextChannel):
        public = _ANNOUNCEMENT_THREAD if parent.is_news() else _PUBLIC_THREAD
        new["type"] = _PRIVATE_THREAD if private else public
    else:
        new["message"] = {"content": first_line, "allowed_mentions": {"parse": []}}
        if parent.flags.require_tag:
            new["applied_tags"] = [str(t.id) for t in parent.available_tags if not t.moderated][:1]
    # Inner API: for a forum, the public way adds a parameter that Discord's schema does not have.
    route = Route("POST", "/channels/{channel_id}/threads", channel_id=parent.id)
    return int((await client.http.request(route, json=new))["id"])


async def keep_listed(client: discord.Client, thread: int, *, is_new: bool = False) -> None:
    """Have a thread stay listed for a week. Only a change of that span starts it anew."""
    route = Route("PATCH", "/channels/{channel_id}", channel_id=thread)
    for minutes in (_QUIET_MINUTES, _LONGEST_QUIET_MINUTES)[is_new:]:
        await client.http.request(route, json={"archived": False, "auto_archive_duration": minutes})


def missing_permission(parent: Parent, *, private: bool) -> NoThread | None:
    """What the bot lacks to open a thread and write in it, as far as the cache can tell."""
    if parent.guild.me is None:
        return None
    may = parent.permissions_for(parent.guild.me)
    is_forum = isinstance(parent, discord.ForumChannel)
    may_open = may.create_private_threads if private else may.create_public_threads
    if not (may.send_messages if is_forum else may_open):
        return _may_not_open(parent, private)
    return None if may.send_messages_in_threads else "may-not-write"


def is_full(guild: discord.Guild) -> bool:
    return sum(not thread.archived for thread in guild.threads) >= _MOST_ACTIVE_THREADS


def is_empty(thread: discord.Thread) -> bool:
    """Whether nobody has written in it. A forum's first message, with its id, does not count."""
    return thread.last_message_id in (None, thread.id)


def reason_for(refusal: BaseException, parent: object, *, private: bool) -> NoThread:
    code = code_of(refusal)
    if code in NO_PERMISSION:
        return _may_not_open(parent, private)
    if code in _TOO_MANY_THREADS:
        return "full"
    return "none-here" if code == _WRONG_CHANNEL_TYPE else "refused"


def _may_not_open(parent: object, private: bool) -> NoThread:
    if isinstance(parent, discord.ForumChannel):
        return "may-not-post"
    return "may-not-open-private" if private else "may-not-open"
