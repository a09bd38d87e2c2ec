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
# "Connection reset" on macOS and on Windows, after which discord.py sends a request again.
_RESET = (54, 10054)
_CHANNEL_MESSAGES = re.compile(r"/channels/(\d+)/messages")


def watching_answers(
    client: discord.Client, back_off: Callable[[int | None, float], None]
) -> aiohttp.TraceConfig:
    """A hook that counts every 429, and stops discord.py's own retries where they do harm.

    It would repeat a post that Discord may have taken, wait out an old message's edit limit, and
    retry a channel's messages past the pacer, with a state that has grown old.
    `back_off` is told the channel, or None for all of them, and the seconds to wait.
    """

    async def ended(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        response = request.response
        if response.status != 429 and response.status < 500:
            return
        is_json = response.content_type == "application/json"
        body = await (response.json() if is_json else response.text("utf-8", "replace"))
        error = discord.HTTPException(response, body)
        paced = _CHANNEL_MESSAGES.search(request.url.path)
        if response.status == 429:
            RATE_LIMITED.inc()
            if not is_passing(error):
                raise error
            # Without Discord's own body it is Cloudflare's, and holds for every request.
            told = body if isinstance(body, dict) else {"global": True}
            seconds = float(told.get("retry_after") or response.headers.get("Retry-After", 1))
            if told.get("global"):
                back_off(None, seconds)
                _reopen_gate(client, seconds)
            elif paced:
                back_off(int(paced[1]), seconds)
        if paced or (response.status >= 500 and request.method == "POST"):
            raise error

    async def failed(_: object, __: object, request: aiohttp.TraceRequestExceptionParams) -> None:
        if request.method == "POST" and getattr(request.exception, "errno", 0) in _RESET:
            raise aiohttp.ServerDisconnectedError

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(ended)
    trace.on_request_exception.append(failed)
    return trace


def _reopen_gate(client: discord.Client, seconds: float) -> None:
    """Inner API: after a global 429, discord.py holds every request until the refused one has
    waited. If that one is cancelled meanwhile, it would hold them for ever.
    """
    asyncio.get_running_loop().call_later(seconds, client.http._global_over.set)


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
