"""A table's public messages: the board, posted anew each deal, and the pings."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import discord

from bot.publish.mirror import Mirror, Outlets
from bot.reply import Reply
from bot.store.database import StoreError
from bot.store.records import Ping, Posted
from bot.transport import Channel
from bot.ui import table as screens
from bot.ui.components import Message
from engine.table.play import owes
from engine.table.state import Table
from engine.table.view import table_view

log = logging.getLogger(__name__)

_MESSAGE_GONE = 10008
_OLD_MESSAGE_EDITED_TOO_OFTEN = 30046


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
        self._blocked = False

    @property
    def needs_posting(self) -> bool:
        if self.table.private:
            return False
        return self.posted.board is None or self.posted.deal != _deal(self.table)

    @property
    def owes_a_ping(self) -> bool:
        seats = range(len(self.table.seats))
        return not self._blocked and any(self._ping_due(seat) is not None for seat in seats)

    async def answer(self, reply: Reply) -> None:
        """Show the board as the answer to a command or a press."""
        message, deal = self._render(), _deal(self.table)
        if self.posted.board is None:
            with self._writing(message):
                sent = await reply.public(message)
            self.posted.board, self.posted.deal = sent.id, deal
        elif reply.pressed == self.posted.board and not self.needs_posting:
            with self._writing(message):
                await reply.in_place(message)
        else:
            await reply.acknowledge()

    async def _catch_up(self) -> None:
        self._blocked = self.table.private
        if self._blocked:
            return
        try:
            if self.needs_posting:
                await self._post()
            await self._update_pings()
            if not _computers_are_moving(self.table):
                await self._edit()
        finally:
            await self._save()

    async def _refused(self, error: BaseException) -> None:
        gone = getattr(error, "code", 0) in (_MESSAGE_GONE, _OLD_MESSAGE_EDITED_TOO_OFTEN)
        if gone and self.posted.board is not None:
            self.posted.board = None
            self._stale = True
        else:
            self._blocked = True

    def _render(self) -> Message:
        return screens.board(table_view(self.table, None), self._look)

    async def _painted(self, message: Message) -> Message:
        return await self._outlets.painter.finished(message)

    async def _post(self) -> None:
        if (old := self.posted.board) is not None:
            recap = screens.recap(table_view(self.table, None), self._look, self.posted.deal)
            if recap != self._shown:
                async with self._outlets.pacer.slot(self._channel.id, urgent=True):
                    with self._writing(recap):
                        await self._channel.edit(old, await self._painted(recap))
        async with self._outlets.pacer.slot(self._channel.id, urgent=True):
            message, deal = self._render(), _deal(self.table)
            with self._writing(message):
                self.posted.board = await self._channel.post(await self._painted(message))
        self.posted.deal = deal
        self._panels.board_posted()

    async def _edit(self) -> None:
        if self._render() == self._shown:
            return
        async with self._outlets.pacer.slot(self._channel.id, urgent=self.table.ending is not None):
            # Drawn after the wait, so that it is the latest state that goes.
            message = self._render()
            if self.posted.board is not None and not self.needs_posting and message != self._shown:
                with self._writing(message):
                    await self._channel.edit(self.posted.board, await self._painted(message))

    async def _update_pings(self) -> None:
        for seat, ping in list(self.posted.pings.items()):
            if ping.message is not None and not self._awaits(seat, ping.step):
                async with self._outlets.pacer.slot(self._channel.id, urgent=False):
                    with suppress(discord.NotFound):
                        await self._channel.delete(ping.message)
                ping.message = None
        for seat in range(len(self.table.seats)):
            if self._ping_due(seat) is None:
                continue
            async with self._outlets.pacer.slot(self._channel.id, urgent=True):
                if (step := self._ping_due(seat)) is not None:
                    message = screens.ping(table_view(self.table, None), self._look, seat)
                    sent = await self._channel.post(message)
                    self.posted.pings[seat] = Ping(step=step, message=sent)

    def _awaits(self, seat: int, step: int) -> bool:
        return self.table.seats[seat].present and owes(self.table, seat, step)

    def _ping_due(self, number: int) -> int | None:
        """The step for which a seat should be pinged now, if any."""
        seat, last = self.table.seats[number], self.posted.pings.get(number)
        if seat.member is None or seat.turn is None or not self._awaits(number, seat.turn.step):
            return None
        if last is not None and (last.step == seat.turn.step or last.message is not None):
            return None
        due = seat.member.pings and (seat.turn.reminded or not self._panels.reaches(seat.member.id))
        return seat.turn.step if due else None

    async def _save(self) -> None:
        if self.posted != self._saved:
            saving = self.posted.model_copy(deep=True)
            try:
                await self._outlets.store.save_posted(self.table.id, saving)
            except StoreError as error:
                log.warning("Table %s: its message ids were not saved: %s", self.table.id, error)
            else:
                self._saved = saving


def _deal(table: Table) -> int:
    return table.match.progress.deal if table.match else 1


def _computers_are_moving(table: Table) -> bool:
    """The board sits out a run of moves that no person makes; the panels show each one."""
    if table.match is None or table.ending is not None or table.paused:
        return False
    progress = table.match.progress
    if progress.automatic is not None:
        return progress.automatic.seat is not None
    return not any(table.seats[seat].present for seat in progress.waiting)
