"""The ways in which a request to Discord can fail, and Discord's error codes."""

import aiohttp
import discord

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request can raise. A stalled one raises TimeoutError, which is an OSError."""

MESSAGE_GONE = 10008
OLD_MESSAGE_EDITED_TOO_OFTEN = 30046
NOT_EDITABLE = (MESSAGE_GONE, OLD_MESSAGE_EDITED_TOO_OFTEN)
"""Refusals of an edit that a new message would escape."""
CHANNEL_GONE = (10003, 10004)
NO_PERMISSION = (50001, 50013)
THREAD_ARCHIVED, THREAD_LOCKED = THREAD_CLOSED = (50083, 160005)
BLOCKED_BY_AUTOMOD = (200000, 200001)
NOT_LET_IN = (50001, 50007, 50278)
"""From a private thread that the bot has not joined, or a DM that it may not write to."""
TOO_LATE, ALREADY_ANSWERED = ANSWER_NOT_WANTED = (10062, 40060)
TOKEN_DEAD, NO_MORE_FOLLOW_UPS = (10015, 50027), 40094
TOKEN_SPENT = (*TOKEN_DEAD, NO_MORE_FOLLOW_UPS)
NOT_THE_MESSAGES_FAULT = frozenset(
    (*NOT_EDITABLE, *CHANNEL_GONE, *NO_PERMISSION, *THREAD_CLOSED, *ANSWER_NOT_WANTED, *TOKEN_SPENT)
)
"""Refusals that no plainer message would escape."""


class MadePrivate(OSError):
    """Discord showed a public answer to one person, as it does without Use External Apps."""

    def __init__(self, message_id: int | None) -> None:
        super().__init__()
        self.message_id = message_id


class InDoubt(OSError):
    """A follow-up that Discord may have posted. It takes no nonce, so another could double it."""


def may_have_arrived(error: BaseException) -> bool:
    """Whether Discord may have carried out a request that failed."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500
    return not isinstance(error, aiohttp.ClientConnectorError)


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause_of(error: BaseException) -> str:
    """A failure's cause, for the log. Its own text may quote the URL, and so the token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def discords_words(error: BaseException) -> str:
    """`cause_of`, and what Discord said, on one line."""
    said = error.text if isinstance(error, discord.HTTPException) else "no answer"
    return f"{cause_of(error)}: {' '.join(said.split())[:1000]}"


def is_passing(error: BaseException) -> bool:
    """Whether the same request may succeed if it is tried again."""
    if not isinstance(error, discord.HTTPException):
        return True
    return (error.status >= 500 or error.status == 429) and (
        error.code != OLD_MESSAGE_EDITED_TOO_OFTEN
    )
