"""Removing a server's data 30 days after the bot has left it."""

import logging

from bot.client import Fourhand
from bot.hosting.logs import about
from bot.hosting.shards import Shards
from bot.store.database import StoreError
from engine.table.state import DAY_SECONDS

log = logging.getLogger(__name__)

KEPT_DAYS = 30
_SWEEP_SECONDS = 3600


async def sweep_departures(bot: Fourhand, shards: Shards) -> None:
    while True:
        # Only a complete list of servers can show that one is missing.
        await bot.wait_until_ready()
        try:
            await sweep(bot, shards)
        except StoreError as error:
            log.warning("Departed servers were not looked at: %s", error)
        await bot.clock.sleep(_SWEEP_SECONDS)


async def sweep(bot: Fourhand, shards: Shards) -> None:
    """Also notices a server that was left, or joined again, while the bot was down."""
    store, now = bot.store.departures, bot.clock.now()
    left = await store.all()
    for guild in filter(shards.owns, await store.stored_servers() | left.keys()):
        if bot.get_guild(guild) is not None:
            if guild in left:
                await store.cancel(guild)
        elif guild not in left:
            await store.note(guild, now)
        elif now - left[guild] >= KEPT_DAYS * DAY_SECONDS:
            await store.remove_server(guild)
            bot.store.servers.forget(guild)
            log.info("Its data is removed, %d days after leaving", KEPT_DAYS, extra=about(guild))
