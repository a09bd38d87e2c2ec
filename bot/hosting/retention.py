"""Removing data that is due: a server's 30 days after the bot has left it, and spent digests."""

import asyncio
import logging
import time
from collections.abc import Callable

from bot.base.logs import about
from bot.store import Store
from bot.store.database import StoreError
from bot.values.shards import Shards
from engine.table.state import DAY_SECONDS

log = logging.getLogger(__name__)

KEPT_DAYS = 30
_SWEEP_SECONDS = 3600


async def sweep_departures(store: Store, shards: Shards, is_in: Callable[[int], object]) -> None:
    while True:
        try:
            await sweep(store, shards, is_in, time.time())
        except StoreError as error:
            log.warning("Departed servers were not looked at: %s", error)
        await asyncio.sleep(_SWEEP_SECONDS)


async def sweep(store: Store, shards: Shards, is_in: Callable[[int], object], now: float) -> None:
    """Removes what is due, and notes servers left or joined again while the bot was down."""
    # A daily deal has no timer that could do this as it closes.
    await store.challenges.unlink_erased(now)
    await store.cooldowns.forget_ended(now)
    departures = store.departures
    left, visited = await departures.all(), await departures.visited()
    for guild in filter(shards.owns, await departures.stored_servers() | left.keys()):
        if is_in(guild):
            if guild in left or guild in visited:
                await departures.cancel(guild)
        elif guild in visited:
            continue
        elif guild not in left:
            await departures.note(guild, now)
        elif now - left[guild] >= KEPT_DAYS * DAY_SECONDS:
            await departures.remove_server(guild)
            store.servers.forget(guild)
            log.info("Its data is removed, %d days after leaving", KEPT_DAYS, extra=about(guild))
