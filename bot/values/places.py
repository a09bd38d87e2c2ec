"""Where tables are played: in a server, or in a chat outside any."""

from typing import Literal, TypeAlias

Access: TypeAlias = Literal["channel", "doubtful", "tokens"]
"""How the bot can write in a place.

`tokens` where it is no member, and can only answer. `doubtful` where only a try will tell: a
private thread, or a DM with the bot.
"""

NoThread: TypeAlias = Literal[
    "none-here",  # the channel's type has none, as a voice channel's chat
    "may-not-open",  # without Create Public Threads
    "may-not-post",  # without Create Posts, in a forum
    "may-not-write",  # without Send Messages in Threads
    "full",  # the server has as many active threads as Discord allows
    "refused",  # for any other reason
]
"""Why a table can have no thread."""


def home_of(server: int | None, channel: int) -> int:
    """What standings, history and the daily deal are kept under, wherever a `guild` is asked for.

    A chat's is its channel's id made negative, which no server can have.
    """
    return -channel if server is None else server


def is_chat(home: int) -> bool:
    return home < 0


def address_of(home: int, channel: int, message: int | None = None) -> str:
    link = f"https://discord.com/channels/{'@me' if is_chat(home) else home}/{channel}"
    return f"{link}/{message}" if message else link
