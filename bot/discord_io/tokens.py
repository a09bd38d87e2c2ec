"""An interaction's token, and the requests that are made under it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.discord_io.bodies import EPHEMERAL, body_of
from bot.discord_io.failures import (
    ALREADY_ANSWERED,
    FAILURES,
    NO_MORE_FOLLOW_UPS,
    TOKEN_DEAD,
    InDoubt,
    MadePrivate,
    code_of,
    is_passing,
    may_have_arrived,
)
from bot.discord_io.requests import (
    STALLED_SECONDS,
)
from bot.ui.kit.components import Message

# Tokens live for 15 minutes. The margin covers a request that is retried or slow.
_TOKEN_SECONDS = 14 * 60
_FOLLOW_UPS_AS_A_GUEST, _FOLLOW_UPS_AS_A_MEMBER = 5, 1000
_FIRST_ANSWER = "/callback"
# Quick, since an answer must come within three seconds.
_TRIES_AT_AN_ANSWER, _BETWEEN_TRIES_SECONDS = 4, 0.25


class Token:
    """Requests under one interaction's token. A message id of None means its first answer."""

    __slots__ = (
        "_application",
        "_interaction",
        "_proxy",
        "_secret",
        "_session",
        "channel",
        "expires",
        "follow_ups",
    )

    def __init__(
        self, interaction: discord.Interaction, now: float, *, guest: bool = False
    ) -> None:
        self._interaction = interaction.id
        self._application = interaction.application_id
        self._secret = interaction.token
        # Inner API: keeping the whole Interaction for each panel makes garbage collection slow.
        self._session, self._proxy = interaction._session, interaction.client.http.proxy
        self.channel = interaction.channel_id
        self.expires = now + _TOKEN_SECONDS
        self.follow_ups = _FOLLOW_UPS_AS_A_GUEST if guest else _FOLLOW_UPS_AS_A_MEMBER
        """How many are left."""

    async def answer(self, message: Message, *, private: bool) -> int | None:
        """Answer with a new message, and return its id."""
        sent = await self._answer(
            partial(body_of, message, private=private, callback=4), "with_response"
        )
        if sent.get("flags", 0) & EPHEMERAL and not private:
            raise MadePrivate(None)
        return int(sent.get("id") or 0) or None

    async def answer_in_place(self, message: Message) -> None:
        await self._answer(partial(body_of, message, callback=7))

    async def answer_with_form(self, form: dict[str, Any]) -> None:
        await self._answer(lambda: {"payload": {"type": 9, "data": form}})

    async def answer_later(self, *, button: bool) -> None:
        payload = {"type": 6} if button else {"type": 5, "data": {"flags": EPHEMERAL}}
        await self._answer(lambda: {"payload": payload})

    async def follow_up(self, message: Message, *, private: bool) -> int:
        """Post a follow-up, and return its id. Raises InDoubt if Discord may have posted it."""
        body = body_of(message, private=private)
        try:
            sent = await self._send("POST", "", body, "wait", "with_components")
        except FAILURES as error:
            if not may_have_arrived(error):
                raise
            sent = None
        self.follow_ups = max(0, self.follow_ups - 1)
        if sent is None:
            raise InDoubt
        if sent.get("flags", 0) & EPHEMERAL and not private:
            raise MadePrivate(int(sent["id"]))
        return int(sent["id"])

    async def edit(self, message_id: int | None, message: Message) -> None:
        await self._send("PATCH", _path_of(message_id), body_of(message), "with_components")

    async def delete(self, message_id: int | None) -> None:
        await self._send("DELETE", _path_of(message_id), {})

    async def find(self, message_id: int | None) -> dict[str, Any] | None:
        """A message, if this token sent it."""
        try:
            return dict(await self._request("GET", _path_of(message_id), {}))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            return None

    async def _answer(self, body: Callable[[], dict[str, Any]], *switches: str) -> dict[str, Any]:
        """Give the first answer, and return its message's id and flags, if Discord tells them.

        After an error that leaves it in doubt, it is given again only if Discord lacks it.
        """
        tries = 0
        while True:
            tries += 1
            try:
                told = await self._send("POST", _FIRST_ANSWER, body(), *switches)
            except FAILURES as error:
                taken = tries > 1 and code_of(error) == ALREADY_ANSWERED
                if taken or may_have_arrived(error):
                    with suppress(*FAILURES):
                        if (found := await self.find(None)) is not None:
                            return found
                if taken:
                    return {}
                if tries == _TRIES_AT_AN_ANSWER or not is_passing(error) or _is_a_ban(error):
                    raise
                await asyncio.sleep(_BETWEEN_TRIES_SECONDS)
            else:
                summary = told["interaction"] if told else {}
                flags = EPHEMERAL if summary.get("response_message_ephemeral") else 0
                return {"id": summary.get("response_message_id"), "flags": flags}

    async def _send(self, method: str, path: str, body: dict[str, Any], *switches: str) -> Any:
        try:
            return await self._request(method, path, body, *switches)
        except discord.HTTPException as error:
            # Noted here, so that nothing else that holds this token tries it again.
            if error.code in TOKEN_DEAD:
                self.expires = 0.0
            elif error.code == NO_MORE_FOLLOW_UPS:
                self.follow_ups = 0
            raise

    async def _request(self, method: str, path: str, body: dict[str, Any], *switches: str) -> Any:
        first = path == _FIRST_ANSWER
        kind, owner = (
            ("interactions", self._interaction) if first else ("webhooks", self._application)
        )
        template = f"/{kind}/{{webhook_id}}/{{webhook_token}}{path}"
        route = Route(method, template, webhook_id=owner, webhook_token=self._secret)
        query = dict.fromkeys(switches, "true")
        async with asyncio.timeout(STALLED_SECONDS):
            return await async_context.get().request(
                route, self._session, params=query, proxy=self._proxy, **body
            )


def _path_of(message_id: int | None) -> str:
    return f"/messages/{message_id or '@original'}"


def _is_a_ban(error: BaseException) -> bool:
    """discord.py waits out every other 429. Cloudflare's grows longer with each try."""
    return isinstance(error, discord.HTTPException) and error.status == 429
