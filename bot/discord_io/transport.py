"""Every message request to Discord.

Messages go out as plain JSON through discord.py's own HTTP layer, an inner API. Skipping its
View and Message objects keeps a click cheap, and leaves nothing in memory.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from hashlib import sha256
from io import BytesIO
from itertools import count
from typing import Any, Final, NamedTuple, TypeVar

import aiohttp
import discord
from discord.http import HTTPClient, MultipartParameters, Route, json_or_text
from discord.webhook.async_ import async_context

from bot.hosting.metrics import RATE_LIMITED
from bot.ui.kit.components import Message

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request can raise. A stalled one raises TimeoutError, which is an OSError."""

MESSAGE_GONE = 10008
OLD_MESSAGE_EDITED_TOO_OFTEN = 30046
CHANNEL_GONE = (10003, 10004)
NO_PERMISSION = (50001, 50013)
THREAD_CLOSED = (50083, 160005)
BLOCKED_BY_AUTOMOD = (200000, 200001)

Answer = TypeVar("Answer")

STALLED_SECONDS = 8.0
# The board does not wait for a stalled edit, but has to know if it ever lands.
_LONGEST_EDIT_SECONDS = 45.0
_NEW_BUCKETS_TO_A_TIDY = 200
_CHANNEL_MESSAGES = re.compile(r"/channels/(\d+)/messages")

# Tokens live for 15 minutes. The margin covers a request that is retried or slow.
_TOKEN_SECONDS = 14 * 60
_EPHEMERAL = 1 << 6
_COMPONENTS_V2 = 1 << 15
_PUBLIC_THREAD: Final = 11
# Three days, so that a thread outlasts the longest clock.
_THREAD_QUIET_MINUTES: Final = 4320


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause_of(error: BaseException) -> str:
    """For the log. Not the error's text: a connection error quotes the URL, and so the token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def is_passing(error: BaseException) -> bool:
    """Whether the same request may succeed if it is tried again."""
    if not isinstance(error, discord.HTTPException):
        return True
    return (error.status >= 500 or error.status == 429) and (
        error.code != OLD_MESSAGE_EDITED_TOO_OFTEN
    )


def nonce_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:24]


def watching_answers(back_off: Callable[[int | None, float], None]) -> aiohttp.TraceConfig:
    """Count every 429, and fail a channel's messages at the first 429 or 5xx.

    discord.py would retry them by itself: past the pacer, and with a state that has grown old.
    `back_off` is told the channel, or None for all of them, and the seconds to wait.
    """

    async def ended(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        response = request.response
        if response.status == 429:
            RATE_LIMITED.inc()
        elif response.status < 500:
            return
        if (found := _CHANNEL_MESSAGES.search(request.url.path)) is None:
            return
        body = await json_or_text(response)
        error = discord.HTTPException(response, body)
        if response.status == 429 and is_passing(error):
            # Without Discord's own body it is Cloudflare's, and holds for every request.
            told = body if isinstance(body, dict) else {"global": True}
            seconds = float(told.get("retry_after") or response.headers.get("Retry-After", 1))
            back_off(None if told.get("global") else int(found[1]), seconds)
        raise error

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(ended)
    return trace


def tidy_buckets_rarely(http: HTTPClient) -> None:
    """discord.py looks through all its rate-limit buckets each time that it makes a new one."""
    inner: Any = http
    tidy, calls = inner._try_clear_expired_ratelimits, count()
    inner._try_clear_expired_ratelimits = lambda: next(calls) % _NEW_BUCKETS_TO_A_TIDY or tidy()


async def _in_time(request: Awaitable[Answer], seconds: float = STALLED_SECONDS) -> Answer:
    async with asyncio.timeout(seconds):
        return await request


def _payload(message: Message, *, private: bool = False) -> dict[str, Any]:
    pinged = [] if message.ping is None else [str(message.ping)]
    payload: dict[str, Any] = {
        "components": message.components,
        "allowed_mentions": {"parse": [], "users": pinged},
        "flags": (_EPHEMERAL if private else 0) | (0 if message.content else _COMPONENTS_V2),
        # Even when empty: an edit keeps every earlier file unless it lists the ones it wants.
        "attachments": [{"id": n, "filename": file.name} for n, file in enumerate(message.files)],
    }
    if message.content:
        payload["content"] = message.content
    return payload


def _params(
    message: Message, *, private: bool = False, callback: int | None = None, **fields: object
) -> MultipartParameters:
    payload = _payload(message, private=private) | fields
    if callback is not None:
        payload = {"type": callback, "data": payload}
    if not message.files:
        return MultipartParameters(payload=payload, multipart=None, files=None)
    files, form = [], list[dict[str, Any]]([{"name": "payload_json", "value": json.dumps(payload)}])
    for number, (name, content) in enumerate(message.files):
        if not isinstance(content, bytes):
            raise TypeError("a picture must go through the painter before it is sent")
        files.append(discord.File(BytesIO(content), name))
        form.append({"name": f"files[{number}]", "value": files[-1].fp, "filename": name})
    return MultipartParameters(payload=None, multipart=form, files=files)


class Channel(NamedTuple):
    """Requests under the bot's own token. They count against the rate limits."""

    client: discord.Client
    id: int

    async def post(self, message: Message, nonce: str) -> int:
        """Posting again with the same nonce, within minutes, returns the first message."""
        params = _params(message, nonce=nonce, enforce_nonce=True)
        sent = await _in_time(self.client.http.send_message(self.id, params=params))
        return int(sent["id"])

    async def edit(self, message_id: int, message: Message) -> None:
        request = self.client.http.edit_message(self.id, message_id, params=_params(message))
        await _in_time(request, _LONGEST_EDIT_SECONDS)

    async def open_thread(self, name: str) -> int:
        thread = await self.client.http.start_thread_without_message(
            self.id, name=name, auto_archive_duration=_THREAD_QUIET_MINUTES, type=_PUBLIC_THREAD
        )
        return int(thread["id"])

    async def delete(self, message_id: int) -> None:
        await _in_time(self.client.http.delete_message(self.id, message_id))


