"""Every message request to Discord.

Messages go out as plain JSON through discord.py's own HTTP layer, which still does the retries
and the route limits. Skipping its View and Message objects keeps a click cheap, and leaves
nothing in memory. This is the one module that leans on discord.py's inner API.
"""

import json
from io import BytesIO
from typing import Any, Final, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from bot.ui.components import Message

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request can raise."""

# Tokens live for 15 minutes. The margin covers a request that is retried or slow.
_TOKEN_SECONDS = 14 * 60
_EPHEMERAL = 1 << 6
_COMPONENTS_V2 = 1 << 15
_PUBLIC_THREAD: Final = 11
# Three days, so that a thread outlasts the longest clock.
_THREAD_QUIET_MINUTES: Final = 4320


def is_passing(error: BaseException) -> bool:
    """Whether the same request may succeed if it is tried again."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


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
    message: Message, *, private: bool = False, callback: int | None = None
) -> MultipartParameters:
    payload = _payload(message, private=private)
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

    async def post(self, message: Message) -> int:
        sent = await self.client.http.send_message(self.id, params=_params(message))
        return int(sent["id"])

    async def edit(self, message_id: int, message: Message) -> None:
        await self.client.http.edit_message(self.id, message_id, params=_params(message))

    async def open_thread(self, name: str) -> int:
        thread = await self.client.http.start_thread_without_message(
            self.id, name=name, auto_archive_duration=_THREAD_QUIET_MINUTES, type=_PUBLIC_THREAD
        )
        return int(thread["id"])

    async def delete(self, message_id: int) -> None:
        await self.client.http.delete_message(self.id, message_id)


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
        await self._callback(_params(message, callback=7))

    async def answer_later(self, *, button: bool) -> None:
        payload = {"type": 6} if button else {"type": 5, "data": {"flags": _EPHEMERAL}}
        await self._callback(MultipartParameters(payload=payload, multipart=None, files=None))

    async def follow_up(self, message: Message, *, private: bool) -> int:
        sent: Any = await async_context.get().execute_webhook(
            self._application,
            self._secret,
            session=self._session,
            wait=True,
            with_components=True,
            **_params(message, private=private)._asdict(),
        )
        return int(sent["id"])

    async def edit(self, message_id: int | None, message: Message) -> None:
        adapter, body = async_context.get(), _params(message)._asdict()
        if message_id is None:
            await adapter.edit_original_interaction_response(
                self._application, self._secret, session=self._session, **body
            )
        else:
            await adapter.edit_webhook_message(
                self._application,
                self._secret,
                message_id,
                session=self._session,
                with_components=True,
                **body,
            )

    async def delete(self, message_id: int | None) -> None:
        adapter = async_context.get()
        if message_id is None:
            await adapter.delete_original_interaction_response(
                self._application, self._secret, session=self._session
            )
        else:
            await adapter.delete_webhook_message(
                self._application, self._secret, message_id, session=self._session
            )

    async def _callback(self, params: MultipartParameters) -> int | None:
        answer: Any = await async_context.get().create_interaction_response(
            self._interaction, self._secret, session=self._session, params=params
        )
        message_id = answer["interaction"].get("response_message_id") if answer else None
        return int(message_id) if message_id else None
