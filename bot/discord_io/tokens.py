"""An interaction's token, and the requests that are made under it."""

import asyncio
from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.discord_io.bodies import EPHEMERAL, body_of
from bot.discord_io.failures import (
    NO_MORE_FOLLOW_UPS,
    TOKEN_DEAD,
    MadePrivate,
)
from bot.discord_io.requests import (
    STALLED_SECONDS,
)
from bot.ui.kit.components import Message

# Tokens live for 15 minutes. The margin covers a request that is retried or slow.
_TOKEN_SECONDS = 14 * 60
_FOLLOW_UPS_AS_A_GUEST, _FOLLOW_UPS_AS_A_MEMBER = 5, 1000


class Token:
    """Requests under one interaction's token. A message id of None means its first answer."""

    __slots__ = ("_application", "_interaction", "_secret", "_session", "expires", "follow_ups")

    def __init__(
        self, interaction: discord.Interaction, now: float, *, guest: bool = False
    ) -> None:
        self._interaction = interaction.id
        self._application = interaction.application_id
        self._secret = interaction.token
        # Inner API: keeping the whole Interaction for each panel makes garbage collection slow.
        self._session = interaction._session
        self.expires = now + _TOKEN_SECONDS
        self.follow_ups = _FOLLOW_UPS_AS_A_GUEST if guest else _FOLLOW_UPS_AS_A_MEMBER
        """How many are left."""

    async def answer(self, message: Message, *, private: bool) -> int | None:
        """Answer with a new message, and return its id."""
        body = body_of(message, private=private, callback=4)
        answer = await self._send("POST", "/callback", body, "with_response")
        told = answer["interaction"] if answer else {}
        if told.get("response_message_ephemeral") and not private:
            raise MadePrivate(None)
        return int(told.get("response_message_id") or 0) or None

    async def answer_in_place(self, message: Message) -> None:
        await self._send("POST", "/callback", body_of(message, callback=7))

    async def answer_later(self, *, button: bool) -> None:
        payload = {"type": 6} if button else {"type": 5, "data": {"flags": EPHEMERAL}}
        await self._send("POST", "/callback", {"payload": payload})

    async def follow_up(self, message: Message, *, private: bool) -> int:
        body = body_of(message, private=private)
        sent = await self._send("POST", "", body, "wait", "with_components")
        self.follow_ups = max(0, self.follow_ups - 1)
        if sent.get("flags", 0) & EPHEMERAL and not private:
            raise MadePrivate(int(sent["id"]))
        return int(sent["id"])

    async def edit(self, message_id: int | None, message: Message) -> None:
        path = f"/messages/{message_id or '@original'}"
        await self._send("PATCH", path, body_of(message), "with_components")

    async def delete(self, message_id: int | None) -> None:
        await self._send("DELETE", f"/messages/{message_id or '@original'}", {})

    async def _send(self, method: str, path: str, body: dict[str, Any], *switches: str) -> Any:
        first = path == "/callback"
        kind, owner = (
            ("interactions", self._interaction) if first else ("webhooks", self._application)
        )
        try:
            template = f"/{kind}/{{webhook_id}}/{{webhook_token}}{path}"
            route = Route(method, template, webhook_id=owner, webhook_token=self._secret)
            query = dict.fromkeys(switches, 1)
            async with asyncio.timeout(STALLED_SECONDS):
                return await async_context.get().request(route, self._session, params=query, **body)
        except discord.HTTPException as error:
            # Noted here, so that nothing else that holds this token tries it again.
            if error.code in TOKEN_DEAD:
                self.expires = 0.0
            elif error.code == NO_MORE_FOLLOW_UPS:
                self.follow_ups = 0
            raise
