"""Reaching Discord: its address, its refusals, and its daily allowance of gateway logins."""

import asyncio
import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.base.errors import HostError
from bot.base.logs import printable
from bot.discord_io.failures import FAILURES, cause_of
from bot.discord_io.requests import fetch
from bot.settings import Settings

log = logging.getLogger(__name__)

# Kept back for reconnections, since Discord resets the token of a bot that runs out.
_RESERVE = 0.1
_REJECTED = (
    "Discord rejected DISCORD_TOKEN; press Reset Token on the Bot page of the developer portal "
    "and use the new one."
)
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord refused these shards; check FOURHAND_SHARD_COUNT and FOURHAND_SHARD_IDS.",
    4011: (
        "The bot is in too many servers for its shards; raise FOURHAND_SHARD_COUNT "
        "to the number that `fourhand doctor` gives."
    ),
}


class Allowance(NamedTuple):
    """Discord's own count, so it covers every process and survives any crash."""

    total: int
    remaining: int
    resets_in: float
    """Seconds."""
    recommended_shards: int
    at_once: int = 1
    """How many may log in within the same five seconds."""

    def wait_before(self, logins: int) -> float:
        """Seconds: none until half are used, then enough to make the rest last."""
        if self.remaining - logins >= self.total / 2:
            return 0.0
        spare = self.remaining - self.total * _RESERVE
        return self.resets_in * logins / max(spare, logins)


async def allowance(client: discord.Client) -> Allowance | None:
    """None from a proxy that keeps it back. `fetch_session_start_limits` drops the shards."""
    try:
        answer = await fetch(client, "/gateway/bot")
        limit = answer["session_start_limit"]
        return Allowance(
            limit["total"],
            limit["remaining"],
            limit["reset_after"] / 1000,
            answer["shards"],
            limit.get("max_concurrency", 1),
        )
    except (discord.NotFound, KeyError, TypeError):
        return None


async def wait_for_logins(left: Allowance | None, logins: int) -> None:
    """The back-off for a crash loop, whatever is doing the restarting."""
    if left and (seconds := left.wait_before(logins)):
        log.warning(
            "Only %d of today's %d gateway logins are left, so Fourhand waits %.0f s before "
            "connecting; look above for why it keeps restarting",
            left.remaining,
            left.total,
            seconds,
        )
        await asyncio.sleep(seconds)


def point_at_discord(settings: Settings) -> None:
    """Inner API: discord.py has no option for either address."""
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


@contextmanager
def refusals_explained() -> Iterator[None]:
    """Turn what Discord or the network raises into HostError."""
    try:
        yield
    except discord.LoginFailure:
        raise HostError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        unknown = (
            f"Discord's gateway refused the connection with code {error.code}; "
            "look that code up in Discord's gateway documentation."
        )
        raise HostError(_CLOSE_CODES.get(error.code, unknown)) from None
    except FAILURES as error:
        raise HostError(_explained(error, yarl.URL(Route.BASE).host)) from None


def _explained(error: Exception, host: str | None) -> str:
    if isinstance(error, discord.HTTPException):
        if error.status >= 500:
            return f"Discord could not be reached at {host} ({error.status}); try again shortly."
        if error.status == 429:
            return (
                "Discord is rate-limiting this machine's address (429), which other bots may "
                "share; wait an hour, or ask your provider for another address."
            )
        words = f": {printable(error.text[:200])}" if error.code else ""
        return (
            f"{host} refused a request ({cause_of(error)}{words}); look the code up in Discord's "
            "documentation, and check FOURHAND_API_URL if you have set it."
        )
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"This machine does not trust the certificate of {host}; correct its date and time, "
            "update its certificates, or turn off any program that inspects HTTPS."
        )
    return (
        f"Discord could not be reached at {host} ({type(error).__name__}); "
        "check the network and FOURHAND_API_URL, then try again."
    )
