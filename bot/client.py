"""The Discord client, which ties the store, the tables and the cogs together."""

from importlib import import_module

import discord
from discord.ext import commands

from bot.clock import Clock
from bot.commands import sync_if_changed
from bot.painter import Painter
from bot.publish.mirror import Outlets
from bot.publish.pacer import Limits, Pacer
from bot.publish.publisher import Publisher
from bot.readers import Readers
from bot.router import Router
from bot.store import Store
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from bot.tasks import Tasks


class Fourhand(commands.Bot):
    def __init__(
        self,
        store: Store,
        *,
        pace: float,
        limits: Limits | None,
        clock: Clock | None = None,
        thinker: Thinker | None = None,
    ) -> None:
        """`limits` is None for a simulated Discord, which has none."""
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.store = store
        self.clock = clock = clock or Clock()
        self.thinker = thinker or Thinker()
        self.readers = Readers(store)
        self.painter = Painter(clock)
        self.pacer = Pacer(clock, limits)
        self.publisher = Publisher(
            Outlets(self, store.tables, clock, self.pacer, Tasks(), self.readers, self.painter)
        )
        self.tables = Tables(store.tables, clock, self.thinker, pace, self.publisher.changed)
        self.router = Router(self.tables, clock, self.readers, self.painter)

    async def setup_hook(self) -> None:
        for name in import_module("cogs").COGS:
            await self.load_extension(f"cogs.{name}")
        await sync_if_changed(self)
        for table, posted in await self.store.tables.load_live():
            self.publisher.recover(table, posted)
            self.tables.recover(table)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.router.press(interaction)

    async def on_connect(self) -> None:
        self.tables.resume()

    async def on_resumed(self) -> None:
        self.tables.resume()

    async def on_disconnect(self) -> None:
        self.tables.suspend()

    async def close(self) -> None:
        await self.tables.close()
        await self.publisher.close()
        self.painter.close()
        await super().close()
