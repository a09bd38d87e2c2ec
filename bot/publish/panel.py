"""One player's private panel, kept current through their latest token."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.discord_io.reply import Reply, Sent
from bot.discord_io.transport import FAILURES, MESSAGE_GONE, Token, code_of
from bot.publish.mirror import Mirror, Outlets, computers_are_moving
from bot.ui.kit.components import Message
from bot.ui.table import frame as screens
from bot.ui.table.paging import Page
from engine.table.play import owes
from engine.table.state import Table
from engine.table.view import table_view


class Panel(Mirror):
    def __init__(
        self,
        table: Table,
        member: int,
        board_first: Callable[[], Awaitable[None]],
        outlets: Outlets,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(table, outlets, on_idle)
        self._member = member
        self._board_first = board_first
        self.display = outlets.readers.public(table.language)
        self._drawn = table, self.display
        self._token: Token | None = None
        self._sent: Sent | None = None
        self._replaced: int | None = None
        self._buried = False
        self._page: Page | None = None
        self._refusal = ""
        self._asked_at = table
        """The table when the page was opened, or the press refused."""

    @property
    def reachable(self) -> bool:
        return self._answers > 0 or (self._is_live(self._token) and not self.failing)

    def keep_token(self, reply: Reply) -> None:
        """Remember the token of an answered interaction, to send the panel through."""
        self._token, self.display = reply.token, reply.display

    def wake(self) -> None:
        table, (drawn, display) = self.table, self._drawn
        if self._shown is not None and not (self._stale or self._buried or table.ending):
            skipped = self._outlets.load.busy and self._can_wait(drawn)
            if skipped or (table is drawn and self.display is display):
                return
        super().wake()

    def bury(self) -> None:
        """A new board has pushed the panel up the channel, so send it again below."""
        self._buried = True
        self.wake()

    async def answer(self, reply: Reply, page: Page | None = None, refusal: str = "") -> None:
        """Show the panel as the answer to a press: in place on a panel, else as a new message."""
        self.display = reply.display
        self._page, self._refusal, self._asked_at = page, refusal, self.table
        with self.answering():
            message = self._render()
            with self._writing(message):
                sent = await reply.private_in_place(message)
            self._token = reply.token
            if sent.id != reply.pressed:
                await self._replace_with(sent)
            elif sent.id == self._replaced:
                # A tap that crossed with the panel's move down the channel.
                self._shown = None
            else:
                self._sent = sent

    async def _catch_up(self) -> None:
        if self.table.match is None or self.table.seat_of(self._member) is None:
            return
        await self._board_first()
        if self._answers or (token := self._token) is None or not self._is_live(token):
            return
        message, sent = self._render(), self._sent
        if sent is not None and self._is_live(sent.token) and not self._buried:
            if not self._shows(message):
                with self._writing(message):
                    await sent.edit(await self._painted(message))
        elif self.table.ending is None and self.table.is_held_by(self._member):
            with self._writing(message):
                posted = await token.follow_up(await self._painted(message), private=True)
            await self._replace_with(Sent(token, posted, first=False))
        elif self._buried:
            self._buried = False
            self._stale = True

    async def _refused(self, error: BaseException) -> None:
        if code_of(error) == MESSAGE_GONE and self._sent is not None:
            self._sent = None
            self._stale = True
        else:
            self._token = self._sent = None

    def _can_wait(self, drawn: Table) -> bool:
        """A busy bot shows computers' moves together, with the next thing that needs showing."""
        now, then, seat = self.table.match, drawn.match, self.table.seat_of(self._member)
        if computers_are_moving(self.table):
            return True
        if now is None or then is None or seat is None or now.last is then.last:
            return False
        step = then.progress.steps[seat]
        still_deciding = owes(drawn, seat, step) and owes(self.table, seat, step)
        return still_deciding and now.last is not None and now.last.mover == "computer"

    def _is_live(self, token: Token | None) -> bool:
        return token is not None and self._outlets.clock.now() < token.expires

    def _render(self) -> Message:
        self._drawn = self.table, self.display
        seat = self.table.seat_of(self._member)
        if seat is not None and (self._page or self._refusal):
            self._drop_what_is_outdated(seat)
        return screens.panel(table_view(self.table, seat), self.display, self._page, self._refusal)

    def _drop_what_is_outdated(self, seat: int) -> None:
        """A page outlasts others' moves, but not the match's end or a clock that ran out."""
        now, then = self.table, self._asked_at
        mine, was = now.seats[seat], then.seats[seat]
        if now.ending != then.ending or mine.misses > was.misses or was.present > mine.present:
            self._page, self._refusal = None, ""
        elif mine.turn != was.turn:
            self._refusal = ""

    async def _replace_with(self, sent: Sent) -> None:
        old, self._sent, self._buried = self._sent, sent, False
        if old is not None and self._is_live(old.token):
            self._replaced = old.id
            # A panel that stays behind does no harm: its buttons still work.
            with suppress(*FAILURES):
                await old.delete()
