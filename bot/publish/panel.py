"""One player's private panel, kept current through their latest token."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.discord_io.failures import (
    ANSWER_NOT_WANTED,
    FAILURES,
    MESSAGE_GONE,
    NOT_THE_MESSAGES_FAULT,
    TOKEN_SPENT,
    code_of,
    is_passing,
)
from bot.discord_io.reply import Reply, Sent
from bot.discord_io.tokens import Token
from bot.publish.mirror import MessageMirror, Outlets
from bot.publish.wall import Wall
from bot.publish.wanted import awaited_step, computers_are_moving, is_left_to_the_board
from bot.ui.kit.components import Message
from bot.ui.table import frame as screens
from bot.ui.table.paging import Page
from engine.table.play import owes
from engine.table.state import Table
from engine.table.view import table_view


class Panel(MessageMirror):
    def __init__(
        self,
        table: Table,
        member: int,
        wall: Wall,
        board_first: Callable[[], Awaitable[None]],
        outlets: Outlets,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(outlets, wall.subject, on_idle)
        self.table = table
        self._wall = wall
        self._member = member
        self._board_first = board_first
        self.display = outlets.readers.public(table.language)
        self._drawn = table, self.display
        self._token: Token | None = None
        self._sent: Sent | None = None
        self._replaced: int | None = None
        self.answer_refused = False
        """Whether Discord took no form of it as the answer to the latest press."""
        self._bare = False
        self._buried = False
        self._pushed_up = False
        self._turn: int | None = None
        """The decision for which it was last seen to be at the bottom."""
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
        self._come_to_the_player()
        table, (drawn, display) = self.table, self._drawn
        if self._shown is not None and not (self._stale or self._buried or table.ending):
            skipped = self._outlets.scheduler.busy and self._can_wait(drawn)
            if skipped or (table is drawn and self.display is display):
                return
        super().wake()

    def bury(self) -> None:
        """A new board has pushed the panel up the channel, so send it again below."""
        self._buried = True
        self.wake()

    def push_up(self) -> None:
        """A ping is below it. Cards that are being chosen from go back to where they were."""
        self._pushed_up, self._turn = True, None
        self.wake()

    async def answer(self, reply: Reply, page: Page | None = None, refusal: str = "") -> None:
        """Inside `answering`: in place of the panel that was pressed, else as a new message."""
        self.display = reply.display
        self._page, self._refusal, self._asked_at = page, refusal, self.table
        try:
            sent = await self._ever_plainer(partial(self._answer, reply))
        except FAILURES as error:
            self.answer_refused = not (is_passing(error) or code_of(error) in ANSWER_NOT_WANTED)
            raise
        self.answer_refused = False
        self._token = reply.token
        above = self._sent and self._sent.id and sent.id and self._sent.id < sent.id
        if sent.id != reply.pressed or above:
            await self._replace_with(sent)
        elif sent.id == self._replaced:
            # A tap that crossed with the panel's move down the channel.
            self._shown = None
        else:
            self._sent = sent

    async def _answer(self, reply: Reply) -> Sent:
        message, self._stale = self._render(), False
        with self._writing(message):
            sent = await reply.private_in_place(message)
        self._bare = bool(message.content)
        return sent

    async def _catch_up(self) -> None:
        if self.table.match is None or self.table.seat_of(self._member) is None:
            return
        await self._board_first()
        if self._answers or (token := self._token) is None or not self._is_live(token):
            return
        message, sent = self._render(), self._sent
        # No edit turns a laid-out message into bare text.
        stays = sent is not None and self._is_live(sent.token)
        stays = stays and self._bare == bool(message.content)
        playing = self.table.ending is None and self.table.is_held_by(self._member)
        if (self._buried or not stays) and playing and token.follow_ups:
            with self._writing(message):
                posted = await token.follow_up(await self._painted(message), private=True)
            self._bare = bool(message.content)
            await self._replace_with(Sent(token, posted, first=False))
        elif sent is None or not stays:
            # Only a press can bring it back.
            self._token = None
        else:
            self._buried = False
            if not self._shows(message):
                with self._writing(message):
                    await sent.edit(await self._painted(message))

    async def _mend(self, error: BaseException) -> bool:
        code = code_of(error)
        if code == MESSAGE_GONE and self._sent is not None:
            self._sent = None
            return True
        if code in NOT_THE_MESSAGES_FAULT and code not in TOKEN_SPENT:
            self._token = self._sent = None
        return code in NOT_THE_MESSAGES_FAULT or self._make_plainer(error)

    def _come_to_the_player(self) -> None:
        """Once for each turn, as it begins: later it would move the cards under a finger."""
        seat, sent = self.table.seat_of(self._member), self._sent
        step = None if seat is None else awaited_step(self.table, seat)
        if step is not None and step != self._turn and sent is not None:
            self._buried |= self._pushed_up or self._wall.has_chat_below(sent.id)
        self._turn = step

    def _can_wait(self, drawn: Table) -> bool:
        """A busy bot shows others' moves together, with the next thing that needs showing."""
        now, then, seat = self.table.match, drawn.match, self.table.seat_of(self._member)
        if computers_are_moving(self.table):
            return True
        if now is None or then is None or seat is None:
            return False
        if self.display is self._drawn[1] and is_left_to_the_board(drawn, self.table, seat):
            return self._wall.posted.board is not None
        if now.last is then.last:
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
        plainness = self._plainness
        view = plainness.view(table_view(self.table, seat), self.display)
        display = plainness.display(self.display)
        return plainness.message(screens.panel(view, display, self._page, self._refusal))

    def _drop_what_is_outdated(self, seat: int) -> None:
        """A page outlasts others' moves, but not the match's end or a clock that ran out."""
        now, then = self.table, self._asked_at
        mine, was = now.seats[seat], then.seats[seat]
        if now.ending != then.ending or mine.misses > was.misses or was.present > mine.present:
            self._page, self._refusal = None, ""
        elif mine.turn != was.turn:
            self._refusal = ""

    async def _replace_with(self, sent: Sent) -> None:
        old, self._sent = self._sent, sent
        self._buried = self._pushed_up = False
        if sent.id is not None:
            self._wall.note(sent.id)
        if old is not None and self._is_live(old.token):
            self._replaced = old.id
            # A panel that stays behind does no harm: its buttons still work.
            with suppress(*FAILURES):
                await old.delete()
