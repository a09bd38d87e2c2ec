"""Deciding which server gets the welcome."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store import Store
from bot.store.database import StoreError
from bot.values.choices import ServerSettings

log = logging.getLogger(__name__)


@dataclass
class Welcoming:
    store: Store

    async def pass_over(self, guilds: Iterable[int]) -> None:
        """These have the bot already, whatever an outage makes the gateway say of them later."""
        try:
            await self.store.welcomes.note(guilds)
        except StoreError as error:
            log.warning("The bot's servers were not noted: %s", error)

    async def claim(self, guild: int) -> ServerSettings | None:
        """The server's settings if it is owed the welcome, which it then never is again."""
        try:
            is_new = await self.store.welcomes.note([guild])
            return await self.store.servers.of(guild) if is_new else None
        except StoreError as error:
            log.warning("A server was not welcomed: %s", error)
            return None
