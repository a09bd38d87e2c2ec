"""Gives a table a thread of its own, whether a person or an event opens it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.discord_io import threads
from bot.discord_io.failures import BLOCKED_BY_AUTOMOD, FAILURES, cause_of, code_of, is_passing
from bot.discord_io.pacer import Pacer
from bot.discord_io.readers import Readers
from bot.events.live import TryLater
from bot.ui.events.public import thread_name
from bot.ui.events.scene import EventScene
from bot.ui.table.calls import thread_title
from bot.values.places import NoThread
from engine.event.formats import format_of
from engine.event.state import Event, Home, Person
from engine.table.state import Table


class Threads:
    """The opener of threads. Asked for one, it returns its id, or why there can be none."""

    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        readers: Readers,
        in_use: Callable[[int, int], bool],
    ) -> None:
        """`in_use` says whether a stored table or event of a server has a channel."""
        self._client, self._pacer, self._readers, self._in_use = client, pacer, readers, in_use
        self._given: LRUCache[int, bool] = LRUCache(100_000)
        self._opening: list[tuple[int, str]] = []
        """The channel and name of each thread that has been asked for, and not yet given."""

    async def for_table(self, table: Table) -> int | NoThread:
        words = self._readers.public(table.language).words
        names = thread_title(words, table.game, table.seats), thread_title(words, table.game)
        try:
            return await self._open(table.channel, names, urgent=True)
        except TryLater:
            return "refused"

    async def for_event(self, event: Event, fixture: int) -> int | NoThread:
        """The thread for one of an event's tables. Raises TryLater."""
        display = self._readers.public(event.home.language)
        nameless = replace(event, people=tuple(Person(p.member, "") for p in event.people))
        names = [thread_name(EventScene(each, display), fixture) for each in (event, nameless)]
        private = await self._is_private(event.home)
        thread = await self._open(event.home.threads_channel, names, urgent=False, private=private)
        if isinstance(thread, int) and format_of(event).has_windows:
            # The thread is open, and must not be opened again for this.
            with suppress(TryLater):
                await self.keep(thread, is_new=True)
        return thread

    async def keep(self, thread: int, *, is_new: bool = False) -> None:
        """Keep a thread listed for a week, unless Discord refuses. Raises TryLater."""
        try:
            async with self._pacer.slot(thread, urgent=False):
                await threads.keep_listed(self._client, thread, is_new=is_new)
        except FAILURES as error:
            if is_passing(error):
                raise TryLater(cause_of(error)) from None

    async def _is_private(self, home: Home) -> bool:
        """Whether an event is in a private thread. Raises TryLater."""
        if home.parent is None:
            return False
        try:
            return threads.is_private(await threads.find_channel(self._client, home.channel))
        except FAILURES as error:
            if is_passing(error):
                raise TryLater(cause_of(error)) from None
            return True

    def foresee(self, home: Home) -> NoThread | None:
        """What would keep an event's tables from threads now, as far as the cache can tell."""
        if (parent := self._client.get_channel(home.threads_channel)) is None:
            return None
        if not isinstance(parent, threads.Parent):
            return "none-here"
        full = threads.is_full(parent.guild)
        private = bool(home.parent) and threads.is_private(self._client.get_channel(home.channel))
        return threads.missing_permission(parent, private=private) or ("full" if full else None)

    async def _open(
        self, channel: int, names: Sequence[str], *, urgent: bool, private: bool = False
    ) -> int | NoThread:
        """Open a thread. The second name has no users' text, in case AutoMod refuses some."""
        parent = None
        try:
            parent = await threads.find_channel(self._client, channel)
            if not isinstance(parent, threads.Parent):
                return "none-here"
            if missing := threads.missing_permission(parent, private=private):
                return missing
            named, plain = names
            try:
                return await self._one_called(named, parent, plain, urgent=urgent, private=private)
            except discord.HTTPException as error:
                if code_of(error) not in BLOCKED_BY_AUTOMOD:
                    raise
            return await self._one_called(plain, parent, plain, urgent=urgent, private=private)
        except FAILURES as error:
            if is_passing(error):
                raise TryLater(cause_of(error)) from None
            return threads.reason_for(error, parent, private=private)

    async def _one_called(
        self, name: str, parent: threads.Parent, first_line: str, *, urgent: bool, private: bool
    ) -> int:
        if (thread := await self._left_over(parent, name, private)) is not None:
            return thread
        self._opening.append((parent.id, name))
        try:
            # A lane of their own: Discord limits new threads apart from messages.
            async with self._pacer.slot(-parent.id, urgent=urgent):
                thread = await threads.start_thread(
                    self._client, parent, name, first_line, private=private
                )
                self._given[thread] = True
        finally:
            self._opening.remove((parent.id, name))
        return thread

    async def _left_over(self, parent: threads.Parent, name: str, private: bool) -> int | None:
        """A thread that was opened just before a kill, or whose answer was lost."""
        for thread in (each for each in parent.threads if each.is_private() == private):
            # The gateway can tell of a thread before its request is answered.
            spoken_for = thread.id in self._given or (parent.id, name) in self._opening
            ours = self._client.user is not None and thread.owner_id == self._client.user.id
            if thread.name != name or spoken_for or not ours or not threads.is_empty(thread):
                continue
            self._given[thread.id] = True
            if not self._in_use(parent.guild.id, thread.id) and await self._is_unused(thread):
                return thread.id
        return None

    async def _is_unused(self, thread: discord.Thread) -> bool:
        """Whether a thread is still empty. The cache hears of no messages, so Discord is asked."""
        try:
            async with self._pacer.slot(thread.id, urgent=False):
                now = await self._client.fetch_channel(thread.id)
        except (discord.NotFound, discord.Forbidden):
            return False
        return isinstance(now, discord.Thread) and threads.is_empty(now) and not now.archived
