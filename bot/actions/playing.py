"""What people do in a match: move, take a break, end it early, and take over a computer's seat."""

from dataclasses import dataclass
from functools import partial

from bot.actions.caller import Caller
from bot.actions.opening import TableOpener
from bot.events.registry import Events
from bot.tables.registry import Tables
from engine.event import entering
from engine.table import clocks, endings, outages, play, takeover
from engine.table.quitting import Way, quit_match
from engine.table.state import Table


@dataclass
class MatchActions:
    tables: Tables
    opening: TableOpener
    events: Events

    async def take_up(self, caller: Caller, table: Table) -> Table:
        """The caller's match, resumed here if it was paused for them."""
        if table.match is None:
            table.live_match()
        _require_seat(caller, table)
        return await self.opening.resume(caller, table)

    async def move(self, caller: Caller, table: Table, step: int | None, action: str) -> Table:
        _require_seat(caller, table)
        if table.ending is not None:
            return table
        table = await self.opening.resume(caller, table)
        return await self.tables.change(
            table, lambda t, now: play.press(t, caller.id, step, action, now)
        )

    async def take_break(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(table, lambda t, now: clocks.take_break(t, caller.id, now))

    async def end_break(self, caller: Caller, table: Table) -> Table:
        seat = table.held_seat(caller.id)
        return await self.tables.change(table, lambda t, now: clocks.end_break(t, seat, now))

    async def quit(self, caller: Caller, table: Table, way: Way, *, sure: bool) -> Table:
        """Stop, concede or leave.

        Raises MustAsk, unless the caller is `sure` or it costs them nothing.
        """
        quitting = partial(quit_match, sure=sure, moderator=await self._moderates(caller, table))
        return await self.tables.change(table, lambda t, now: quitting(t, caller.id, way, now))

    async def withdraw(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(table, lambda t, _: endings.withdraw(t, caller.id))

    async def end_wait(self, caller: Caller, table: Table) -> Table:
        return await self.tables.change(table, lambda t, now: outages.end_wait(t, caller.id, now))

    def require_may_sit(self, caller: Caller, table: Table) -> None:
        takeover.require_may_ask(table, caller.id)
        self.tables.require_room_for(table, caller.id)

    async def ask_for_seat(self, caller: Caller, table: Table, seat: int) -> Table:
        self.require_may_sit(caller, table)
        member = await self.opening.player(caller, table.game)
        return await self.tables.change(table, lambda t, _: takeover.ask(t, member, seat))

    async def answer(self, caller: Caller, table: Table, claimant: int, *, yes: bool) -> Table:
        return await self.tables.change(
            table, lambda t, _: takeover.answer(t, caller.id, claimant, yes=yes)
        )

    async def _moderates(self, caller: Caller, table: Table) -> bool:
        """Whether their Stop is enough. An event's table takes a manager with no stake in it."""
        if table.event is None:
            return caller.moderator
        if table.seat_of(caller.id) is not None:
            return False
        if (event := await self.events.find(caller.guild, table.event.owner)) is None:
            return caller.manager
        return entering.may_void(event, event.number_of(caller.id), caller.manager)


def _require_seat(caller: Caller, table: Table) -> None:
    """Whoever lost their seat may still see how the match ended."""
    if table.ending is None or table.seat_of(caller.id) is None:
        table.held_seat(caller.id)
