"""Calling a player whose turn it is, and removing the call once it has been answered."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.discord_io.transport import BLOCKED_BY_AUTOMOD, Channel, nonce_of
from bot.publish.mirror import Outlets
from bot.store.records import Ping
from bot.ui.kit.display import Display
from bot.ui.table import frame as screens
from engine.game import SEATS
from engine.table.play import owes
from engine.table.state import Table
from engine.table.view import table_view


@dataclass(eq=False)
class Pings:
    _sent: dict[int, Ping]
    _channel: Channel
    _outlets: Outlets
    table: Table
    _panel_reaches: Callable[[int], bool]
    _sent_at: dict[int, float] = field(default_factory=dict)

    @property
    def any_due(self) -> bool:
        return any(self._due(seat) is not None for seat in SEATS)

    @property
    def any_posted(self) -> bool:
        return any(ping.message is not None for ping in self._sent.values())

    def is_late(self, seat: int) -> bool:
        """Whether a seat's ping has not gone, or went with under a third of the clock left."""
        since = self._outlets.clock.now() - self._sent_at.get(seat, 0)
        return self._due(seat) is not None or since < self.table.options.clock / 3

    async def update(self, display: Display) -> None:
        slot = self._outlets.pacer.slot
        for seat, ping in list(self._sent.items()):
            if ping.message is not None and not self._awaits(seat, ping.step):
                async with slot(self._channel.id, urgent=False):
                    with suppress(discord.NotFound):
                        await self._channel.delete(ping.message)
                ping.message = None
        for seat in SEATS:
            if self._due(seat) is not None:
                async with slot(self._channel.id, urgent=True):
                    if (step := self._due(seat)) is not None:
                        self._sent[seat] = Ping(
                            step=step, message=await self._post(seat, step, display)
                        )
                        self._sent_at[seat] = self._outlets.clock.now()

    async def _post(self, seat: int, step: int, display: Display) -> int | None:
        table = self.table
        message = screens.ping(table_view(table, None), display, seat)
        try:
            return await self._channel.post(message, nonce_of(table.id, seat, step))
        except discord.HTTPException as error:
            if error.code not in BLOCKED_BY_AUTOMOD:
                raise
            return None

    def _awaits(self, seat: int, step: int) -> bool:
        table = self.table
        return table.seats[seat].present and not table.paused and owes(table, seat, step)

    def _due(self, number: int) -> int | None:
        """The step for which a seat should be pinged now, if any."""
        seat, last = self.table.seats[number], self._sent.get(number)
        if seat.member is None or seat.turn is None or not self._awaits(number, seat.turn.step):
            return None
        if last is not None and (last.step == seat.turn.step or last.message is not None):
            return None
        due = seat.member.pings and (seat.turn.reminded or not self._panel_reaches(seat.member.id))
        return seat.turn.step if due else None
