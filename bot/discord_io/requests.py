"""Requests under the bot's own token that discord.py's public API cannot make."""

import asyncio
import re
from collections.abc import Callable
from itertools import count
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.base.metrics import RATE_LIMITED
from bot.discord_io.failures import (
    is_passing,
)

STALLED_SECONDS = 8.0
_NEW_BUCKETS_TO_A_TIDY = 200
_CHANNEL_MESSAGES = re.compile(r"/channels/(\d+)/messages")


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
        is_json = response.content_type == "application/json"
        body = await (response.json() if is_json else response.text("utf-8"))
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


def tidy_buckets_rarely(client: discord.Client) -> None:
    """Inner API: discord.py looks through all its rate-limit buckets for each one that it makes."""
    inner: Any = client.http
    tidy, calls = inner._try_clear_expired_ratelimits, count()
    inner._try_clear_expired_ratelimits = lambda: next(calls) % _NEW_BUCKETS_TO_A_TIDY or tidy()


async def fetch(client: discord.Client, path: str, **query: int | str) -> Any:
    """Discord's own JSON, for a field that discord.py's public objects leave out."""
    return await client.http.request(Route("GET", path), params=query)


async def overwrite(client: discord.Client, path: str, listed: list[Any]) -> None:
    await client.http.request(Route("PUT", path), json=listed)


async def set_role(
    client: discord.Client, guild: int, member: int, role: int, *, held: bool
) -> None:
    """The public way needs the member, and the bot keeps no list of them."""
    path = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
    route = Route("PUT" if held else "DELETE", path, guild_id=guild, user_id=member, role_id=role)
    async with asyncio.timeout(STALLED_SECONDS):
        await client.http.request(route)
