"""Checks of the token, the application and its commands. They use no gateway login."""

from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.client import Fourhand
from bot.discord_io.command_sync import in_sync
from bot.discord_io.contexts import takes_user_installs
from bot.discord_io.logins import Allowance, allowance, point_at_discord, refusals_explained
from bot.discord_io.permissions import NEEDED
from bot.hosting.doctor.live import LiveCheck
from bot.hosting.doctor.servers import check_servers
from bot.settings import Settings
from bot.store import open_store
from bot.values.findings import Finding
from bot.values.shards import Shards


class _Onlooker(Fourhand):
    """A client that knows the commands, but syncs nothing and takes on no table."""

    async def setup_hook(self) -> None:
        await self.load_cogs()


async def check_discord(
    settings: Settings, server: int | None, live: int | None = None
) -> AsyncIterator[Finding]:
    subject = "Token"
    try:
        token = settings.required_token()
        point_at_discord(settings)
        with TemporaryDirectory() as scratch, refusals_explained():
            async with (
                open_store(str(Path(scratch) / "unused.db")) as store,
                _Onlooker(store, pace=0, limits=None) as bot,
            ):
                await bot.login(token)
                yield Finding("ok", subject, f"Discord accepts it, as {bot.user}.")
                subject = "Discord"
                async for finding in check_application(bot, settings, server):
                    yield finding
                if live is not None:
                    async for finding in LiveCheck(bot, live).findings():
                        yield finding
    except HostError as error:
        yield Finding("fault", subject, str(error))


async def check_application(
    bot: Fourhand, settings: Settings, server: int | None
) -> AsyncIterator[Finding]:
    try:
        with refusals_explained():
            for finding in _portal(await bot.application_info()):
                yield finding
            yield _commands(await in_sync(bot))
            if (left := await allowance(bot)) is not None:
                for finding in _logins(left, settings.shards):
                    yield finding
            async for finding in check_servers(bot, server):
                yield finding
    except HostError as error:
        yield Finding("fault", "Discord", str(error))


def _portal(application: discord.AppInfo) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        text = (
            "Discord sends every click to a web address instead of the bot; clear Interactions "
            "Endpoint URL on the General Information page of the developer portal."
        )
        yield Finding("fault", "Application", text)
    if application.bot_require_code_grant:
        text = (
            "The invite link cannot work; turn off Requires OAuth2 Code Grant "
            "on the Bot page of the developer portal."
        )
        yield Finding("fault", "Application", text)
    yield from _installation(application)


def _installation(application: discord.AppInfo) -> Iterator[Finding]:
    tab = "on the Installation tab of the developer portal"
    in_servers = application.guild_integration_config
    if in_servers is None and application.user_integration_config is not None:
        text = f"No server can add the bot; tick Guild Install {tab}."
        yield Finding("fault", "Installation", text)
    if not takes_user_installs(application):
        text = (
            "Nobody can play in a group DM or a DM with a friend; "
            f"tick User Install {tab}, and restart the bot."
        )
        yield Finding("warning", "Installation", text)
    if in_servers is not None and not application.custom_install_url:
        link = in_servers.oauth2_install_params
        if link is not None and "bot" not in link.scopes:
            text = (
                "The Add App link leaves the bot out of a server, which then has no threads or "
                f"events; add the `bot` scope under Default Install Settings {tab}."
            )
            yield Finding("warning", "Installation", text)
        elif link is not None and not link.permissions.is_superset(NEEDED):
            text = (
                "The Add App link asks for too little; add View Channels, Send Messages and "
                f"Send Messages in Threads under Default Install Settings {tab}."
            )
            yield Finding("warning", "Installation", text)


def _commands(synced: bool) -> Finding:
    if synced:
        return Finding("ok", "Commands", "Discord has this release's slash commands.")
    text = (
        "Discord does not have this release's slash commands, which the process with shard 0 "
        f"syncs as it starts; {launch().to_start()}."
    )
    return Finding("warning", "Commands", text)


def _logins(left: Allowance, shards: Shards) -> Iterator[Finding]:
    text = f"{left.remaining:,} of today's {left.total:,} gateway logins are left."
    if seconds := left.wait_before(len(shards.ids)):
        text += (
            f" Each start now waits {seconds:.0f} s; see in the log why the bot keeps restarting."
        )
    yield Finding("warning" if seconds else "ok", "Logins", text)
    if left.recommended_shards > shards.count:
        text = (
            f"Discord recommends {left.recommended_shards} shards, and the bot has {shards.count}; "
            "raise FOURHAND_SHARD_COUNT before any shard reaches 2,500 servers."
        )
        yield Finding("warning", "Shards", text)
