"""One public message, kept level with whatever `_draw` gives: a table's board, or any other."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from bot.discord_io import failures
from bot.discord_io.channel import nonce_of
from bot.discord_io.reply import Reply
from bot.publish.mirror import MessageMirror, Outlets
from bot.publish.plainness import Plainness
from bot.publish.wall import Wall
from bot.publish.ways import Way
from bot.ui.kit.components import Message

_WAIT_FOR_AN_EDIT_SECONDS = 5.0
_RENEW_BEFORE_SECONDS = 60
_LONGEST_QUEUE_SECONDS = 2.0
_REPLACEABLE = (failures.MESSAGE_GONE, failures.OLD_MESSAGE_EDITED_TOO_OFTEN)


class Notice(MessageMirror):
    def __init__(
        self, name: str, wall: Wall, outlets: Outlets, on_idle: Callable[[], None] = lambda: None
    ) -> None:
        """`name` is its owner's id, by which Discord knows a post that is tried twice."""
        super().__init__(outlets, wall.subject, on_idle)
        self._name, self._wall = name, wall
        self._posted, self._ways = wall.posted, wall.ways
        self._previous = self._posted.board
        self._late_edits = 0

    @abstractmethod
    def _draw(self, plainness: Plainness) -> Message:
        """What should be on screen now."""

    @property
    def _is_awaited(self) -> bool:
        """Whether people follow it so closely that a new message is better than a late edit."""
        return False

    @property
    def _is_urgent(self) -> bool:
        return self._is_awaited

    @property
    def _should_move(self) -> bool:
        """Whether it is wanted at the bottom of the channel."""
        return False

    @property
    def _has_changed(self) -> bool:
        """Whether `_draw` may now give something else than it last did."""
        return self._stale or self._answers > 0

    def _landed(self, *, anew: bool) -> None:
        """Called once Discord has taken it."""

    @property
    def finished(self) -> bool:
        return self.idle and not self._late_edits

    @property
    def needs_posting(self) -> bool:
        current, tokens = self._posted.board, self._ways.tokens
        if current is None or self._should_move:
            return True
        # While its token can still delete it, and only for a token that lasts longer.
        renew_at, now = self._renewal(), self._outlets.clock.now()
        if renew_at is None or now < renew_at:
            return False
        return tokens.can_post_until > tokens.held_until(current) + _RENEW_BEFORE_SECONDS

    @property
    def _is_last_chance(self) -> bool:
        """Whether its token is about to end, with none to post it anew."""
        renew_at = None if self._answers else self._renewal()
        due = renew_at is not None and self._outlets.clock.now() >= renew_at
        return due and not self.needs_posting

    async def answer(self, reply: Reply, *, move_down: bool = False) -> None:
        """Show it as the answer to a command or a press. Raises MadePrivate."""
        await self._ever_plainer(partial(self._answer, reply, move_down))

    async def _answer(self, reply: Reply, move_down: bool) -> None:
        message = self._draw(self._plainness)
        if move_down or not self._can_become(message):
            with self._writing(message):
                sent = await reply.public(message)
            self._ways.tokens.hold(sent)
            if sent.id is not None:
                self._adopt(sent.id, message)
        elif reply.pressed == self._posted.board:
            with self._writing(message):
                self._ways.tokens.hold(await reply.in_place(message))
            self._landed(anew=False)
        else:
            await reply.acknowledge()

    async def _catch_up(self) -> float | None:
        began = self._outlets.clock.now()
        message, current, ways = self._draw(self._plainness), self._posted.board, self._ways
        if (self.needs_posting or not self._can_become(message)) and (way := ways.to_post()):
            await self._post(way)
        elif current is None or not self._can_become(message):
            return None
        elif self._shows(message):
            self._landed(anew=False)
        elif (way := ways.to_change(current)) is ways.tokens:
            await self._edit(ways.tokens, current, message)
        elif (way is None or (self._is_awaited and ways.is_short)) and ways.tokens.can_post_until:
            await self._post(ways.tokens)
        elif self._is_awaited and way and ways.channel.delay(urgent=True) > _LONGEST_QUEUE_SECONDS:
            # Out of the queue, it is free to take the next token that comes.
            return self._outlets.clock.now() + _LONGEST_QUEUE_SECONDS
        elif way is not None:
            await self._edit(way, current, message)
        renew_at = self._renewal()
        # A moment that came during this very pass has not been acted on.
        return renew_at if renew_at and renew_at > began else None

    async def _mend(self, error: BaseException) -> bool:
        return self._ways.route_around(error) or self._make_plainer(error)

    def _can_become(self, message: Message) -> bool:
        """No edit turns a laid-out message into bare text."""
        return self._posted.board is not None and self._posted.bare == bool(message.content)

    def _renewal(self) -> float | None:
        current, tokens = self._posted.board, self._ways.tokens
        if current is None or self._ways.can_rely_on_channel or not tokens.holds(current):
            return None
        return tokens.held_until(current) - _RENEW_BEFORE_SECONDS

    async def _post(self, way: Way) -> None:
        replacing = self._previous
        async with way.turn(urgent=True):
            if self._previous != replacing:
                return
            # Drawn after the wait, so that it is the latest state that goes.
            message = self._draw(self._plainness)
            nonce = nonce_of(self._name, "board", replacing, bool(message.content))
            doubted = self._shown is None and way is self._ways.channel
            with self._writing(message):
                posted = await way.post(await self._painted(message), nonce)
        self._adopt(posted, message)
        if doubted:
            # The nonce may have brought back an earlier try, which shows an older state.
            self._shown, self._stale = None, True

    def _adopt(self, posted: int, message: Message) -> None:
        if (old := self._posted.board) is not None and old != posted:
            self._wall.discard(old)
        self._previous = self._posted.board = posted
        self._posted.bare = bool(message.content)
        self._wall.note(posted)
        self._wall.wake()
        self._landed(anew=True)

    async def _edit(self, way: Way, current: int, drawn: Message | None = None) -> None:
        async with way.turn(urgent=self._is_urgent):
            message = self._draw(self._plainness) if self._has_changed or not drawn else drawn
            if current != self._posted.board or not self._can_become(message):
                self._stale = True
                return
            try:
                with self._writing(message):
                    await self._overwrite(way, current, await self._painted(message))
            except failures.FAILURES as error:
                if failures.code_of(error) not in _REPLACEABLE:
                    raise
                if failures.code_of(error) != failures.MESSAGE_GONE:
                    self._wall.discard(current)
                if current == self._posted.board:
                    self._posted.board = None
                self._stale = True
                return
        self._landed(anew=False)

    async def _overwrite(self, way: Way, current: int, message: Message) -> None:
        edit = self._outlets.tasks.watch(way.edit(current, message))
        if not (await asyncio.wait([edit], timeout=_WAIT_FOR_AN_EDIT_SECONDS))[0]:
            self._late_edits += 1
            edit.add_done_callback(self._landed_late)
            raise TimeoutError
        edit.result()

    def _landed_late(self, edit: asyncio.Task[None]) -> None:
        """An edit that stalled may have put an old state over a newer one."""
        self._late_edits -= 1
        if not edit.cancelled():
            edit.exception()
            self._shown, self._crossed = None, True
            self.wake()
