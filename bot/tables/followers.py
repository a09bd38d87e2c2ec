"""Telling whatever opened a table that it has ended: once, however often the bot is killed."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.base.logs import about
from bot.store.database import Statement, StoreError
from bot.tables.live import RETRY_SECONDS, Services
from engine.table.kinds import KindName
from engine.table.state import Table

log = logging.getLogger(__name__)

Follower: TypeAlias = Callable[[Table, Statement], Awaitable[None]]
"""Takes an ended table and a receipt, to commit in one transaction with all that follows from it.

Until the receipt is committed it is told again: soon after a StoreError, else at each start-up.
"""


class Followers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.by_kind: dict[KindName, Follower] = {}
        self._telling: set[str] = set()

    def tell(self, kind: KindName, guild: int, table_id: str) -> None:
        if kind in self.by_kind and table_id not in self._telling:
            self._telling.add(table_id)
            telling = self._tell(self.by_kind[kind], guild, table_id)
            task = self._services.tasks.start(telling, f"Following table {table_id}")
            task.add_done_callback(lambda _: self._telling.discard(table_id))

    async def _tell(self, follower: Follower, guild: int, table_id: str) -> None:
        store = self._services.store
        while True:
            try:
                receipt = await store.receipt_due(table_id)
                if receipt and (table := await store.load(guild, table_id)):
                    await follower(table, receipt)
                return
            except StoreError as error:
                log.warning("The table's end must wait: %s", error, extra=about(guild, table_id))
                await self._services.clock.sleep(RETRY_SECONDS)
