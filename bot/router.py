"""From a button's id to the cog that handles it, with one path for every error."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple, TypeAlias

import discord

from bot.clock import Clock
from bot.painter import Painter
from bot.readers import Readers
from bot.reply import Reply
from bot.store.database import StoreError
from bot.tables.registry import Tables
from bot.transport import FAILURES
from bot.ui.ids import PageButton, TableButton, parse_id
from engine.errors import Refused
from engine.table import presence
from engine.table.state import Table

log = logging.getLogger(__name__)


class Press(NamedTuple):
    """A press of one of a table's buttons."""

    reply: Reply
    table: Table
    step: int | None
    action: str
    argument: str
    """From the button's id, or what was chosen in a menu."""


TableHandler: TypeAlias = Callable[[Press], Awaitable[None]]
PageHandler: TypeAlias = Callable[[Reply, str], Awaitable[None]]


class Router:
    def __init__(self, tables: Tables, clock: Clock, readers: Readers, painter: Painter) -> None:
        self._readers = readers
        self._painter = painter
        self._tables = tables
        self._clock = clock
        self.table_actions: dict[str, TableHandler] = {}
        self.page_actions: dict[str, PageHandler] = {}

    @asynccontextmanager
    async def replying(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Every command and press runs in here, and whatever goes wrong, it gets an answer."""
        reply = Reply(interaction, self._clock.now(), self._painter)
        reply.reader = await self._readers.of(interaction)
        server = interaction.guild_id
        try:
            try:
                yield reply
            except Refused as refusal:
                await reply.say(f"refused-{refusal.code}", **refusal.details)
            except StoreError as error:
                log.error("The database failed for server %s: %s", server, error)
                await reply.say("refused-not-saved")
        except FAILURES as error:
            cause = f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
            log.warning("An answer in server %s did not reach Discord: %s", server, cause)
        except Exception:
            log.exception("An interaction in server %s failed", server)
            with suppress(*FAILURES):
                await reply.say("refused-our-fault")

    async def press(self, interaction: discord.Interaction) -> None:
        data = dict(interaction.data or {})
        async with self.replying(interaction) as reply:
            button = parse_id(str(data.get("custom_id")))
            chosen = data.get("values")
            if button is not None and isinstance(chosen, list) and chosen:
                button = button._replace(argument=",".join(map(str, chosen)))
            if isinstance(button, TableButton) and button.action in self.table_actions:
                await self._table_press(reply, button)
            elif isinstance(button, PageButton) and button.action in self.page_actions:
                await self.page_actions[button.action](reply, button.argument)
            else:
                raise Refused("unknown-button")

    async def _table_press(self, reply: Reply, button: TableButton) -> None:
        table = await self._tables.find(reply.guild, button.table)
        member = reply.member
        if presence.seen(table, member, 0) is not table:
            table = await self._tables.change(table, lambda t, now: presence.seen(t, member, now))
        press = Press(reply, table, button.step, button.action, button.argument)
        await self.table_actions[button.action](press)
