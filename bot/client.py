"""The Discord client, which ties the store, the tables and the cogs together."""

from functools import partial
from importlib import import_module

import discord
from discord import app_commands

from bot.actions.press_limit import PressLimit
from bot.actions.wiring import Actions
from bot.base.clock import Clock
from bot.base.metrics import LIVE_TABLES
from bot.base.scheduler import Scheduler, collect_garbage, no_collections
from bot.base.tasks import Tasks
from bot.challenges.registry import Challenges
from bot.discord_io.calendar import Calendar
from bot.discord_io.channel import Channel, direct_channel
from bot.discord_io.clock import SystemClock
from bot.discord_io.command_sync import start_syncing
from bot.discord_io.contexts import follow_the_portal, offer_everywhere
from bot.discord_io.gateway import ShardedBot
from bot.discord_io.health import Health
from bot.discord_io.pacer import Limits, Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.discord_io.roles import DiscordRoles
from bot.discord_io.translator import Translator
from bot.grading.grader import Grader
from bot.publish.challenges import ChallengePublisher
from bot.publish.events import EventPublisher
from bot.publish.listings import Listings
from bot.publish.publisher import Publisher
from bot.publish.series import SeriesMessages
from bot.publish.services import Services
from bot.publish.signposts import Signposts
from bot.publish.threads import Threads
from bot.routing.router import Router
from bot.store import Store
from bot.tables.live import Chance
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from bot.values.shards import UNSHARDED, Shards
from engine.errors import Refused
from engine.table.state import Outage, Table


class _Commands(app_commands.CommandTree["Fourhand"]):
    async def interaction_check(self, interaction: "discord.Interaction[Fourhand]") -> bool:
        # An autocomplete comes with every letter typed, and can take no refusal.
        typing = interaction.type is discord.InteractionType.autocomplete
        return typing or await self.client.router.admit(interaction)

    async def on_error(
        self, interaction: "discord.Interaction[Fourhand]", error: app_commands.AppCommandError
    ) -> None:
        """Reached only by a command that never got to its cog, such as an outdated one."""
        async with self.client.router.replying(interaction):
            raise Refused("unknown-command")


