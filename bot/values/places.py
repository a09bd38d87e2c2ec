"""Facts about the places where tables are played: servers' channels, threads and DMs."""

from typing import Literal, TypeAlias

from engine.table.guilds import is_dm

Access: TypeAlias = Literal["channel", "doubtful", "tokens"]
"""How the bot can write in a place.

`tokens` where it is no member, and can only answer. `doubtful` where only a try will tell: a
private thread, or a DM with the bot.
"""

NoThread: TypeAlias = Literal[
    "none-here",  # the channel's type has none, as a voice channel's chat
    "may-not-open",  # without Create Public Threads
    "may-not-open-private",  # without Create Private Threads, for an event in one
    "may-not-post",  # without Create Posts, in a forum
    "may-not-write",  # without Send Messages in Threads
    "full",  # the server has as many active threads as Discord allows
    "refused",  # for any other reason
]
"""Why a table can have no thread."""

RolePing: TypeAlias = Literal["pings", "silent", "gone"]
"""What mentioning a role comes to. It is `silent` where the bot may not ping it."""


def address_of(guild: int, channel: int, message: int | None = None) -> str:
    link = f"https://discord.com/channels/{'@me' if is_dm(guild) else guild}/{channel}"
    return f"{link}/{message}" if message else link
