"""Keeps the one-line messages that lead to a table true, and clears them away."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.base.logs import about
from bot.discord_io.failures import FAILURES, is_passing
from bot.discord_io.reply import Reply, Sent
from bot.publish.mirror import Mirror, Outlets
from bot.store.club import Club
from bot.ui.kit.components import Message
from bot.ui.table import calls
from bot.ui.table.scene import Scene
from bot.values.shards import Shards
from bot.values.signposts import Signpost, SignpostKind
from engine.table.state import Table
from engine.table.view import table_view


class Signposts:
    def __init__(self, outlets: Outlets, club: Club) -> None:
        self._outlets, self._club = outlets, club
        self._by_table: dict[str, _Signposts] = {}

    def scene(self, table: Table) -> Scene:
        return Scene(table_view(table, None), self._outlets.readers.public(table.language))

    async def post(self, reply: Reply, table: Table, kind: SignpostKind, message: Message) -> None:
        sent = await reply.public(message)
        if sent.id is None:
            return
        signpost = Signpost(kind, reply.channel, sent.id)
        if reply.caller.place.access == "tokens":
            self._of(table).add(signpost, sent)
        else:
            self._of(table).add(signpost)
            await self._club.add_signpost(table.guild, table.id, signpost)

    async def recover(self, shards: Shards) -> None:
        for guild, table_id, signpost in await self._club.signposts():
            if shards.owns(guild) and (table := await self._outlets.store.load(guild, table_id)):
                self._of(table).add(signpost)
                if table.ending is not None:
                    self.changed(table)

    def changed(self, table: Table) -> None:
        if (signposts := self._by_table.get(table.id)) is not None:
            signposts.show(table)

    def _of(self, table: Table) -> "_Signposts":
        if table.id not in self._by_table:
            settle = partial(self._settle, table.id)
            self._by_table[table.id] = _Signposts(table, self, self._outlets, self._club, settle)
        return self._by_table[table.id]

    def _settle(self, table_id: str) -> None:
        if table_id in self._by_table and not self._by_table[table_id].standing:
            self._by_table.pop(table_id).close()


class _Signposts(Mirror):
    def __init__(
        self,
        table: Table,
        owner: Signposts,
        outlets: Outlets,
        club: Club,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(outlets, about(table.guild, table.id), on_idle)
        self._table, self._scene, self._club = table, owner.scene, club
        self.standing: dict[Signpost, object] = {}
        """Each with the stage of the table that it shows."""
        self._by_token: dict[Signpost, Sent] = {}

    def add(self, signpost: Signpost, sent: Sent | None = None) -> None:
        """With `sent` where the bot is no member, and only that token can change it."""
        self.standing[signpost] = _stage(self._table)
        if sent is not None:
            self._by_token[signpost] = sent

    def show(self, table: Table) -> None:
        self._table = table
        if table.ending or any(shown != _stage(table) for shown in self.standing.values()):
            self.wake()

    async def _catch_up(self) -> None:
        table, stage = self._table, _stage(self._table)
        for signpost, shown in list(self.standing.items()):
            if table.ending is not None or (table.match is not None and signpost.kind != "thread"):
                await self._finish(signpost, table)
                await self._club.remove_signpost(signpost)
                del self.standing[signpost]
            elif shown != stage:
                await self._update(signpost, table)
                self.standing[signpost] = stage

    async def _mend(self, error: BaseException) -> bool:
        return False

    async def _update(self, signpost: Signpost, table: Table) -> None:
        scene = self._scene(table)
        if signpost.kind == "call":
            await self._replace(signpost, calls.call_line(scene))
        elif signpost.kind == "thread" and table.match and not table.alone:
            # Only once, since Discord allows two new names in ten minutes.
            title = calls.thread_title(scene.words, table.game, table.seats)
            await self._try(
                table.channel, partial(self._outlets.channel(table.channel).rename, title)
            )

    async def _finish(self, signpost: Signpost, table: Table) -> None:
        stays = signpost.kind == "thread"
        await self._replace(
            signpost, calls.thread_result(self._scene(table), table.channel) if stays else None
        )

    async def _replace(self, signpost: Signpost, message: Message | None) -> None:
        """With None, by nothing."""
        channel = self._outlets.channel(signpost.channel)
        if (sent := self._by_token.get(signpost)) is not None:
            if self._outlets.clock.now() < sent.token.expires:
                with suppress(*FAILURES):
                    await (sent.delete() if message is None else sent.edit(message))
        elif message is None:
            await self._try(channel.id, partial(channel.delete, signpost.message))
        else:
            await self._try(channel.id, partial(channel.edit, signpost.message, message))

    async def _try(self, channel: int, request: Callable[[], Awaitable[None]]) -> None:
        """One that is refused is given up: nothing in the match rests on these lines."""
        try:
            async with self._outlets.pacer.slot(channel, urgent=False):
                await request()
        except FAILURES as error:
            if is_passing(error):
                raise


def _stage(table: Table) -> object:
    if table.match:
        return "begun"
    return sum(seat.member is None for seat in table.seats), table.options.invited is None
