"""The two ways to write a channel's public messages, and the choice between them."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Protocol

from bot.base.clock import Clock
from bot.discord_io import failures
from bot.discord_io.channel import Channel
from bot.discord_io.failures import InDoubt, MadePrivate
from bot.discord_io.pacer import Pacer
from bot.discord_io.reply import Sent
from bot.discord_io.tokens import Token
from bot.ui.kit.components import Message
from bot.values.places import Access

# Seconds that a request would wait for the bot's budget, past which a token is used instead.
_SHORT_FOR_AN_EDIT, _SHORT_FOR_A_POST = 0.25, 1.0
_TRY_THE_CHANNEL_AGAIN_SECONDS = 300
_TOKENS_KEPT = 4
_FOLLOW_UPS_KEPT_FOR_THE_PANEL = 1


class Sender(Protocol):
    @property
    def in_doubt(self) -> bool:
        """Whether a post that failed may have arrived. The same nonce then brings it back."""

    def turn(self, *, urgent: bool) -> AbstractAsyncContextManager[None]:
        """Wait until one request may go; make it inside the block."""

    async def post(self, message: Message, nonce: str) -> int: ...

    async def edit(self, message_id: int, message: Message) -> None: ...

    async def delete(self, message_id: int) -> None: ...


class ChannelSender:
    """Writes under the bot's own token: at any time, but within its budget, and as a member."""

    def __init__(self, channel: Channel, pacer: Pacer) -> None:
        self._channel, self._pacer = channel, pacer
        self.in_doubt = False

    def turn(self, *, urgent: bool) -> AbstractAsyncContextManager[None]:
        return self._pacer.slot(self._channel.id, urgent=urgent)

    def delay(self, *, urgent: bool = False) -> float:
        return self._pacer.delay(self._channel.id, urgent=urgent)

    async def post(self, message: Message, nonce: str) -> int:
        try:
            posted = await self._channel.post(message, nonce)
        except failures.FAILURES as error:
            self.in_doubt |= failures.may_have_arrived(error)
            raise
        self.in_doubt = False
        return posted

    async def has(self, message_id: int) -> bool:
        # A lane of its own: Discord limits reads apart from writes.
        async with self._pacer.slot(message_id, urgent=False):
            return await self._channel.has(message_id)

    async def newest_message(self) -> int:
        async with self.turn(urgent=True):
            return await self._channel.newest_message()

    async def edit(self, message_id: int, message: Message) -> None:
        await self._channel.edit(message_id, message)

    async def delete(self, message_id: int) -> None:
        await self._channel.delete(message_id)


