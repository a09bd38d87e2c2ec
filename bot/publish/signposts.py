"""The one-line messages that lead to a table: a call, an invitation, the line to its thread."""

from collections.abc import Callable
from contextlib import suppress

from bot.base.logs import about
from bot.discord_io.failures import FAILURES
from bot.discord_io.reply import Reply
from bot.publish.channel_posts import ChannelPosts
from bot.publish.fallback import Fallback
from bot.publish.public_message import PublicMessage
from bot.publish.services import Services
from bot.store.club import Club
from bot.store.database import StoreError
from bot.store.records import Posted
from bot.ui.kit.components import Message
from bot.ui.table import calls
from bot.ui.table.scene import Scene
from bot.values.shards import Shards
from bot.values.signposts import Signpost, SignpostKind
from engine.table.state import Table
from engine.table.view import table_view


class Signposts:
    def __init__(self, services: Services, club: Club) -> None:
        self._services, self._club = services, club
        self._by_table: dict[str, list[_Line]] = {}

    def scene(self, table: Table) -> Scene:
        return Scene(table_view(table, None), self._services.readers.public(table.language))

    async def post(self, reply: Reply, table: Table, kind: SignpostKind, message: Message) -> None:
        """Post one as the answer to a command or a press."""
        line = self._add(table, kind, reply.channel, Posted(access=reply.caller.place.access))
        line.first = message
        with line.answering():
            await line.answer(reply)

    async def recover(self, shards: Shards) -> None:
        for guild, table_id, (kind, channel, message) in await self._club.signposts():
            if shards.owns(guild) and (table := await self._services.store.load(guild, table_id)):
                posted = Posted(board=message, bare=True, access="doubtful")
                self._add(table, kind, channel, posted).wake()

    def changed(self, table: Table) -> None:
        for line in self._by_table.get(table.id, ()):
            begins = line.table.match is None and table.match is not None
            if begins and line.kind == "thread" and not table.alone:
                self._services.tasks.start(self._name_thread(table), "Naming a thread")
            line.show(table)

    def _add(self, table: Table, kind: SignpostKind, channel: int, posted: Posted) -> "_Line":
        line = _Line(table, kind, channel, posted, self._club, self._services, self._drop)
        self._by_table.setdefault(table.id, []).append(line)
        return line

    def _drop(self, line: "_Line") -> None:
        if others := [each for each in self._by_table.pop(line.table.id) if each is not line]:
            self._by_table[line.table.id] = others

    async def _name_thread(self, table: Table) -> None:
        """Name it for its players, only once: Discord allows two new names in ten minutes."""
        title = calls.thread_title(self.scene(table).words, table.game, table.seats)
        with suppress(*FAILURES):
            async with self._services.pacer.slot(table.channel, urgent=False):
                await self._services.channel(table.channel).rename(title)


class _Line(PublicMessage):
    """One signpost. A thread's becomes the result, and the others go when the match begins."""

    def __init__(
        self,
        table: Table,
        kind: SignpostKind,
        channel: int,
        posted: Posted,
        club: Club,
        services: Services,
        on_done: Callable[["_Line"], None],
    ) -> None:
        self.table, self.kind, self._channel = table, kind, channel
        self._club, self._on_done = club, on_done
        self._stored = posted.board
        self._done = False
        self.first: Message | None = None
        """As it is first posted, with its pings. It stands until it is out of date."""
        subject = about(table.guild, table.id)
        posts = ChannelPosts(channel, posted, self._save, services, subject, self._settle)
        super().__init__(f"{table.id}:{kind}:{channel}", posts, services, self._settle)

    def show(self, table: Table) -> None:
        before, self.table = self._gist, table
        if self._gist != before:
            self.first = None
            self.wake()

    @property
    def _gist(self) -> object:
        """All that it shows of its table."""
        table = self.table
        if self.kind != "call" or not self._is_wanted:
            return self._is_last
        return table.open_seats

    @property
    def _is_last(self) -> bool:
        """Whether it is to change no more."""
        begun = self.table.match is not None and self.kind != "thread"
        return begun or self.table.ending is not None

    @property
    def _is_wanted(self) -> bool:
        # One that somebody has deleted is not brought back: nothing rests on it.
        there = self._posted.board is not None
        return there and (self.kind == "thread" or not self._is_last)

    def _draw(self, fallback: Fallback) -> Message:
        if self.first is not None:
            return self.first
        display = self._services.readers.public(self.table.language)
        scene = Scene(fallback.view(table_view(self.table, None), display), display)
        if self.kind == "call":
            return calls.call_line(scene)
        return calls.thread_result(scene, self.table.channel)

    async def _catch_up(self) -> float | None:
        stands_as_posted = self.kind != "call" and not self._is_last
        return None if stands_as_posted else await super()._catch_up()

    async def _save(self, posted: Posted) -> None:
        """Keep a row for as long as there is a message that the channel can change."""
        standing = posted.board or next(reversed(posted.leftovers), None)
        if posted.access != "tokens" and standing != self._stored:
            signpost = Signpost(self.kind, self._channel, standing) if standing else None
            await self._club.move_signpost(self.table.guild, self.table.id, self._stored, signpost)
            self._stored = standing

    def _settle(self) -> None:
        over = self._is_last or not self._is_wanted
        if over and not self._done and self.finished and self.posts.idle:
            self._done = True
            self.close()
            self.posts.close()
            self._on_done(self)
            self._services.tasks.start(self._forget(), "Forgetting a signpost")

    async def _forget(self) -> None:
        # If this fails, the next start brings it up to date once more.
        with suppress(StoreError):
            await self._save(Posted(access=self._posted.access))
