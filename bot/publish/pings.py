"""Calling a player whose turn it is, and removing the call once it has been answered."""

from collections.abc import Callable
from typing import Protocol

from bot.discord_io.channel import nonce_of
from bot.discord_io.failures import NOT_THE_MESSAGES_FAULT, code_of, is_passing
from bot.publish import outages
from bot.publish.channel_posts import ChannelPosts
from bot.publish.services import Services
from bot.publish.table_facts import awaited_step, needs_a_ping
from bot.publish.updater import Updater
from bot.store.records import Ping
from bot.ui.kit.components import Message, sentence
from bot.ui.table import frame as screens
from engine.game import SEATS
from engine.table.state import Table
from engine.table.view import table_view


class Panels(Protocol):
    def reaches(self, member: int) -> bool:
        """Whether a member's panel can tell them that it is their turn."""

    def ping_posted(self) -> None: ...


class Pings(Updater):
    def __init__(
        self,
        table: Table,
        posts: ChannelPosts,
        panels: Panels,
        services: Services,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(services, posts.subject, on_idle)
        self._table, self._posts, self._panels = table, posts, panels
        self._sent = posts.posted.pings
        self._sent_at: dict[int, float] = {}
        self._only_the_mention = False

    def show(self, table: Table) -> None:
        before, self._table = self._table, table
        if not outages.is_cut_off(table):
            if outages.is_cut_off(before):
                self._forget_failures()
            for seat, ping in list(self._sent.items()):
                answered = awaited_step(table, seat) != ping.step
                if ping.message is not None and (answered or table.rest):
                    self._posts.discard(ping.message)
                    ping.message = None
                    if not answered:
                        # It is sent again after the break, with the new deadline.
                        del self._sent[seat]
            self.nudge()

    def nudge(self) -> None:
        for seat in self._table.match.progress.waiting if self._table.match else ():
            if self._due(seat) is not None and self._posts.senders.to_post():
                self.wake()

    def is_late(self, seat: int) -> bool:
        """Whether a seat's ping has not gone, or went with under a third of the clock left."""
        since = self._services.clock.now() - self._sent_at.get(seat, 0)
        return self._due(seat) is not None or since < self._table.options.clock / 3

    async def _catch_up(self) -> None:
        for seat in SEATS:
            if self._due(seat) is None or (sender := self._posts.senders.to_post()) is None:
                continue
            async with sender.turn(urgent=True):
                if (step := self._due(seat)) is None:
                    continue
                breaks = sum(each.took_break for each in self._table.seats)
                nonce = nonce_of(self._table.id, seat, step, breaks)
                posted = await sender.post(self._draw(seat), nonce)
            self._sent[seat] = Ping(step=step, message=posted)
            self._sent_at[seat] = self._services.clock.now()
            self._posts.note(posted)
            self._posts.wake()
            self._panels.ping_posted()
            # The player may have moved meanwhile.
            self.show(self._table)

    async def _work_around(self, error: BaseException) -> bool:
        if self._posts.senders.route_around(error):
            return True
        if is_passing(error):
            return False
        if code_of(error) not in NOT_THE_MESSAGES_FAULT and not self._only_the_mention:
            self._only_the_mention = True
            return True
        if code_of(error) in NOT_THE_MESSAGES_FAULT:
            await outages.report(error, self._table, self._services)
        return outages.is_cut_off(self._table)

    def _draw(self, seat: int) -> Message:
        display = self._services.readers.public(self._table.language)
        ping = screens.ping(table_view(self._table, seat), display, seat)
        return sentence(f"<@{ping.ping}>", ping=ping.ping) if self._only_the_mention else ping

    def _due(self, seat: int) -> int | None:
        """The step for which a seat should be pinged now, if any."""
        table, last = self._table, self._sent.get(seat)
        if (member := table.seats[seat].member) is None:
            return None
        step = awaited_step(table, seat)
        if step is None or (last is not None and last.step == step):
            return None
        has_panel = self._panels.reaches(member.id)
        return step if needs_a_ping(table, seat, has_panel=has_panel) else None
