"""Every message request to Discord.

Messages go out as plain JSON through discord.py's own HTTP layer, which still does the retries
and the route limits. Skipping its View and Message objects keeps a click cheap, and leaves
nothing in memory. This is the one module that leans on discord.py's inner API.
"""

from typing import Any, NamedTuple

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
    }
    if message.content:
        payload["content"] = message.content
    return payload


def _params(payload: dict[str, Any]) -> MultipartParameters:
    return MultipartParameters(payload=payload, multipart=None, files=None)


class Channel(NamedTuple):
    """Requests under the bot's own token. They count against the rate limits."""

    client: discord.Client
    id: int

    async def post(self, message: Message) -> int:
        sent = await self.client.http.send_message(self.id, params=_params(_payload(message)))
        return int(sent["id"])

    async def edit(self, message_id: int, message: Message) -> None:
        await self.client.http.edit_message(self.id, message_id, params=_params(_payload(message)))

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
        return await self._callback({"type": 4, "data": _payload(message, private=private)})

    async def answer_in_place(self, message: Message) -> None:
        await self._callback({"type": 7, "data": _payload(message)})

    async def answer_later(self, *, button: bool) -> None:
        await self._callback({"type": 6} if button else {"type": 5, "data": {"flags": _EPHEMERAL}})

    async def follow_up(self, message: Message, *, private: bool) -> int:
        sent: Any = await async_context.get().execute_webhook(
            self._application,
            self._secret,
            session=self._session,
            payload=_payload(message, private=private),
            wait=True,
            with_components=True,
        )
        return int(sent["id"])

    async def edit(self, message_id: int | None, message: Message) -> None:
        adapter, payload = async_context.get(), _payload(message)
        if message_id is None:
            await adapter.edit_original_interaction_response(
                self._application, self._secret, session=self._session, payload=payload
            )
        else:
            await adapter.edit_webhook_message(
                self._application,
                self._secret,
                message_id,
                session=self._session,
                payload=payload,
                with_components=True,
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

    async def _callback(self, payload: dict[str, Any]) -> int | None:
        answer: Any = await async_context.get().create_interaction_response(
            self._interaction, self._secret, session=self._session, params=_params(payload)
        )
        message_id = answer["interaction"].get("response_message_id") if answer else None
        return int(message_id) if message_id else None
