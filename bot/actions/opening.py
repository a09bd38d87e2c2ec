"""Opening a table: where the server allows it, and in a thread if the server wants that."""

import asyncio
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

from pydantic import TypeAdapter, ValidationError

from bot.actions.caller import Caller, Place
from bot.actions.saved_rules import saved_terms
from bot.base.clock import Clock
from bot.store import Store
from bot.tables.live import Transition
from bot.tables.registry import ChannelTaken, Tables, new_seed, new_table_id
from bot.values.places import NoThread
from engine.errors import Refused
from engine.event.state import Event, Home
from engine.game import LEVELS
from engine.games import GAMES
from engine.shuffle import id_from
from engine.table import lobby, lone_pause
from engine.table.state import CLOCKS, LONGEST_CHANNEL_CLOCK, TIMEOUTS, Member, Options, Table
from engine.table.terms import Terms, terms_of

_MEMBER_MARK = "@"


class TableLinks(Protocol):
    """The addresses at which tables are shown."""

    def link_to(self, table: Table) -> str: ...


class Threads(Protocol):
    """The opener of tables' threads. Asked for one, it gives its id, or why there is none."""

    async def for_table(self, table: Table) -> int | NoThread: ...

    async def for_event(self, event: Event, fixture: int) -> int | NoThread: ...

    async def keep(self, thread: int) -> None: ...

    def foresee(self, home: Home) -> NoThread | None: ...


class Wishes(NamedTuple):
    """What `start` was given. The server's defaults fill in the rest."""

    target: int | None = None
    clock: int | None = None
    timeout: str | None = None
    level: str | None = None
    preset: str | None = None
    hints: bool = False
    invite: int | None = None
    partner: int | None = None
    saved: str | None = None
    """The key of saved rules. Never with a preset, so it adds nothing to the longest id."""

    @property
    def guests(self) -> tuple[int, ...]:
        return tuple(filter(None, (self.invite, self.partner)))

    def packed(self) -> str:
        """The wishes as text that is short enough for a button's id."""
        return ",".join(map(_packed, self)).rstrip(",")

    @classmethod
    def unpacked(cls, packed: str) -> "Wishes":
        try:
            return TypeAdapter(cls).validate_python(
                {
                    name: _unpacked(each)
                    for name, each in zip(cls._fields, packed.split(","), strict=False)
                    if each
                }
            )
        except ValidationError:
            raise Refused("unknown-button") from None


def _packed(wish: object) -> str:
    if isinstance(wish, int) and wish >= 2**32:
        return _MEMBER_MARK + urlsafe_b64encode(wish.to_bytes(9)).decode()
    return str(int(wish) if wish is True else wish or "")


def _unpacked(part: str) -> str | int:
    if re.fullmatch(_MEMBER_MARK + r"[\w-]{12}", part, re.ASCII):
        return int.from_bytes(urlsafe_b64decode(part[1:])) % 2**63
    return part


