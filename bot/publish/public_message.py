"""A public message that is kept true: a table's board, an event's message, or a line to either.

Whatever its owner, it is posted once, edited as it changes, posted anew when it has been deleted
or can no longer be edited, and tried again when Discord refuses it.
"""

import asyncio
import math
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.discord_io import failures
from bot.discord_io.channel import nonce_of
from bot.discord_io.reply import Reply
from bot.publish.channel_posts import ChannelPosts
from bot.publish.fallback import Fallback
from bot.publish.senders import Sender
from bot.publish.services import Services
from bot.publish.updater import MessageUpdater
from bot.ui.kit.components import Message
from engine.table.state import DAY_SECONDS

_WAIT_FOR_AN_EDIT_SECONDS = 5.0
_RENEW_BEFORE_SECONDS = 60
_LONGEST_QUEUE_SECONDS = 2.0
_TRY_A_LAST_FORM_FOR_SECONDS = DAY_SECONDS
# Discord tells of a deletion only to a bot that takes in all of a server's chat, so it is looked
# for: when somebody might miss the message, and at intervals that double while nothing changes.
_BETWEEN_ASKED_CHECKS_SECONDS, _FIRST_CHECK_SECONDS, _LONGEST_CHECK_SECONDS = 10, 30, 3600


class PublicMessage(MessageUpdater):
    def __init__(
        self,
        name: str,
        posts: ChannelPosts,
        services: Services,
        on_idle: Callable[[], None] = lambda: None,
    ) -> None:
        """`name` is its owner's id, by which Discord knows a post that is tried twice."""
        super().__init__(services, posts.subject, on_idle)
        self._name, self.posts = name, posts
        self._posted, self._senders = posts.posted, posts.senders
        self._previous = self._posted.board
        self._late_edits = 0
        self._uneditable = self._channel_gone = self._may_not_read = False
        self._written_at = self._checked_at = 0.0
        self._check_asked = self._has_posted = False

    @abstractmethod
    def _draw(self, fallback: Fallback) -> Message:
        """What should be on screen now."""

    @property
    def _is_wanted(self) -> bool:
        """Whether the message should stay. If not, it is removed."""
        return True

    @property
    def _is_needed(self) -> bool:
        """Whether people would be stuck if it were deleted."""
        return False

    @property
    def _may_lie_unchanged(self) -> bool:
        """Whether so long can pass without an edit that a deletion must be looked for."""
        return self._is_needed

    @property
    def _is_awaited(self) -> bool:
        """Whether people follow it so closely that a new message is better than a late edit."""
        return False

    @property
    def _is_urgent(self) -> bool:
        return self._is_awaited

    @property
    def _reopens_thread(self) -> bool:
        """Whether it is posted anew in an archived thread, which takes no edits."""
        return True

    @property
    def _should_move(self) -> bool:
        """Whether it is wanted at the bottom of the channel."""
        return False

    @property
    def _is_behind(self) -> bool:
        return self._shown is None or self._stale

    @property
    def _has_changed(self) -> bool:
        """Whether `_draw` may now give something else than it last did."""
        return self._stale or self._answers > 0

    def _landed(self, *, anew: bool) -> None:
        """Called once Discord has taken it."""

    @property
    def finished(self) -> bool:
        """Whether it is true, or has been refused for too long to go on trying."""
        if not self.idle or self._late_edits:
            return False
        since = self._posted.refused_since
        if not self.refused or self._channel_gone or since is None:
            return True
        return self._services.clock.now() >= since + _TRY_A_LAST_FORM_FOR_SECONDS

    @property
    def needs_posting(self) -> bool:
        current, tokens = self._posted.board, self._senders.tokens
        if current is None or self._uneditable or self._should_move:
            return True
        # While its token can still delete it, and only for a token that lasts longer.
        if self._services.clock.now() < self._renewal():
            return False
        return tokens.can_post_until > tokens.held_until(current) + _RENEW_BEFORE_SECONDS

    @property
    def _is_last_chance(self) -> bool:
        """Whether its token is about to end, with none to post it anew."""
        due = not self._answers and self._services.clock.now() >= self._renewal()
        return due and not self.needs_posting

    async def answer(self, reply: Reply, *, move_down: bool = False) -> None:
        """Show it as the answer to a command or a press, inside `answering`. Raises MadePrivate."""
        await self._ever_plainer(partial(self._answer, reply, move_down))

    @contextmanager
    def attending(self, reply: Reply) -> Iterator[None]:
        """Around an interaction in its channel."""
        self.posts.hear(reply)
        shown = self._shown
        try:
            yield
        finally:
            self.posts.hear(reply)
            if (self._is_behind or self.needs_posting) and self._senders.is_short:
                # This token may be the sender that it was waiting for.
                self.wake()
            sought = reply.pressed is None or (self.refused and reply.pressed == self._posted.board)
            if sought and self._shown == shown:
                self.check()

    def check(self) -> None:
        """Make sure soon that it is there and true, since somebody may be looking for it."""
        now = self._services.clock.now()
        rested = now - self._checked_at >= _BETWEEN_ASKED_CHECKS_SECONDS
        if rested and (self._is_needed or self.refused):
            self._checked_at, self._check_asked = now, True
            self._wake_now()

    async def _answer(self, reply: Reply, move_down: bool) -> None:
        message = self._draw(self._fallback)
        if move_down or not self._can_become(message):
            try:
                with self._writing(message):
                    sent = await reply.public(message)
            except failures.InDoubt:
                self._senders.doubt(reply.token, self._nonce(message))
                raise
            self._senders.tokens.hold(sent)
            if sent.id is not None:
                self._adopt(sent.id, message)
        elif reply.pressed == self._posted.board:
            try:
                with self._writing(message):
                    self._senders.tokens.hold(await reply.in_place(message))
            except discord.HTTPException as error:
                if not self._give_up_editing(error, reply.pressed):
                    raise
                await reply.acknowledge()
            else:
                self._note_landing(anew=False)
        else:
            await reply.acknowledge()

    async def _catch_up(self) -> float | None:
        began = self._services.clock.now()
        current, senders = self._posted.board, self._senders
        if not self._is_wanted:
            if current is not None:
                self._posted.board = None
                self.posts.discard(current)
            return None
        message = self._draw(self._fallback)
        if (self.needs_posting or not self._can_become(message)) and (sender := senders.to_post()):
            await self._post(sender)
        elif current is None or not self._can_become(message):
            return None
        elif self._shows(message):
            self._landed(anew=False)
            if self._check_asked or began >= self._next_check():
                await self._look_for(current)
        elif (sender := senders.to_change(current)) is senders.tokens:
            await self._edit(senders.tokens, current, message)
        elif (sender is None or (self._is_awaited and senders.is_short)) and (
            senders.to_post() is senders.tokens
        ):
            await self._post(senders.tokens)
        elif sender is None:
            return None
        elif self._is_awaited and senders.channel.delay(urgent=True) > _LONGEST_QUEUE_SECONDS:
            # Out of the queue, it is free to take the next token that comes.
            return self._services.clock.now() + _LONGEST_QUEUE_SECONDS
        else:
            await self._edit(sender, current, message)
        # A renewal that fell due during this very pass has not been acted on.
        renew_at = self._renewal()
        again = min(renew_at if renew_at > began else math.inf, self._next_check())
        return None if again == math.inf else again

    async def _work_around(self, error: BaseException) -> bool:
        self._uneditable = False
        self._channel_gone = failures.code_of(error) in failures.CHANNEL_GONE
        if self._senders.route_around(error) or self._make_plainer(error):
            return True
        if not failures.is_passing(error) and self._posted.refused_since is None:
            self._posted.refused_since = self._services.clock.now()
            self.posts.wake()
        return False

    def _can_become(self, message: Message) -> bool:
        """Whether an edit can show it. None turns a laid-out message into bare text."""
        return self._posted.board is not None and self._posted.bare == bool(message.content)

    def _renewal(self) -> float:
        """When one that only a token can change must be posted anew."""
        current, tokens = self._posted.board, self._senders.tokens
        if current is None or self._senders.can_rely_on_channel or not tokens.holds(current):
            return math.inf
        return tokens.held_until(current) - _RENEW_BEFORE_SECONDS

    def _next_check(self) -> float:
        if not (self._may_lie_unchanged and self._senders.can_rely_on_channel):
            return math.inf
        last = max(self._written_at, self._checked_at)
        quiet = last - self._written_at
        return last + min(max(quiet, _FIRST_CHECK_SECONDS), _LONGEST_CHECK_SECONDS)

    async def _look_for(self, current: int) -> None:
        """Have it posted anew if it has been deleted. A busy channel is looked at another time."""
        self._checked_at, self._check_asked = self._services.clock.now(), False
        senders = self._senders
        if senders.is_short or not senders.can_rely_on_channel:
            return
        if not self._may_not_read:
            try:
                if not await senders.channel.has(current) and current == self._posted.board:
                    self._lose(current)
                return
            except discord.Forbidden:
                self._may_not_read = True
        # Without Read Message History only an edit tells. It does not count as a change.
        written_at = self._written_at
        await self._edit(senders.channel, current)
        self._written_at = written_at

    def _nonce(self, message: Message) -> str:
        return nonce_of(self._name, "board", self._previous, bool(message.content))

    async def _post(self, sender: Sender) -> None:
        replacing = self._previous
        async with sender.turn(urgent=True):
            if self._previous != replacing:
                return
            # Drawn after the wait, so that it is the latest state that goes.
            message = self._draw(self._fallback)
            # The process before this one may have tried too.
            first = sender is self._senders.channel and not self._has_posted
            doubted = sender.in_doubt or (first and self._shown is None)
            with self._writing(message):
                posted = await sender.post(await self._painted(message), self._nonce(message))
        self._adopt(posted, message)
        if doubted:
            # The nonce may have brought back an earlier try, which shows an older state.
            self._shown, self._stale = None, True

    def _adopt(self, posted: int, message: Message) -> None:
        if (old := self._posted.board) is not None and old != posted:
            self.posts.discard(old)
        self._previous = self._posted.board = posted
        self._posted.bare, self._uneditable = bool(message.content), False
        self._has_posted = True
        self.posts.note(posted)
        self.posts.wake()
        self._note_landing(anew=True)

    def _note_landing(self, *, anew: bool) -> None:
        self._written_at, self._check_asked = self._services.clock.now(), False
        if self._posted.refused_since is not None:
            self._posted.refused_since = None
            self.posts.wake()
        self._landed(anew=anew)

    def _lose(self, deleted: int) -> None:
        """Note that somebody has deleted it."""
        if deleted == self._posted.board:
            self._posted.board = None
        self._stale = True

    def _give_up_editing(self, error: BaseException, current: int | None) -> bool:
        """Whether a new message would escape an edit's refusal. If so, that is what goes next."""
        code = failures.code_of(error)
        if code == failures.MESSAGE_GONE and current is not None:
            self._lose(current)
            return True
        archived = code == failures.THREAD_ARCHIVED and self._reopens_thread
        throttled = code == failures.OLD_MESSAGE_EDITED_TOO_OFTEN
        if (archived or throttled) and (self._answers or self._senders.to_post()):
            self._uneditable, self._stale = current == self._posted.board, True
            return True
        return False

    async def _edit(self, sender: Sender, current: int, drawn: Message | None = None) -> None:
        async with sender.turn(urgent=self._is_urgent):
            message = self._draw(self._fallback) if self._has_changed or not drawn else drawn
            if current != self._posted.board or not self._can_become(message):
                self._stale = True
                return
            try:
                with self._writing(message):
                    await self._overwrite(sender, current, await self._painted(message))
            except discord.HTTPException as error:
                if self._give_up_editing(error, current):
                    return
                raise
        self._note_landing(anew=False)

    async def _overwrite(self, sender: Sender, current: int, message: Message) -> None:
        edit = self._services.tasks.watch(sender.edit(current, message))
        if not (await asyncio.wait([edit], timeout=_WAIT_FOR_AN_EDIT_SECONDS))[0]:
            self._late_edits += 1
            edit.add_done_callback(self._landed_late)
            raise TimeoutError
        edit.result()

    def _landed_late(self, edit: asyncio.Task[None]) -> None:
        """Send it once more: an edit that stalled may have put an old state over a newer one."""
        self._late_edits -= 1
        if not edit.cancelled():
            edit.exception()
            self._shown, self._crossed = None, True
            self.wake()
