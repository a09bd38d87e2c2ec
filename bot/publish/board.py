"""A table's one public message: when it is worth redrawing, and what stops it."""

from collections.abc import Callable
from contextlib import suppress

from bot.base.metrics import BOARD_LAG_SECONDS
from bot.discord_io.failures import FAILURES
from bot.publish import outages
from bot.publish.channel_posts import ChannelPosts
from bot.publish.fallback import WHOLE, Fallback
from bot.publish.public_message import PublicMessage
from bot.publish.services import Services
from bot.publish.table_facts import (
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


class Board(PublicMessage):
    def __init__(
        self,
        table: Table,
        posts: ChannelPosts,
        services: Services,
        on_posted: Callable[[], None],
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(f"{table.id}:{table.channel}", posts, services, on_idle)
        self.table = self._drawn = table
        self._on_posted = on_posted
        self._stage = stage(table)
        """The stage of the table that it last showed."""
        self._behind_since: float | None = None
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
        self._behind_since = self._behind_since or self._services.clock.now()
        # A timer that is already set for the right moment needs no help.
        if self._timer.due != self._not_before():
            self.wake()

    def wake(self) -> None:
        if not self.table.private:
            super().wake()

    def _give_up_editing(self, error: BaseException, current: int | None) -> bool:
        return not outages.is_cut_off(self.table) and super()._give_up_editing(error, current)

    def _draw(self, fallback: Fallback) -> Message:
        self._drawn = self.table
        self._parting = self._is_last_chance and would_go_stale(self.table)
        draw = parting_for if self._parting else board_for
        return draw(self.table, self._services.readers.public(self.table.language), fallback)

    @property
    def _has_changed(self) -> bool:
        return super()._has_changed or self.table is not self._drawn

    @property
    def _is_behind(self) -> bool:
        return self._shown is None or self._behind_since is not None or self._parted

    @property
    def _is_needed(self) -> bool:
        table = self.table
        return not (table.ending or table.aside or table.private or outages.is_cut_off(table))

    @property
    def _may_lie_unchanged(self) -> bool:
        return (self.table.match is None or self.table.options.slow) and self._is_needed

    @property
    def _reopens_thread(self) -> bool:
        """A match pauses in a thread that was closed, but its result is shown."""
        return self.table.ending is not None

    @property
    def _is_awaited(self) -> bool:
        return self.table.ending is None and not self.table.alone

    @property
    def _is_urgent(self) -> bool:
        return not is_played_alone(self.table)

    @property
    def _should_move(self) -> bool:
        return self._stage != stage(self.table) and self.posts.has_chat_below(self._posted.board)

    def _landed(self, *, anew: bool) -> None:
        now = self._services.clock.now()
        self._stage, self._parted = stage(self._drawn), self._parting
        if self._behind_since is not None:
            BOARD_LAG_SECONDS.observe(now - self._behind_since)
        self._behind_since = None if self._drawn is self.table else now
        if anew:
            self._on_posted()

    def _not_before(self) -> float:
        if not self._is_awaited or self._behind_since is None:
            return 0.0
        if self.needs_posting or outages.is_cut_off(self.table):
            return 0.0
        sit_out = _SIT_OUT_COMPUTERS_SECONDS if computers_are_moving(self.table) else 0.0
        return max(self._behind_since + sit_out, self._written_at + self._services.pacer.spacing)

    async def _catch_up(self) -> float | None:
        if outages.is_cut_off(self.table):
            await self._explain_outage()
            return None
        return await super()._catch_up()

    async def _work_around(self, error: BaseException) -> bool:
        if await super()._work_around(error):
            return True
        await outages.report(error, self.table, self._services)
        return outages.is_cut_off(self.table)

    async def _explain_outage(self) -> None:
        """Say why it is paused, once: a message can often be edited where none can be posted."""
        table, current, senders = self.table, self._posted.board, self._senders
        told = (self._drawn.outage, self._drawn.ending) == (table.outage, table.ending)
        self._drawn, self._behind_since = table, None
        gone = table.ending is not None and table.outage is None
        if current is None or told or gone or table.outage == "archived":
            return
        if (
            sender := senders.tokens
            if senders.tokens.holds(current)
            else senders.to_change(current)
        ):
            with suppress(*FAILURES):
                await self._edit(sender, current)
