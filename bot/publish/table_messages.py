"""One table's board, pings and panels, and the order between them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Literal, TypeAlias

from bot.base.logs import about
from bot.discord_io.reply import Reply
from bot.publish.board import Board
from bot.publish.channel_posts import ChannelPosts
from bot.publish.panel import Panel
from bot.publish.pings import Pings
from bot.publish.services import Services
from bot.store.database import StoreError
from bot.store.records import Posted
from engine.table.state import Table

# How long a panel waits for a new board, so as to land beneath it without appearing twice.
_BOARD_FIRST_SECONDS = 0.5

Hindrance: TypeAlias = Literal["delayed", "refused", "out-of-reach"]
"""Why a player has not heard of their turn: Discord is slow, it refuses, or there is no way."""


class TableMessages:
    def __init__(
        self, table: Table, posted: Posted, services: Services, on_done: Callable[[Table], None]
    ) -> None:
        save, subject = partial(services.store.save_posted, table.id), about(table.guild, table.id)
        self.posts = ChannelPosts(table.channel, posted, save, services, subject, self._settle)
        self.board = Board(table, self.posts, services, self._board_posted, self._settle)
        self._pings = Pings(table, self.posts, self, services, self._settle)
        self._panels: dict[int, Panel] = {}
        self._services = services
        self._on_done = on_done
        self._visitors: set[Reply] = set()
        self._done = False
        self.awaits_grades = False
        self._new_board: asyncio.Event | None = None

    def changed(self, table: Table) -> None:
        self.board.show(table)
        for member, panel in list(self._panels.items()):
            panel.table = table
            panel.wake()
            if table.seat_of(member) is None:
                self._panels.pop(member).close()
        self._pings.show(table)
        if table.ending is not None:
            # Whatever else is idle, this leads to `_settle`.
            self.posts.wake()

    @property
    def readers(self) -> list[int]:
        """The members who have a panel."""
        return list(self._panels)

    async def show_grades(self) -> None:
        """Add to each panel of an ended table its reader's grade, and wait for that no more."""
        if self._done:
            return
        table = self.board.table
        with suppress(StoreError):
            for member, panel in list(self._panels.items()):
                if (seat := table.seat_of(member)) is not None:
                    panel.grade = await self._services.grader.known(table, seat)
                    if panel.grade is not None and not self._done:
                        panel.wake()
        self.awaits_grades = False
        self._settle()

    def attending(self, reply: Reply) -> AbstractContextManager[None]:
        """Around an interaction in the table's channel, whose token may be its only way there."""
        return nullcontext() if reply in self._visitors else self._visit(reply)

    @contextmanager
    def _visit(self, reply: Reply) -> Iterator[None]:
        self._visitors.add(reply)
        try:
            with self.board.attending(reply):
                yield
        finally:
            self._visitors.remove(reply)
            self._settle()

    def panel(self, member: int) -> Panel:
        if member not in self._panels:
            self._panels[member] = Panel(
                self.board.table,
                member,
                self.posts,
                self._board_first,
                self._services,
                self._settle,
            )
        return self._panels[member]

    def reaches(self, member: int) -> bool:
        return member in self._panels and self._panels[member].reachable

    def hindrance(self, seat: int) -> Hindrance | None:
        member = self.board.table.seats[seat].member
        if member is None or self.reaches(member.id):
            return None
        panel = self._panels.get(member.id)
        if panel is not None and panel.failing:
            return "refused" if panel.refused else "delayed"
        if panel is not None and panel.answer_refused:
            return "refused"
        senders, unpinged = self.posts.senders, self._pings.is_late(seat)
        if not senders.has_channel or (unpinged and not senders.can_rely_on_channel):
            return "out-of-reach"
        if unpinged:
            return "refused" if self._pings.refused else "delayed"
        if self.board.failing and self.posts.posted.board is None:
            return "refused" if self.board.refused else "delayed"
        return None

    def ping_posted(self) -> None:
        for panel in self._panels.values():
            panel.push_up()

    def close(self) -> None:
        self._done = True
        # Its posts may still have a channel to vacate.
        for updater in (self.board, self._pings, *self._panels.values()):
            updater.close()

    def _board_posted(self) -> None:
        for panel in self._panels.values():
            # A busy bot moves each when its turn comes, and not all at once.
            (panel.push_up if self._services.scheduler.busy else panel.bury)()
        if self._new_board is not None:
            self._new_board.set()
            self._new_board = None

    async def _board_first(self) -> None:
        if self.board.idle or self.board.failing or not self.board.needs_posting:
            return
        new_board = self._new_board = self._new_board or asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(_BOARD_FIRST_SECONDS):
                await new_board.wait()
        # A board that is this late is not waited for again.
        new_board.set()

    def _settle(self) -> None:
        if self._done:
            return
        table = self.board.table
        if table.ending is None:
            # A panel may just have found its token dead, which calls for a ping.
            if self._pings.idle and not self._pings.failing:
                self._pings.nudge()
        elif self.board.finished and not (self._visitors or self.awaits_grades):
            others = self.posts, self._pings, *self._panels.values()
            if all(each.idle for each in others):
                self._on_done(table)
                self.posts.close()
                # They refer back to this, and the collector never sees a table loaded at start-up.
                del self.posts, self.board, self._pings, self._panels
