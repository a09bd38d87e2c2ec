"""Running the bot against Discord, from login to shutdown."""

import asyncio
import gc
import logging
from functools import partial
from typing import Any

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.base.tasks import Tasks
from bot.client import Fourhand
from bot.discord_io.clock import SteadyClock
from bot.discord_io.emoji import keep_emoji
from bot.discord_io.login_turns import Logins
from bot.discord_io.logins import allowance, point_at_discord, refusals_explained, wait_for_logins
from bot.discord_io.pacer import Limits
from bot.discord_io.permissions import invite_link
from bot.hosting.doctor import examine_running
from bot.hosting.monitoring import monitoring
from bot.hosting.retention import sweep_departures
from bot.settings import USUAL_REQUESTS_PER_SECOND, Settings
from bot.store import open_store
from bot.store.daily_backups import DailyBackups, keep_removing_safety_copies
from bot.store.database import StoreError
from bot.store.location import name_of

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Runs the bot until cancelled. Raises HostError."""
    token = settings.required_token()
    point_at_discord(settings)
    ousted: asyncio.Future[HostError] = asyncio.get_running_loop().create_future()
    async with (
        open_store(settings.database, settings.shards, ousted.set_result) as store,
        Fourhand(
            store,
            pace=settings.pace_seconds,
            limits=limits_for(settings),
            shards=settings.shards,
            clock=SteadyClock(),
            skip_unreadable=settings.skip_unreadable,
        ) as bot,
        monitoring(
            settings.metrics_host, settings.metrics_port, store.database, lambda: bot.connected
        ),
    ):
        hosting = asyncio.create_task(_host(bot, token, settings))
        try:
            either: list[asyncio.Future[Any]] = [hosting, ousted]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            hosting.cancel()
            await asyncio.wait([hosting])
        if ousted.done():
            raise ousted.result()
        try:
            hosting.result()
        except StoreError as error:
            raise HostError(
                f"The database {store.database.name} failed as Fourhand was starting ({error}); "
                f"to find the cause, {launch().to_run('doctor')}."
            ) from None


def limits_for(settings: Settings) -> Limits:
    """The pacer's limits: the usual margin under the global limit that this bot has."""
    scale = settings.requests_per_second / USUAL_REQUESTS_PER_SECOND
    return Limits(per_second=Limits().per_second * scale)


async def _host(bot: Fourhand, token: str, settings: Settings) -> None:
    with refusals_explained():
        await bot.login(token)
        bot.health.hosted(settings, partial(examine_running, bot, settings))
        link = invite_link(bot.application_id or 0)
        greeting = f"Logged in as {bot.user}. Invite the bot to a server with this link:"
        if settings.log_format == "json":
            log.info("%s %s", greeting, link)
        else:
            print(greeting, link, sep="\n", flush=True)
        log.info("Running %s on %s", settings.shards, name_of(settings.database))
        left = await allowance(bot)
        await wait_for_logins(left, len(settings.shards.ids))
        others = bot.store.logins if settings.shards.share < 1 else None
        bot.logins = Logins(left.at_once if left else 1, others)
        # What start-up built lives for good; collections need not walk it on every pass.
        gc.freeze()
        jobs = Tasks()
        emoji = keep_emoji(bot, bot.pacer, bot.readers.emoji, upload=settings.shards.leads)
        jobs.start(emoji, "Keeping the emoji")
        jobs.start(_freeze_once_ready(bot), "Freezing the cache")
        jobs.start(_sweep_once_ready(bot), "Removing departed servers")
        jobs.start(keep_removing_safety_copies(settings.database), "Removing old copies")
        if settings.shards.leads:
            jobs.start(_back_up_once_ready(bot, settings), "Backing up")
        try:
            await bot.connect()
        finally:
            await jobs.cancel_all()


async def _freeze_once_ready(bot: Fourhand) -> None:
    """Keeps the list of servers, which lives for good too, out of garbage collections."""
    await bot.wait_until_ready()
    gc.freeze()


async def _back_up_once_ready(bot: Fourhand, settings: Settings) -> None:
    await bot.wait_until_ready()
    await DailyBackups(settings.database, settings.backup_folder).keep_up()


async def _sweep_once_ready(bot: Fourhand) -> None:
    """Sweeps once the list of servers is complete, since only then is one known to be missing."""
    await bot.wait_until_ready()
    await sweep_departures(bot.store, bot.shards, bot.get_guild)
