"""A table's public messages: the board, posted anew each deal, and the pings."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Protocol

import discord

from bot.discord_io import transport
from bot.discord_io.reply import Reply
from bot.discord_io.transport import Channel, code_of, nonce_of
from bot.hosting.logs import about
from bot.hosting.metrics import BOARD_LAG_SECONDS
from bot.publish.mirror import Mirror, Outlets, computers_are_moving
from bot.publish.pings import Pings
from bot.store.database import StoreError
from bot.store.records import Posted
from bot.ui.kit.components import Message, without_pictures
from bot.ui.table import frame as screens
from engine.table.state import Outage, Table
from engine.table.view import TableView, table_view

log = logging.getLogger(__name__)

_WAIT_FOR_AN_EDIT_SECONDS = 5.0
_REPLACEABLE = (transport.MESSAGE_GONE, transport.OLD_MESSAGE_EDITED_TOO_OFTEN)
_OUTAGES: dict[tuple[int, ...], Outage | None] = {
    transport.CHANNEL_GONE: None,
    transport.NO_PERMISSION: "permission",
    transport.THREAD_CLOSED: "archived",
    transport.BLOCKED_BY_AUTOMOD: "automod",
}


class Panels(Protocol):
    def reaches(self, member: int) -> bool:
        """Whether a member's panel can tell them that it is their turn."""

    def board_posted(self) -> None: ...