@dataclass
class TableOpener:
    store: Store
    tables: Tables
    clock: Clock
    links: TableLinks
    threads: Threads
    _moving: set[str] = field(default_factory=set)
    _rematching: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def lobby(self, caller: Caller, game: str, wishes: Wishes) -> Table:
        place = caller.place
        options = _options(caller, game, wishes)
        place.require_allowed()
        place.require_room_for(options)
        own_thread = place.gives_thread(options)
        in_thread = own_thread or place.takes_slow_clocks
        seeds = new_seed(), new_seed()
        table = Table(new_table_id(), game, caller.guild, place.channel, options, *seeds)
        member = await self.player(caller, game)
        table = lobby.opened(table, member, self.clock.now(), in_thread=in_thread)
        if wishes.partner and wishes.partner != caller.id:
            table = lobby.hold_for(table, wishes.partner, self.clock.now())
        return await self.open(place, table, own_thread=own_thread)

    async def open(self, place: Place, table: Table, *, own_thread: bool = False) -> Table:
        """Open any table, whether or not a command is behind it."""
        place.require_allowed()
        table = replace(table, language=place.language, pictures=place.bot_may("attach_files"))
        await self.note_visit(place)
        if own_thread:
            with self.tables.reserving(table):
                table = replace(table, channel=await self._thread_for(table))
        else:
            place.require_board()
        try:
            await self.tables.open(table)
        except ChannelTaken as taken:
            raise Refused(taken.code, link=self.links.link_to(taken.table)) from None
        return table

    async def move_to_thread(self, table: Table, transition: Transition) -> Table:
        """Change a lobby in a way that needs a thread, and take it there. Raises Refused."""
        wanted = transition(table, self.clock.now())
        if table.id in self._moving:
            raise Refused("table-moving")
        self._moving.add(table.id)
        try:
            thread = await self._thread_for(wanted)
            return await self.tables.move(
                table, lambda t, now: replace(transition(t, now), channel=thread)
            )
        finally:
            self._moving.remove(table.id)

    async def _thread_for(self, table: Table) -> int:
        if isinstance(thread := await self.threads.for_table(table), str):
            if table.options.slow:
                raise Refused("clock-without-threads", why=thread, seconds=LONGEST_CHANNEL_CLOCK)
            raise Refused("no-thread", why=thread)
        return thread

    async def note_visit(self, place: Place) -> None:
        """Note that a server plays without the bot, so it is not taken for one that it left."""
        if not place.is_dm and place.access == "tokens":
            await self.store.departures.note_visit(place.guild)

    def paused_match(self, caller: Caller, game: str) -> Table | None:
        """A match that the caller must resume or give up before they start another."""
        waiting = (t for t in self.tables.in_guild(caller.guild) if t.aside and t.game == game)
        return next((table for table in waiting if table.is_held_by(caller.id)), None)

    async def resume(self, caller: Caller, table: Table) -> Table:
        """Bring a paused match to the caller's channel."""
        if not table.aside or table.ending is not None:
            return table
        place = caller.place
        table.held_seat(caller.id)
        channel, member = place.channel, caller.member
        if channel != table.channel:
            place.require_allowed()
        moves = channel != table.channel or self.tables.in_channel(channel) is not None
        if moves and place.gives_thread(table.options):
            place.require_room_for(table.options)
            channel = await self._thread_for(replace(table, channel=channel))
        else:
            place.require_board()

        def resumed(before: Table, now: float) -> Table:
            after = lone_pause.resume(before, member, channel, now)
            return replace(after, pictures=place.bot_may("attach_files"))

        try:
            return await self.tables.move(table, resumed)
        except ChannelTaken as taken:
            raise self._cannot_resume(table, taken.table) from None

    def require_room_to_resume(self, caller: Caller, table: Table) -> None:
        """Refuse where a paused match could neither go on nor give way to a new one."""
        place = caller.place
        holder = self.tables.in_channel(place.channel)
        if holder is not None and not place.gives_thread(table.options):
            raise self._cannot_resume(table, holder)

    def _cannot_resume(self, table: Table, holder: Table) -> Refused:
        return Refused("resume-taken", game=table.game, link=self.links.link_to(holder))

    async def give_up(self, caller: Caller, table: Table, step: int | None, wishes: Wishes) -> None:
        """End a paused match, unless the one that is to replace it cannot open."""
        seat = table.held_seat(caller.id)
        # An offer from before the last move may have named a cost that has since risen.
        if not table.aside or table.ending or step != table.live_match().progress.steps[seat]:
            return
        place = caller.place
        place.require_allowed()
        place.require_room_for(options := _options(caller, table.game, wishes))
        holder = self.tables.in_channel(place.channel)
        if holder is not None and not place.gives_thread(options):
            raise Refused("channel-taken", link=self.links.link_to(holder))
        await self.tables.change(table, lambda t, _: lone_pause.give_up(t))

    async def player(self, caller: Caller, game: str) -> Member:
        """The caller, about to take a seat."""
        known = await self.store.results.has_played(caller.guild, game, caller.id)
        return replace(caller.member, newcomer=not known)

    async def rematch(self, caller: Caller, finished: Table) -> Table:
        if finished.seat_of(caller.id) is None and caller.id not in lobby.rematch_players(finished):
            raise Refused("not-your-rematch", game=finished.game)
        if caller.place.channel != finished.channel or not finished.kind.rematch:
            raise Refused("unknown-button")
        alone = lobby.is_rematched_alone(finished, caller.id)
        if alone and self.paused_match(caller, finished.game) is not None:
            raise Refused("match-waiting", game=finished.game)
        # So that of two presses at once, the second joins the first.
        async with self._rematching.setdefault(finished.id, asyncio.Lock()):
            waiting = self.tables.in_channel(finished.channel)
            if waiting is None or waiting.rematch_of != finished.id or waiting.match is not None:
                return await self.open(caller.place, await self._rematch_table(caller, finished))
            return await self.tables.change(
                waiting, lambda t, now: lobby.rejoin(t, caller.member, caller.salt, now)
            )

    async def _rematch_table(self, caller: Caller, finished: Table) -> Table:
        """A rematch's table. Only the first has a seed whose hash was on show before this press.

        Any later one waits in a lobby, so that its hash too comes before its salt.
        """
        now, first_id = self.clock.now(), id_from(finished.next_seed)
        stored = self.store.tables
        spent = await asyncio.gather(stored.may_be_known(finished), stored.exists(first_id))
        if finished.next_seed and not any(spent):
            table = lobby.rematch_lobby(finished, first_id, finished.next_seed, new_seed())
            return lobby.rejoin(table, caller.member, caller.salt, now)
        table = lobby.rematch_lobby(finished, new_table_id(), new_seed(), new_seed())
        return lobby.join(table, caller.member, None, now)


def require_range(option: str, value: int | None, limits: tuple[int, int]) -> None:
    """Discord checks this too, but a client can hold an older copy of the command."""
    if value is not None and not limits[0] <= value <= limits[1]:
        raise Refused("option-out-of-range", option=option, least=limits[0], most=limits[1])


def _options(caller: Caller, name: str, wishes: Wishes) -> Options:
    require_range("clock", wishes.clock, CLOCKS)
    game, defaults = GAMES[name], caller.place.settings.defaults(name)
    terms = terms_of(name, defaults)
    if wishes.saved:
        terms = saved_terms(caller, name, wishes.saved)
    elif wishes.preset and wishes.preset in game.presets:
        terms = Terms(game.presets[wishes.preset], minutes=defaults.minutes)
    rules = terms.rules
    usual = defaults.clock or game.clock
    return Options(
        game.rules_from(rules | ({"target": wishes.target} if wishes.target else {})).model_dump(),
        # A server's slow default must not make the plain command fail.
        wishes.clock or (usual if caller.place.may_go_slow else min(usual, LONGEST_CHANNEL_CLOCK)),
        next((each for each in TIMEOUTS if each == wishes.timeout), defaults.timeout),
        next((each for each in LEVELS if each == wishes.level), "expert"),
        wishes.hints,
        None if wishes.invite is None else tuple(sorted({caller.id, *wishes.guests})),
        waits=not (wishes.clock or wishes.timeout or defaults.is_timed),
        target_chosen=terms.target_chosen or wishes.target is not None,
        minutes=terms.minutes,
    )