class Fourhand(ShardedBot):
    def __init__(
        self,
        store: Store,
        *,
        pace: float,
        limits: Limits | None,
        shards: Shards | None = None,
        clock: Clock | None = None,
        thinker: Thinker | None = None,
        skip_unreadable: bool = False,
    ) -> None:
        """`limits` is None for a simulated Discord, which has none, even on presses."""
        shards = shards or UNSHARDED
        self.clock = clock = clock or SystemClock()
        self.pacer = Pacer(clock, limits, shards.share)
        super().__init__(shards, self.pacer.back_off, tree_cls=_Commands)
        offer_everywhere(self.tree)
        self.store = store
        self._skip_unreadable = skip_unreadable
        self.thinker = thinker or Thinker()
        self.readers = readers = Readers(store)
        self.painter = painter = Painter(clock)
        self.scheduler = scheduler = Scheduler()
        self.grader = Grader(store, self.thinker, scheduler, clock, shards, self._graded)
        services = Services(
            partial(Channel, self),
            store.tables,
            clock,
            self.pacer,
            Tasks(),
            readers,
            painter,
            scheduler,
            self._cut_off,
            self.grader,
        )
        self.signposts = Signposts(services, store.club)
        self.publisher = Publisher(services, self._table_changed)
        self.event_publisher = EventPublisher(services, store.events, pace, self._lose_channel)
        threads = Threads(self, self.pacer, readers, self._is_in_use)
        self.tables = Tables(
            store.tables,
            clock,
            self.thinker,
            scheduler,
            pace,
            self.publisher,
            self._had_a_chance,
            shards,
        )
        self.challenge_publisher = ChallengePublisher(
            services, store.challenges, self._lose_channel
        )
        self.challenges = Challenges(store, self.tables, clock, self.challenge_publisher)
        self.series_messages = SeriesMessages(services, store.series, partial(direct_channel, self))
        roles = DiscordRoles(self, self.pacer)
        self.actions = Actions(
            store,
            self.tables,
            self.thinker,
            clock,
            self.publisher,
            self.event_publisher,
            threads,
            roles,
            pace,
            self.challenges,
            self.grader,
            self.series_messages,
        )
        self.events, self.series = self.actions.events, self.actions.series
        self.listings = Listings(services, self.events, Calendar(self, self.pacer))
        press_limit = PressLimit(clock, self.tables.latest) if limits else None
        self.router = Router(
            self.actions.finding,
            clock,
            readers,
            painter,
            press_limit,
            self.publisher.refuse_in_panel,
            self.publisher.tidy_after,
            services.listeners.attending,
        )
        self.health = Health(
            self.is_owner,
            partial(Channel, self),
            self.pacer,
            painter,
            self.tables,
            self.thinker,
            clock.now(),
        )
        self.report_outages_to(self.tables)
        self._chores = Tasks()

    @property
    def connected(self) -> bool:
        """Whether every one of this process's shards is on the gateway."""
        return self.tables.connected

    async def load_cogs(self) -> None:
        follow_the_portal(self.tree, self.application)
        await self.tree.set_translator(Translator())
        for name in import_module("cogs").COGS:
            await self.load_extension(f"cogs.{name}")

    async def setup_hook(self) -> None:
        await self.load_cogs()
        if self.shards.leads:
            await start_syncing(self, self._chores)
        with no_collections():
            stored = await self.store.tables.load_live(self.shards, insist=self._skip_unreadable)
            for table, posted in stored:
                self.publisher.recover(table, posted)
                self.tables.recover(table)
        for event, posted in await self.store.events.load_live(self.shards):
            self.event_publisher.recover(event, posted)
            self.events.recover(event)
        for series, posted in await self.store.series.load_live():
            self.series_messages.recover(series, posted)
            self.series.recover(series)
        for table, _ in stored:
            await self.events.close_if_replaced(table)
        await self.tables.follow("event", self.events.table_ended)
        await self.tables.follow("duplicate", self.events.table_ended)
        await self.challenges.recover(self.shards)
        await self.signposts.recover(self.shards)
        if len(self.tables):
            self.pacer.note_restart()

    async def connect(self, *, reconnect: bool = True) -> None:
        """Run every shard until the bot is closed. Raises ConnectionClosed."""
        LIVE_TABLES.set_function(lambda: len(self.tables))
        self._chores.start(self.thinker.think_apart(), "Thinking")
        watching = self.scheduler.watch(lambda: self.pacer.backlog, self.painter.shed)
        self._chores.start(watching, "Watching the load")
        self._chores.start(collect_garbage(self.scheduler), "Collecting garbage")
        await super().connect()

    async def close(self) -> None:
        await self.disconnect()
        await self._chores.cancel_all()
        await self.series.close()
        await self.events.close()
        await self.challenges.close()
        await self.grader.close()
        await self.tables.close()
        await self.publisher.close()
        self.painter.close()
        await super().close()

    async def on_ready(self) -> None:
        """Not before, since an event looks among a server's threads for one that it has made."""
        self.events.resume()
        self.series.resume()
        self.challenges.resume()
        self.grader.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        pressed = interaction.type in (kinds.component, kinds.modal_submit)
        if pressed:
            self.publisher.late_grades.moving_on(interaction.user.id)
        if pressed and await self.router.admit(interaction):
            await self.router.press(interaction)

    def _table_changed(self, table: Table) -> None:
        self.signposts.changed(table)
        self.grader.changed(table)

    def _graded(self, table: Table) -> None:
        self.publisher.late_grades.show(table.id)
        self.challenges.wake(table.guild, table.kind.part_of or "")

    def _is_in_use(self, guild: int, channel: int) -> bool:
        fixtures = (f for event in self.events.in_guild(guild) for f in event.fixtures)
        placed = (c for f in fixtures for c in (f.channel, f.thread))
        return self.tables.in_channel(channel) is not None or channel in placed

    async def _lose_channel(self, channel: int) -> None:
        await self.events.lose(channel)
        await self.challenges.lose(channel)

    async def _cut_off(self, table: Table, outage: Outage | None) -> None:
        await self.tables.cut_off(table, outage)

    async def _had_a_chance(self, table: Table, seat: int | None) -> Chance:
        await self.caught_up(table.guild)
        return seat is None or await self.publisher.has_reached(table, seat)
