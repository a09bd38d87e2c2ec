"""Running the bot against Discord, from login to shutdown."""

import gc

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import Fourhand
from bot.errors import HostError
from bot.logs import start_logging
from bot.permissions import invite_link
from bot.publish.pacer import Limits
from bot.settings import Settings
from bot.store import open_store
from bot.transport import FAILURES

_AUTHENTICATION_FAILED = 4004
_REJECTED = (
    "Discord rejected DISCORD_TOKEN; press Reset Token on the Bot page of the developer portal "
    "and use the new one."
)


async def serve(settings: Settings) -> None:
    token = settings.required_token()
    start_logging()
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    async with (
        open_store(settings.database) as store,
        Fourhand(store, pace=settings.pace_seconds, limits=Limits()) as bot,
    ):
        try:
            await bot.login(token)
            print(f"Logged in as {bot.user}. Invite the bot to a server with this link:")
            print(invite_link(bot.application_id or 0), flush=True)
            # What start-up built lives for good; collections need not walk it on every pass.
            gc.freeze()
            await bot.connect()
        except discord.LoginFailure:
            raise HostError(_REJECTED) from None
        except discord.ConnectionClosed as error:
            if error.code == _AUTHENTICATION_FAILED:
                raise HostError(_REJECTED) from None
            raise HostError(
                f"Discord's gateway refused the connection with code {error.code}; "
                "look that code up in Discord's gateway documentation."
            ) from None
        except FAILURES as error:
            cause = getattr(error, "status", None) or type(error).__name__
            raise HostError(
                f"Discord could not be reached at {yarl.URL(Route.BASE).host} ({cause}); "
                "check the network and FOURHAND_API_URL, then start again."
            ) from None
