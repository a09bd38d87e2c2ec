"""From a button's id to the cog that handles it, with one path for every error."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple, TypeAlias

import discord
from cachetools import TTLCache

from bot.actions.press_limit import BURST, PER_SECOND, PressLimit
from bot.discord_io.painter import Painter
from bot.discord_io.permissions import require_permissions
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Reply
from bot.discord_io.transport import FAILURES, cause_of
from bot.hosting.logs import about
from bot.hosting.tasks import origin_of
from bot.store.database import StoreError
from bot.tables.clock import Clock
from bot.tables.registry import Tables
from bot.ui.kit.ids import PageButton, TableButton, parse_id
from engine.errors import Refused
from engine.table import outages, presence
from engine.table.state import Table

log = logging.getLogger(__name__)

# Each try at a channel that still refuses counts towards Discord's ban on bad requests.
_LIFT_AGAIN_SECONDS = 10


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
    def __init__(
        self,
        tables: Tables,
        clock: Clock,
        readers: Readers,
        painter: Painter,
        limit: PressLimit | None,
    ) -> None:
        self._readers = readers
        self._painter = painter
        self._tables = tables
        self._clock = clock
        self._limit = limit
        self._just_lifted: TTLCache[str, None] = TTLCache(10_000, _LIFT_AGAIN_SECONDS, clock.now)
        self.table_actions: dict[str, TableHandler] = {}
        self.page_actions: dict[str, PageHandler] = {}

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Count a command or a press against its member's limit, and refuse one that is over."""
        if self._limit is None or self._limit.allows(interaction.user.id):
            return True
        async with self.replying(interaction) as reply:
            await reply.say("refused-too-fast", burst=BURST, rate=PER_SECOND)
        return False

    @asynccontextmanager
    async def replying(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Every command and press runs in here, and whatever goes wrong, it gets an answer."""
        reply = Reply(interaction, self._clock.now(), self._painter)
        reply.reader = await self._readers.of(interaction)
        try:
            try:
                yield reply
            except Refused as refusal:
                await reply.say(f"refused-{refusal.code}", **refusal.details)
            except StoreError as error:
                log.error("The database failed: %s", error, extra=_about(interaction))
                await reply.say("refused-not-saved")
        except FAILURES as error:
            log.warning("An answer was not taken: %s", cause_of(error), extra=_about(interaction))
            if not reply.answered:
                with suppress(*FAILURES):
                    await reply.say("refused-answer")
        except Exception as error:
            log.error("An interaction failed: %s", origin_of(error), extra=_about(interaction))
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

    async def mended(self, reply: Reply, table: Table) -> Table:
        """End a table's outage if a player's press shows that the fault is gone. Raises Refused."""
        if table.outage is None or table.ending is not None:
            return table
        table.held_seat(reply.member.id)
        require_permissions(reply)
        if reply.thread_closed:
            raise Refused("thread-closed")
        if table.id in self._just_lifted:
            raise Refused("still-cut-off")
        table = await self._tables.change(table, outages.lift)
        self._just_lifted[table.id] = None
        return table

    async def _table_press(self, reply: Reply, button: TableButton) -> None:
        # A rematch needs only the seats and options of the table that has ended.
        table = await self._tables.find(
            reply.guild, button.table, replay=button.action != "rematch"
        )
        table = await self.mended(reply, table)
        member = reply.member
        if presence.seen(table, member, 0) is not table:
            table = await self._tables.change(table, lambda t, now: presence.seen(t, member, now))
        press = Press(reply, table, button.step, button.action, button.argument)
        await self.table_actions[button.action](press)
        if self._limit is not None:
            self._limit.refund(member.id, table, self._tables.latest(table))


def _about(interaction: discord.Interaction) -> dict[str, str]:
    button = parse_id(str(dict(interaction.data or {}).get("custom_id")))
    return about(interaction.guild_id, button.table if isinstance(button, TableButton) else None)
