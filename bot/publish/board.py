"""A table's one public message: when it is worth redrawing, and what stops it."""

from collections.abc import Callable
from contextlib import suppress

from bot.base.metrics import BOARD_LAG_SECONDS
from bot.discord_io.failures import FAILURES
from bot.publish import outages
from bot.publish.mirror import Outlets
from bot.publish.notice import Notice
from bot.publish.plainness import WHOLE, Plainness
from bot.publish.wall import Wall
from bot.publish.wanted import (
    board_for,
    computers_are_moving,
    gist,
    is_played_alone,
    parting_for,
    stage,
    would_go_stale,
)
from bot.ui.kit.components import Message
from engine.table.state import Table

_SIT_OUT_COMPUTERS_SECONDS = 1.5


class Board(Notice):
    def __init__(
        self,
        table: Table,
        wall: Wall,
        outlets: Outlets,
        on_posted: Callable[[], None],
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(f"{table.id}:{table.channel}", wall, outlets, on_idle)
        self.table = self._drawn = table
        self._on_posted = on_posted
        self._stage = stage(table)
        """Of the table that the board last showed."""
        self._behind_since: float | None = None
        self._written_at = 0.0
        self._parting = self._parted = False
        """Whether its last form is what was drawn, and what has landed."""

    def show(self, table: Table) -> None:
        before, self.table = self.table, table
        if table.private:
            return
        if outages.is_cut_off(before) != outages.is_cut_off(table):
            self._forget_failures()
            if not outages.is_cut_off(table):
                self._plain = WHOLE, 0.0
        elif self._shown is not None and is_played_alone(table) and gist(table) == gist(before):
            return
        self._behind_since = self._behind_since or self._outlets.clock.now()
        # An alarm that is already set for the right moment needs no help.
        if self._alarm is None or self._alarm[0] != self._due():
            self.wake()

    def nudge(self) -> None:
        """A token has come, which may be the way that it was waiting for."""
        behind = self._shown is None or self._behind_since is not None or self._parted
        stuck = behind or self.needs_posting
        if stuck and not self.table.private and self._ways.is_short:
            self.wake()

    def _draw(self, plainness: Plainness) -> Message:
        self._drawn = self.table
        self._parting = self._is_last_chance and would_go_stale(self.table)
        draw = parting_for if self._parting else board_for
        return draw(self.table, self._outlets.readers.public(self.table.language), plainness)

    @property
    def _has_changed(self) -> bool:
        return super()._has_changed or self.table is not self._drawn

    @property
    def _is_awaited(self) -> bool:
        return self.table.ending is None and not self.table.alone

    @property
    def _is_urgent(self) -> bool:
        return not is_played_alone(self.table)

    @property
    def _should_move(self) -> bool:
        return self._stage != stage(self.table) and self._wall.has_chat_below(self._posted.board)

    def _landed(self, *, anew: bool) -> None:
        now = self._written_at = self._outlets.clock.now()
        self._stage, self._parted = stage(self._drawn), self._parting
        if self._behind_since is not None:
            BOARD_LAG_SECONDS.observe(now - self._behind_since)
        self._behind_since = None if self._drawn is self.table else now
        if anew:
            self._on_posted()

    def _due(self) -> float:
        """When the next edit should go. Changes until then share it."""
        if not self._is_awaited or self._behind_since is None or self.needs_posting:
            return 0.0
        sit_out = _SIT_OUT_COMPUTERS_SECONDS if computers_are_moving(self.table) else 0.0
        return max(self._behind_since + sit_out, self._written_at + self._outlets.pacer.spacing)

    async def _catch_up(self) -> float | None:
        if self.table.private:
            return None
        if outages.is_cut_off(self.table):
            await self._explain_outage()
            return None
        if (due := self._due()) > self._outlets.clock.now():
            return due
        return await super()._catch_up()

    async def _mend(self, error: BaseException) -> bool:
        if await super()._mend(error):
            return True
        await outages.report(error, self.table, self._outlets)
        return outages.is_cut_off(self.table)

    async def _explain_outage(self) -> None:
        """One try for each change: a message can often be edited where none can be posted."""
        table, current, ways = self.table, self._posted.board, self._ways
        told = (self._drawn.outage, self._drawn.ending) == (table.outage, table.ending)
        self._drawn, self._behind_since = table, None
        gone = table.ending is not None and table.outage is None
        if current is None or told or gone or table.outage == "archived":
            return
        if way := ways.tokens if ways.tokens.holds(current) else ways.to_change(current):
            with suppress(*FAILURES):
                await self._edit(way, current)