class TokenSender:
    """Writes under people's latest tokens: anywhere and unbudgeted, but for a quarter of an hour.

    A token changes only what it posted, or the message whose button it answered in place.
    """

    def __init__(self, now: Callable[[], float], newest: Callable[[], Awaitable[int]]) -> None:
        """`newest` gives the id of the channel's newest message."""
        self._now, self._newest = now, newest
        self.doubted: tuple[Token, str] | None = None
        """The token and nonce of a post that failed but may have arrived."""
        self._latest: dict[int, Token] = {}
        """By member, the newest last."""
        self._hushed: set[int] = set()
        """The members whose every answer Discord makes private."""
        self._held: dict[int, Sent] = {}

    @property
    def in_doubt(self) -> bool:
        return self.doubted is not None

    def offer(self, member: int, token: Token) -> None:
        self._latest.pop(member, None)
        if member not in self._hushed:
            self._latest[member] = token
        if len(self._latest) > _TOKENS_KEPT:
            del self._latest[next(iter(self._latest))]

    def hold(self, sent: Sent) -> None:
        self._held = {key: each for key, each in self._held.items() if self.holds(key)}
        if sent.id is not None:
            self._held[sent.id] = sent

    def holds(self, message_id: int) -> bool:
        return self._now() < self.held_until(message_id)

    def held_until(self, message_id: int) -> float:
        return sent.token.expires if (sent := self._held.get(message_id)) else 0.0

    @property
    def can_post_until(self) -> float:
        """When the token that it would post with ends, or zero if it has none."""
        return found[1].expires if (found := self._poster()) else 0.0

    def turn(self, *, urgent: bool) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def post(self, message: Message, nonce: str) -> int:
        if (earlier := await self._earlier_try(nonce)) is not None:
            return earlier
        if (found := self._poster()) is None:
            raise TimeoutError
        member, token = found
        try:
            posted = await token.follow_up(message, private=False)
        except InDoubt:
            self.doubted = token, nonce
            raise
        except MadePrivate as made:
            self._hushed.add(member)
            self._latest.pop(member, None)
            with suppress(*failures.FAILURES):
                await token.delete(made.message_id)
            raise
        self.hold(Sent(token, posted, first=False))
        return posted

    async def edit(self, message_id: int, message: Message) -> None:
        await self._held[message_id].edit(message)

    async def delete(self, message_id: int) -> None:
        await self._held[message_id].delete()

    async def _earlier_try(self, nonce: str) -> int | None:
        """The doubted post, if it arrived. A follow-up takes no nonce, so it is looked for."""
        if self.doubted is None:
            return None
        token, tried = self.doubted
        newest = await self._newest() if self._now() < token.expires else 0
        arrived = newest and newest not in self._held and await token.find(newest)
        self.doubted = None
        if not arrived:
            return None
        self.hold(sent := Sent(token, newest, first=False))
        if tried == nonce:
            return newest
        # It was another message, whose owner does not know of it and will post it again.
        with suppress(*failures.FAILURES):
            await sent.delete()
        return None

    def _poster(self) -> tuple[int, Token] | None:
        for member, token in reversed(self._latest.items()):
            if self._now() < token.expires and token.follow_ups > _FOLLOW_UPS_KEPT_FOR_THE_PANEL:
                return member, token
        return None


class Senders:
    """Chooses the sender of each request."""

    def __init__(self, channel: Channel, access: Access, pacer: Pacer, clock: Clock) -> None:
        self.channel = ChannelSender(channel, pacer)
        self.tokens = TokenSender(clock.now, self._newest_message)
        self.access = access
        self._clock = clock
        self._shut_until = 0.0
        self.newest_heard = 0
        """The channel's newest message, by an interaction that came after any doubted post."""

    @property
    def has_channel(self) -> bool:
        return self.access != "tokens" and self._clock.now() >= self._shut_until

    @property
    def can_rely_on_channel(self) -> bool:
        """False once it has shut the bot out, though it is then tried again from time to time."""
        return self.access != "tokens" and not self._shut_until

    @property
    def is_short(self) -> bool:
        """Whether the channel is missing, or too slow for a message that people wait for."""
        return not self.has_channel or self.channel.delay() > _SHORT_FOR_A_POST

    def doubt(self, token: Token, nonce: str) -> None:
        """Note a follow-up that failed but may have arrived."""
        self.tokens.doubted, self.newest_heard = (token, nonce), 0

    def to_post(self) -> Sender | None:
        # Only the sender of a doubted post can tell whether it arrived.
        if self.channel.in_doubt and self.has_channel:
            return self.channel
        if self.tokens.in_doubt:
            return self.tokens if self.has_channel or self.newest_heard else None
        if self.is_short and self.tokens.can_post_until:
            return self.tokens
        return self.channel if self.has_channel else None

    def to_change(self, message_id: int) -> Sender | None:
        spare_it = not self.has_channel or self.channel.delay() > _SHORT_FOR_AN_EDIT
        if spare_it and self.tokens.holds(message_id):
            return self.tokens
        return self.channel if self.has_channel else None

    def route_around(self, error: BaseException) -> bool:
        """Whether a failure closed only one way, so that the next choice will be another."""
        code = failures.code_of(error)
        if isinstance(error, InDoubt):
            self.newest_heard = 0
        if isinstance(error, MadePrivate) or code in failures.TOKEN_SPENT:
            return True
        if code in failures.NOT_LET_IN and self.access == "doubtful" and self.has_channel:
            self._shut_until = self._clock.now() + _TRY_THE_CHANNEL_AGAIN_SECONDS
            return True
        return False

    async def _newest_message(self) -> int:
        return await self.channel.newest_message() if self.has_channel else self.newest_heard
