"""Getting people to a table: calling, inviting, asking to be called, and listing what is on."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.actions.caller import Caller
from bot.actions.champions import Roles
from bot.base.clock import Clock
from bot.events.registry import Events
from bot.store import Store
from bot.tables.registry import Tables
from bot.values.places import RolePing
from engine.errors import Refused
from engine.event.state import Event
from engine.table import lobby
from engine.table.state import Table

SPANS = {"hour": 3600, "evening": 6 * 3600, "always": None}
_QUIET_SECONDS = 10 * 60
# As many mentions as one message holds.
_MOST_PINGED = 75


class Call(NamedTuple):
    table: Table
    members: list[int]
    role: int | None
    role_ping: RolePing


class Calls:
    def __init__(
        self, store: Store, tables: Tables, events: Events, clock: Clock, roles: Roles
    ) -> None:
        self._roles = roles
        self._store, self._tables, self._events, self._clock = store, tables, events, clock

    async def call(self, caller: Caller, table: Table) -> Call:
        # A channel's threads count as the channel, or each new table would get a call of its own.
        key = ("call", caller.place.parent or caller.place.channel)
        lobby.call(table, caller.id, now := self._clock.now())
        waiting = await self._store.club.on_call(caller.guild, now)
        if (until := await self._store.cooldowns.start(key, now, _QUIET_SECONDS)) is not None:
            raise Refused("called-lately", when=f"<t:{round(until)}:R>")
        try:
            table = await self._tables.change(table, lambda t, now: lobby.call(t, caller.id, now))
        except Refused:
            await self._store.cooldowns.cancel(key)
            raise
        members = [member for member in waiting if table.seat_of(member) is None]
        role = caller.place.settings.call_role
        return Call(table, members[:_MOST_PINGED], role, self.role_ping(caller, role))

    def role_ping(self, caller: Caller, role: int | None) -> RolePing:
        """Whether a call from the caller's channel would ping a role. With none, nothing fails."""
        if role is None:
            return "pings"
        may = caller.place.bot_may("mention_everyone")
        return self._roles.foresee_ping(caller.guild, role, may_mention_any=may)

    async def to_tell_of_filling(self, caller: Caller, table: Table) -> list[int]:
        """The members to ping when a lobby that called fills, since they may have looked away."""
        seated = [seat.member.id for seat in table.seats if seat.member]
        full = table.called and table.match is None and len(seated) == len(table.seats)
        if not full or not await self._first_lately("full", table.id):
            return []
        return [member for member in seated if member != caller.id]

    async def to_invite(self, caller: Caller, table: Table, members: Iterable[int]) -> list[int]:
        """The members to ping: nobody is pinged for one member again and again."""
        key = "invite", caller.guild, caller.id, table.game
        return [member for member in members if await self._first_lately(*key, member)]

    async def notify(self, caller: Caller, span: str) -> tuple[bool, int | None]:
        """Start, stop or only look. Returns whether the caller is on call, and until when."""
        club, now = self._store.club, self._clock.now()
        if span in SPANS:
            seconds = SPANS[span]
            await club.go_on_call(caller.guild, caller.id, seconds and int(now + seconds))
        elif span == "stop":
            await club.go_off_call(caller.guild, caller.id)
        waiting = await club.on_call(caller.guild, now)
        return caller.id in waiting, waiting.get(caller.id)

    def on_now(
        self, caller: Caller, sees: Callable[[int], bool]
    ) -> tuple[list[Table], list[Event]]:
        shown = (t for t in self._tables.in_guild(caller.guild) if not t.private and not t.aside)
        return (
            [table for table in shown if table.is_held_by(caller.id) or sees(table.channel)],
            [event for event in self._events.in_guild(caller.guild) if sees(event.home.channel)],
        )

    async def _first_lately(self, *key: object) -> bool:
        return await self._store.cooldowns.start(key, self._clock.now(), _QUIET_SECONDS) is None
