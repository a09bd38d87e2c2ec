"""One table's board and panels, and the order between them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.publish.board import Board
from bot.publish.mirror import Outlets
from bot.publish.panel import Panel
from bot.store.records import Posted
from engine.table.state import Table

# How long a panel waits for a new board, so as to land beneath it without appearing twice.
_BOARD_FIRST_SECONDS = 0.5


class Audience:
    def __init__(
        self, table: Table, posted: Posted, outlets: Outlets, on_done: Callable[[Table], None]
    ) -> None:
        self.board = Board(table, posted, self, outlets, self._settle)
        self._panels: dict[int, Panel] = {}
        self._outlets = outlets
        self._on_done = on_done
        self._done = False
        self._new_board: asyncio.Event | None = None

    def changed(self, table: Table) -> None:
        for mirror in (self.board, *self._panels.values()):
            mirror.table = table
            mirror.wake()
        for member in [member for member in self._panels if table.seat_of(member) is None]:
            del self._panels[member]

    def panel(self, member: int) -> Panel:
        if member not in self._panels:
            self._panels[member] = Panel(
                self.board.table, member, self._board_first, self._outlets, self._settle
            )
        return self._panels[member]

    def reaches(self, member: int) -> bool:
        return member in self._panels and self._panels[member].reachable

    def left_in_the_dark(self, seat: int) -> bool:
        """Whether Discord's faults or limits have kept a player from hearing of their turn."""
        member = self.board.table.seats[seat].member
        if member is None or self.reaches(member.id):
            return False
        panel = self._panels.get(member.id)
        return (panel is not None and panel.failing) or self.board.ping_is_late(seat)

    def board_posted(self) -> None:
        for panel in self._panels.values():
            panel.bury()
        if self._new_board is not None:
            self._new_board.set()
            self._new_board = None

    async def _board_first(self) -> None:
        if not self.board.needs_posting or self.board.idle:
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
            if self.board.idle and self.board.owes_a_ping:
                self.board.wake()
        elif self.board.finished and all(panel.idle for panel in self._panels.values()):
            self._done = True
            self._on_done(table)
            # They refer back to this, and the collector never sees a table loaded at start-up.
            del self.board, self._panels
