"""A channel and its messages, under the bot's own token."""

import asyncio
from hashlib import sha256
from typing import Any, NamedTuple

import discord
from discord.http import Route

from bot.discord_io.bodies import body_of
from bot.discord_io.failures import MESSAGE_GONE
from bot.discord_io.requests import STALLED_SECONDS, fetch
from bot.ui.kit.components import Message

# The board does not wait for a stalled edit, but has to know if it ever lands.
_LONGEST_EDIT_SECONDS = 45.0
# discord.py's two HTTP clients name a body's parts differently.
_BOT_NAMES = {"payload": "json", "multipart": "form", "files": "files"}


def nonce_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:24]


async def direct_channel(client: discord.Client, guild: int, member: int) -> int | None:
    """The DM with a member of a server; None if the bot is no longer in that server."""
    if client.get_guild(guild) is None:
        return None
    async with asyncio.timeout(STALLED_SECONDS):
        return (await client.create_dm(discord.Object(member))).id


class Channel(NamedTuple):
    """Requests under the bot's own token. They count against the rate limits."""

    client: discord.Client
    id: int

    async def post(self, message: Message, nonce: str) -> int:
        """Posting again with the same nonce, within minutes, returns the first message."""
        body = body_of(message, nonce=nonce, enforce_nonce=True)
        return await self._send("POST", "/messages", body, STALLED_SECONDS)

    async def edit(self, message_id: int, message: Message) -> None:
        path = "/messages/{message}"
        await self._send("PATCH", path, body_of(message), _LONGEST_EDIT_SECONDS, message_id)

    async def has(self, message_id: int) -> bool:
        """Whether a message is still there. It takes Read Message History."""
        try:
            await self._send("GET", "/messages/{message}", {}, STALLED_SECONDS, message_id)
        except discord.NotFound as error:
            if error.code != MESSAGE_GONE:
                raise
            return False
        return True

    async def newest_message(self) -> int:
        """The id of the channel's newest message, or 0 if there is none."""
        async with asyncio.timeout(STALLED_SECONDS):
            told = await fetch(self.client, f"/channels/{self.id}")
        return int(told.get("last_message_id") or 0)

    async def rename(self, name: str) -> None:
        await self._send("PATCH", "", {"payload": {"name": name}}, STALLED_SECONDS)

    async def archive(self) -> None:
        await self._send("PATCH", "", {"payload": {"archived": True}}, STALLED_SECONDS)

    async def delete(self, message_id: int) -> None:
        channel = self.client.get_partial_messageable(self.id)
        async with asyncio.timeout(STALLED_SECONDS):
            await channel.get_partial_message(message_id).delete()

    async def _send(
        self, method: str, path: str, body: dict[str, Any], seconds: float | None, message: int = 0
    ) -> int:
        # discord.py finds a request's rate limit by its path before the ids are filled in.
        route = Route(method, "/channels/{channel_id}" + path, channel_id=self.id, message=message)
        sent = {_BOT_NAMES[name]: value for name, value in body.items()}
        async with asyncio.timeout(seconds):
            return int((await self.client.http.request(route, **sent))["id"])
