"""Reaching Discord: its address, its refusals, and its daily allowance of gateway logins."""

import asyncio
import logging
import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.base.advice import launch
from bot.base.errors import HostError, TokenRejected
from bot.base.logs import printable
from bot.discord_io.failures import FAILURES, cause_of
from bot.discord_io.proxy import proxy_for
from bot.discord_io.requests import fetch
from bot.settings import Settings, token_source

log = logging.getLogger(__name__)

# Kept back for reconnections, since Discord resets the token of a bot that runs out.
_RESERVE = 0.1
_CHECK_THE_LOGIN = "check the user and password in HTTPS_PROXY, percent-encoded (@ is %40)"
_TOKEN_REJECTED, _WRONG_SHARD, _TOO_FEW_SHARDS = 4004, 4010, 4011


class Allowance(NamedTuple):
    """The gateway logins left today. Discord counts them, for every process and across crashes."""

    total: int
    remaining: int
    resets_in: float
    """Seconds."""
    recommended_shards: int
    at_once: int = 1
    """How many may log in within the same five seconds."""

    def wait_before(self, logins: int) -> float:
        """Seconds to wait: none until half are used, then enough to make the rest last."""
        if self.remaining - logins >= self.total / 2:
            return 0.0
        spare = self.remaining - self.total * _RESERVE
        return self.resets_in * logins / max(spare, logins)


async def allowance(client: discord.Client) -> Allowance | None:
    """Today's allowance, or None from a proxy that keeps it back."""
    # discord.py's `fetch_session_start_limits` leaves out the recommended shards.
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
    """Applies the settings that say where Discord is, and which proxy leads there."""
    for name, value in (("https_proxy", settings.https_proxy), ("no_proxy", settings.no_proxy)):
        if value:
            os.environ[name] = value  # It may have come from `.env`.
    # Inner API: discord.py has no option for either address.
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
        raise _token_rejected() from None
    except discord.ConnectionClosed as error:
        raise _gateway_refusal(error.code) from None
    except FAILURES as error:
        raise HostError(_explained(error, yarl.URL(Route.BASE).host)) from None


def _token_rejected() -> TokenRejected:
    return TokenRejected(
        f"Discord rejected DISCORD_TOKEN, which is set in {token_source()}; press Reset Token on "
        f"the Bot page of the developer portal, put the new one there, and {launch().to_start()}."
    )


def _gateway_refusal(code: int) -> HostError:
    if code == _TOKEN_REJECTED:
        return _token_rejected()
    if code == _WRONG_SHARD:
        return HostError(
            "Discord refused these shards; check FOURHAND_SHARD_COUNT and FOURHAND_SHARD_IDS."
        )
    if code == _TOO_FEW_SHARDS:
        return HostError(
            "The bot is in too many servers for its shards; raise FOURHAND_SHARD_COUNT. "
            f"To learn the number, {launch().to_run('doctor')}."
        )
    return HostError(
        f"Discord's gateway refused the connection with code {code}; "
        "look that code up in Discord's gateway documentation."
    )


def _explained(error: Exception, host: str | None) -> str:
    proxy = (proxy_to_discord() or "").rpartition("@")[2]  # without its password
    if isinstance(error, discord.HTTPException):
        if proxy and error.status == 407:
            return f"The proxy {proxy} refused a request (407); {_CHECK_THE_LOGIN}."
        if error.status >= 500:
            way = f" through the proxy {proxy}" if proxy else ""
            return (
                f"Discord could not be reached at {host}{way} ({error.status}); try again shortly."
            )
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
    if proxy:
        return _proxy_failure(error, host, proxy)
    return (
        f"Discord could not be reached at {host} ({type(error).__name__}); "
        "check the network and FOURHAND_API_URL, or set HTTPS_PROXY if the only way out is a proxy."
    )


def _proxy_failure(error: Exception, host: str | None, proxy: str) -> str:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        fix = _CHECK_THE_LOGIN if error.status == 407 else "ask whoever runs it to allow Discord"
        return f"The proxy {proxy} refused to connect to {host} ({error.status}); {fix}."
    return (
        f"Discord could not be reached at {host} through the proxy {proxy} "
        f"({type(error).__name__}); check HTTPS_PROXY, or add {host} to NO_PROXY to go directly."
    )


def proxy_to_discord() -> str | None:
    """Raises HostError."""
    return proxy_for(Route.BASE)
