"""One player's private panel, kept current through their latest token."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.discord_io.failures import (
    ANSWER_NOT_WANTED,
    FAILURES,
    MESSAGE_GONE,
    NOT_THE_MESSAGES_FAULT,
    OLD_MESSAGE_EDITED_TOO_OFTEN,
    TOKEN_SPENT,
    InDoubt,
    code_of,
    is_passing,
)
from bot.discord_io.reply import Reply, Sent
from bot.discord_io.tokens import Token
from bot.publish.channel_posts import ChannelPosts
from bot.publish.services import Services
from bot.publish.table_facts import (
    awaited_step,
    computers_are_moving,
    is_left_to_the_board,
    is_played_alone,
)
from bot.publish.updater import MessageUpdater
from bot.ui.kit.components import Message
from bot.ui.table import frame as screens
from bot.ui.table.paging import Page
from engine.grading.form import Grade
from engine.table.play import owes
from engine.table.state import Table
from engine.table.view import table_view


class Panel(MessageUpdater):
    def __init__(
        self,
        table: Table,
        member: int,
        posts: ChannelPosts,
        board_first: Callable[[], Awaitable[None]],
        services: Services,
        on_idle: Callable[[], None],
    ) -> None:
        super().__init__(services, posts.subject, on_idle)
        self.table = table
        self._posts = posts
        self._member = member
        self._board_first = board_first
        self.display = services.readers.public(table.language)
        self._drawn = table, self.display
        self._token: Token | None = None
        self._sent: Sent | None = None
        self._replaced: int | None = None
        self.answer_refused = False
        """Whether Discord took no form of it as the answer to the latest press."""
        self._bare = False
        self._throttled = False
        """Whether it is so old that Discord limits its edits."""
        self._buried = False
        self._pushed_up = False
        self._turn: int | None = None
        """The decision for which it was last seen to be at the bottom."""
        self._latest_chat = 0
        """The newest message of the panel's own channel, as of the player's latest press."""
        self._page: Page | None = None
        self._refusal = ""
        self.grade: Grade | None = None
        self._asked_at = table
        """The table when the page was opened, or the press refused."""

    @property
    def reachable(self) -> bool:
        return self._answers > 0 or (self._is_live(self._token) and not self.failing)

    @property
    def _is_urgent(self) -> bool:
        """Alone, it shows moves that have waited for their turn already."""
        return is_played_alone(self.table)

    @property
    def _is_elsewhere(self) -> bool:
        """Whether it is in another channel than the board, such as its event's."""
        away = self._sent is not None and self._sent.token.channel != self.table.channel
        return away and not self.table.private

    def keep_token(self, reply: Reply) -> None:
        """Remember the token of an answered interaction, to send the panel through."""
        self._token, self.display = reply.token, reply.display

    def let_go(self) -> None:
        """Edit it no more until it is pressed, since its message may now show something else."""
        self._token = None

    def wake(self) -> None:
        self._come_to_the_player()
        table, (drawn, display) = self.table, self._drawn
        if self._shown is not None and not (self._stale or self._buried or table.ending):
            skipped = self._services.scheduler.busy and self._can_wait(drawn)
            if skipped or (table is drawn and self.display is display):
                return
        super().wake()

    def bury(self) -> None:
        """Send it again below a new board, which has pushed it up the channel."""
        self._buried |= not self._is_elsewhere
        self.wake()

    def push_up(self) -> None:
        """Note a ping below it. Cards that are being chosen from go back to where they were."""
        if not self._is_elsewhere:
            self._pushed_up, self._turn = True, None
            self.wake()

    async def answer(self, reply: Reply, page: Page | None = None, refusal: str = "") -> None:
        """Show it in place of the panel that was pressed, or else anew. Inside `answering`."""
        self.display = reply.display
        self._page, self._refusal, self._asked_at = page, refusal, self.table
        try:
            sent = await self._ever_plainer(partial(self._answer, reply))
        except FAILURES as error:
            self.answer_refused = not (is_passing(error) or code_of(error) in ANSWER_NOT_WANTED)
            raise
        self.answer_refused = False
        self._token = reply.token
        self._latest_chat = reply.last_message
        if sent.id == reply.pressed and sent.id == self._replaced:
            # A tap that crossed with the panel's move down the channel.
            self._shown = None
        elif sent.id == reply.pressed and (self._sent is None or self._sent.id == sent.id):
            self._sent, self._throttled = sent, False
        else:
            # Only one panel follows the match, so no other may stay on screen.
            await self._replace_with(sent)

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
        stays = sent is not None and self._is_live(sent.token) and not self._throttled
        stays = stays and self._bare == bool(message.content)
        playing = self.table.ending is None and self.table.is_held_by(self._member)
        if (self._throttled or ((self._buried or not stays) and playing)) and token.follow_ups:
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

    async def _work_around(self, error: BaseException) -> bool:
        code = code_of(error)
        if isinstance(error, InDoubt):
            # Another could double it. If it is missing, the player is pinged on their turn.
            self._buried = self._pushed_up = False
            if self._sent is None or self._throttled:
                self._token = None
            return True
        if code == OLD_MESSAGE_EDITED_TOO_OFTEN and not self._throttled:
            self._throttled = True
            return True
        if code == MESSAGE_GONE and self._sent is not None:
            self._sent = None
            return True
        if code in NOT_THE_MESSAGES_FAULT and code not in TOKEN_SPENT:
            self._token = self._sent = None
        return code in NOT_THE_MESSAGES_FAULT or self._make_plainer(error)

    def _come_to_the_player(self) -> None:
        """Move it below any chat as a turn begins. Later, cards would move under a finger."""
        seat, sent = self.table.seat_of(self._member), self._sent
        step = None if seat is None else awaited_step(self.table, seat)
        if step is not None and step != self._turn and sent is not None:
            if self._is_elsewhere:
                self._buried |= self._latest_chat > (sent.id or self._latest_chat)
            else:
                self._buried |= self._pushed_up or self._posts.has_chat_below(sent.id)
        self._turn = step

    def _can_wait(self, drawn: Table) -> bool:
        """Whether a busy bot may show others' moves with the next thing that needs showing."""
        now, then, seat = self.table.match, drawn.match, self.table.seat_of(self._member)
        if computers_are_moving(self.table):
            return True
        if now is None or then is None or seat is None:
            return False
        if self.display is self._drawn[1] and is_left_to_the_board(drawn, self.table, seat):
            return self._posts.posted.board is not None and not self._is_elsewhere
        if now.last is then.last:
            return False
        step = then.progress.steps[seat]
        still_deciding = owes(drawn, seat, step) and owes(self.table, seat, step)
        return still_deciding and now.last is not None and now.last.mover == "computer"

    def _is_live(self, token: Token | None) -> bool:
        return token is not None and self._services.clock.now() < token.expires

    def _render(self) -> Message:
        self._drawn = self.table, self.display
        seat = self.table.seat_of(self._member)
        if seat is not None and (self._page or self._refusal):
            self._drop_what_is_outdated(seat)
        fallback = self._fallback
        view = fallback.view(table_view(self.table, seat)._replace(grade=self.grade), self.display)
        display = fallback.display(self.display)
        return fallback.message(screens.panel(view, display, self._page, self._refusal))

    def _drop_what_is_outdated(self, seat: int) -> None:
        """Close a page at the match's end, or when a clock runs out, but not for others' moves."""
        now, then = self.table, self._asked_at
        mine, was = now.seats[seat], then.seats[seat]
        if now.ending != then.ending or mine.misses > was.misses or was.present > mine.present:
            self._page, self._refusal = None, ""
        elif mine.turn != was.turn:
            self._refusal = ""

    async def _replace_with(self, sent: Sent) -> None:
        old, self._sent = self._sent, sent
        self._buried = self._pushed_up = self._throttled = False
        if sent.id is not None:
            self._posts.note(sent.id)
        if old is not None and self._is_live(old.token):
            self._replaced = old.id
            # A panel that stays behind does no harm: its buttons still work.
            with suppress(*FAILURES):
                await old.delete()