class Board(Mirror):
    def __init__(
        self,
        table: Table,
        posted: Posted,
        panels: Panels,
        outlets: Outlets,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(table, outlets, on_idle)
        self.posted = posted
        self._saved = posted.model_copy(deep=True)
        self._panels = panels
        self._channel = Channel(outlets.client, table.channel)
        self._look = outlets.readers.public(table.language)
        self._pings = Pings(posted.pings, self._channel, outlets, table, panels.reaches)
        self._blocked = False
        self._explained: tuple[object, ...] = ()
        self._behind_since: float | None = None
        self._previous = posted.board
        self._stalled = 0
        self._editing: int | None = None
        self._old_boards: dict[int, int | None] = {}
        """Each with the deal whose recap it has yet to become, or None if it is to go."""
        self._may_have_posted = table.match is not None
        self._with_picture = self._pictures_refused = self._names_refused = False

    @property
    def finished(self) -> bool:
        return self.idle and not self._stalled

    @property
    def needs_posting(self) -> bool:
        if self.table.private:
            return False
        return self.posted.board is None or self.posted.deal != _deal(self.table)

    @property
    def owes_a_ping(self) -> bool:
        return not self._blocked and self._pings.any_due

    @property
    def _has_chores(self) -> bool:
        return bool(self._old_boards) or self._pings.any_posted or self.posted != self._saved

    def ping_is_late(self, seat: int) -> bool:
        return not self._blocked and self._pings.is_late(seat)

    def wake(self) -> None:
        """The board sits out a run of computers' moves; the panels show each one."""
        self._pings.table = self.table
        if not computers_are_moving(self.table):
            self._behind_since = self._behind_since or self._outlets.clock.now()
        elif not (self._stale or self.needs_posting or self._has_chores):
            return
        super().wake()

    async def answer(self, reply: Reply, *, move_down: bool = False) -> None:
        """Show the board as the answer to a command or a press."""
        try:
            await self._answer(reply, move_down)
        except discord.HTTPException as error:
            if not self._make_plainer(error):
                raise
            await self._answer(reply, move_down)

    async def _answer(self, reply: Reply, move_down: bool) -> None:
        message, deal = self._render(), _deal(self.table)
        if self.posted.board is None or (move_down and not self.needs_posting):
            with self._writing(message):
                sent = await reply.public(message)
            if sent.id is not None:
                self._adopt(sent.id, deal)
        elif reply.pressed == self.posted.board and not self.needs_posting:
            with self._writing(message):
                await reply.in_place(message)
        elif move_down:
            await reply.say("board-is-coming")
        else:
            await reply.acknowledge()

    async def _catch_up(self) -> None:
        table = self.table
        self._blocked = table.private or table.outage is not None or table.ending == "unreachable"
        if self._blocked:
            await self._explain_outage()
            return
        self._explained = ()
        try:
            if self.needs_posting:
                await self._post()
            await self._pings.update(self._look)
            if not computers_are_moving(self.table):
                await self._edit()
            await self._tidy()
        finally:
            await self._save()

    async def _refused(self, error: BaseException) -> None:
        code = code_of(error)
        if code in _REPLACEABLE and self._editing is not None:
            if self.posted.board == self._editing:
                self.posted.board = None
            if code == transport.MESSAGE_GONE:
                self._old_boards.pop(self._editing, None)
            else:
                self._old_boards[self._editing] = None
            self._editing, self._stale = None, True
        elif self._make_plainer(error):
            self._stale = True
        else:
            self._blocked = True
            for codes, outage in _OUTAGES.items():
                if code in codes:
                    await self._outlets.cut_off(self.table, outage)

    def _make_plainer(self, error: BaseException) -> bool:
        """Leave out what Discord may have objected to. False if there is nothing more."""
        code = code_of(error)
        if code in transport.NO_PERMISSION and self._with_picture:
            self._with_picture, self._pictures_refused = False, True
        elif code in transport.BLOCKED_BY_AUTOMOD and not self._names_refused:
            # Members' names are the only words on a board that are not the bot's own.
            self._names_refused = True
        else:
            return False
        return True

    async def _explain_outage(self) -> None:
        """One try at saying why: a message can often be edited where none can be posted."""
        state, self._behind_since = (self.table.outage, self.table.ending), None
        if self.table.outage in (None, "archived") or state == self._explained:
            return
        self._explained = state
        if (board := self.posted.board) is not None:
            with suppress(*transport.FAILURES):
                async with self._outlets.pacer.slot(self._channel.id, urgent=True):
                    with self._writing(message := without_pictures(self._render())):
                        await self._overwrite(board, self.posted.deal, message)

    def _view(self) -> TableView:
        view = table_view(self.table, None)
        if not self._names_refused:
            return view
        seats = list(view.seats)
        for number, seat in enumerate(seats):
            if seat.member is not None:
                name = self._look.words("nameless-player", number=number + 1)
                seats[number] = replace(seat, member=replace(seat.member, name=name))
        return view._replace(seats=tuple(replace(seat, claim=None) for seat in seats))

    def _render(self) -> Message:
        return screens.board(self._view(), self._look)

    def _recap(self, deal: int) -> Message:
        return screens.recap(self._view(), self._look, deal)

    async def _painted(self, message: Message) -> Message:
        message = without_pictures(message) if self._pictures_refused else message
        message = await super()._painted(message)
        self._with_picture = bool(message.files)
        return message

    async def _post(self) -> None:
        async with self._outlets.pacer.slot(self._channel.id, urgent=True):
            if not self.needs_posting:
                return
            old = self.posted.board
            recapped = old is not None and self._shows(self._recap(self.posted.deal))
            message, deal = self._render(), _deal(self.table)
            nonce = nonce_of(self.table.id, "board", self._previous)
            doubted, self._may_have_posted = self._may_have_posted, True
            with self._writing(message):
                board = await self._channel.post(await self._painted(message), nonce)
        self._may_have_posted = self._with_picture = False
        if doubted:
            # The nonce may have brought back an earlier try, which shows an older state.
            self._shown = None
        self._adopt(board, deal, recapped=recapped)

    def _adopt(self, board: int, deal: int, *, recapped: bool = False) -> None:
        if (old := self.posted.board) is not None and old != board and not recapped:
            self._old_boards[old] = None if self.posted.deal == deal else self.posted.deal
        self._previous = self.posted.board = board
        self.posted.deal = deal
        self._panels.board_posted()

    async def _edit(self) -> None:
        if not self._shows(self._render()):
            urgent = self.table.ending is not None
            async with self._outlets.pacer.slot(self._channel.id, urgent=urgent):
                # Drawn after the wait, so that it is the latest state that goes.
                message, board = self._render(), self.posted.board
                if board is not None and not self.needs_posting and not self._shows(message):
                    self._editing = board
                    with self._writing(message):
                        await self._overwrite(board, self.posted.deal, message)
        if self._behind_since is not None:
            BOARD_LAG_SECONDS.observe(self._outlets.clock.now() - self._behind_since)
            self._behind_since = None

    async def _tidy(self) -> None:
        for board, deal in list(self._old_boards.items()):
            async with self._outlets.pacer.slot(self._channel.id, urgent=False):
                self._editing = board
                if deal is None:
                    await self._channel.delete(board)
                else:
                    await self._overwrite(board, deal, self._recap(deal))
            del self._old_boards[board]

    async def _overwrite(self, board: int, deal: int, message: Message) -> None:
        edit = self._outlets.tasks.watch(self._channel.edit(board, await self._painted(message)))
        if not (await asyncio.wait([edit], timeout=_WAIT_FOR_AN_EDIT_SECONDS))[0]:
            self._stalled += 1
            edit.add_done_callback(partial(self._landed_late, board, deal))
            raise TimeoutError
        edit.result()
        self._with_picture = False

    def _landed_late(self, board: int, deal: int, edit: asyncio.Task[None]) -> None:
        """An edit that stalled may have put an old state over a newer one."""
        self._stalled -= 1
        if edit.cancelled():
            return
        edit.exception()
        if board == self.posted.board:
            self._shown, self._crossed = None, True
        elif deal < _deal(self.table):
            self._old_boards.setdefault(board, deal)
        self.wake()

    async def _save(self) -> None:
        if self.posted != self._saved:
            saving, table = self.posted.model_copy(deep=True), self.table
            try:
                await self._outlets.store.save_posted(table.id, saving)
            except StoreError as error:
                subject = about(table.guild, table.id)
                log.warning("The message ids were not saved: %s", error, extra=subject)
            else:
                self._saved = saving


def _deal(table: Table) -> int:
    return table.match.progress.deal if table.match else 1