class Token:
    """Requests under one interaction's token. A message id of None means its first answer."""

    __slots__ = ("_application", "_interaction", "_secret", "_session", "expires")

    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self._interaction = interaction.id
        self._application = interaction.application_id
        self._secret = interaction.token
        self._session = interaction._session
        self.expires = now + _TOKEN_SECONDS

    async def answer(self, message: Message, *, private: bool) -> int | None:
        """Answer with a new message, and return its id."""
        return await self._callback(_params(message, private=private, callback=4))

    async def answer_in_place(self, message: Message) -> None:
        # Not through `_callback`, which asks for the whole message back.
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=self._interaction, webhook_token=self._secret)
        body = _params(message, callback=7)._asdict()
        await _in_time(async_context.get().request(route, self._session, **body))

    async def answer_later(self, *, button: bool) -> None:
        payload = {"type": 6} if button else {"type": 5, "data": {"flags": _EPHEMERAL}}
        await self._callback(MultipartParameters(payload=payload, multipart=None, files=None))

    async def follow_up(self, message: Message, *, private: bool) -> int:
        request = async_context.get().execute_webhook(
            self._application,
            self._secret,
            session=self._session,
            wait=True,
            with_components=True,
            **_params(message, private=private)._asdict(),
        )
        sent: Any = await _in_time(request)
        return int(sent["id"])

    async def edit(self, message_id: int | None, message: Message) -> None:
        adapter, body = async_context.get(), _params(message)._asdict()
        if message_id is None:
            request = adapter.edit_original_interaction_response(
                self._application, self._secret, session=self._session, **body
            )
        else:
            request = adapter.edit_webhook_message(
                self._application,
                self._secret,
                message_id,
                session=self._session,
                with_components=True,
                **body,
            )
        await _in_time(request)

    async def delete(self, message_id: int | None) -> None:
        adapter = async_context.get()
        if message_id is None:
            deletion = adapter.delete_original_interaction_response(
                self._application, self._secret, session=self._session
            )
        else:
            deletion = adapter.delete_webhook_message(
                self._application, self._secret, message_id, session=self._session
            )
        await _in_time(deletion)

    async def _callback(self, params: MultipartParameters) -> int | None:
        request = async_context.get().create_interaction_response(
            self._interaction, self._secret, session=self._session, params=params
        )
        answer: Any = await _in_time(request)
        message_id = answer["interaction"].get("response_message_id") if answer else None
        return int(message_id) if message_id else None
