"""Every challenge's message, and its reminder."""

import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.base.logs import about
from bot.discord_io import failures
from bot.discord_io.channel import nonce_of
from bot.discord_io.failures import FAILURES, cause_of, code_of, is_passing
from bot.discord_io.reply import Reply
from bot.publish.fallback import Fallback
from bot.publish.home_message import HomeMessage
from bot.publish.services import Services
from bot.store.challenges import ChallengeStore
from bot.store.records import Posted
from bot.ui.challenges.public import challenge_message, reminder
from bot.ui.kit.components import Message
from bot.ui.kit.words import Words
from bot.values.places import address_of
from engine.challenge.state import Challenge

log = logging.getLogger(__name__)


class _ChallengeMessage(HomeMessage):
    """A challenge's one message. Where only tokens reach it, it waits for the next press."""

    def __init__(
        self, owner: "ChallengePublisher", services: Services, challenge: Challenge, posted: Posted
    ) -> None:
        super().__init__(challenge.id, challenge, posted, services, owner.store, owner.forget)
        self._owner, self.challenge = owner, challenge
        self.is_final = False
        """Whether it has its result. Tables may still end just after a challenge has closed."""

    @property
    def _is_needed(self) -> bool:
        return self.challenge.closing is None

    def _draw(self, fallback: Fallback) -> Message:
        challenge, words = self.challenge, self._owner.words(self.challenge)
        if "names" in fallback.without:
            nameless = (
                replace(each, name=words("nameless-player", number=number))
                for number, each in enumerate(challenge.entrants, 1)
            )
            challenge = replace(challenge, entrants=tuple(nameless))
        return fallback.message(challenge_message(words, challenge, ping=self._previous is None))

    def _renewal(self) -> float:
        # It lies for days, and posting it anew would move the cards of whoever is playing.
        return math.inf

    @property
    def _is_out_of_reach(self) -> bool:
        board, closing = self._posted.board, self.challenge.closing
        no_sender = board is not None and self._senders.to_change(board) is None
        return closing == "gone" or (no_sender and closing is None)

    @property
    def _is_over(self) -> bool:
        return self.is_final

    async def _work_around(self, error: BaseException) -> bool:
        if code_of(error) in failures.CHANNEL_GONE:
            await self._owner.on_gone(self.challenge.channel)
        return await super()._work_around(error)


class ChallengePublisher:
    def __init__(
        self, services: Services, store: ChallengeStore, on_gone: Callable[[int], Awaitable[None]]
    ) -> None:
        self._services, self.store, self.on_gone = services, store, on_gone
        self._messages: dict[str, _ChallengeMessage] = {}
        self.forget = self._messages.pop

    def words(self, challenge: Challenge) -> Words:
        return self._services.readers.public(challenge.terms.language).words

    def link_to(self, challenge: Challenge) -> str:
        """The address of the challenge's message, or of its channel while it has none."""
        if (message := self._messages.get(challenge.id)) is not None:
            message.check()
        posted = message.posts.posted.board if message else None
        return address_of(challenge.guild, challenge.channel, posted)

    def recover(self, challenge: Challenge, posted: Posted) -> None:
        self._messages[challenge.id] = _ChallengeMessage(self, self._services, challenge, posted)

    def changed(self, challenge: Challenge) -> None:
        if (message := self._messages.get(challenge.id)) is not None:
            message.challenge, message.is_final = challenge, challenge.is_final
            message.wake()

    async def answer(self, reply: Reply, challenge: Challenge) -> None:
        """Show a new challenge as the answer to what made it. Raises MadePrivate."""
        message = self._messages[challenge.id]
        with message.attending(reply), message.answering():
            await message.answer(reply)

    async def pressed(self, reply: Reply, challenge: Challenge) -> None:
        """Use a press on a challenge's message to bring it up to date, where nothing else can."""
        if reply.pressed_in_private or reply.channel != challenge.channel:
            return
        if (message := self._messages.get(challenge.id)) is not None and not message.is_final:
            await message.posts.take_hold(reply)
            message.wake()
            return
        posted = message.posts.posted if message else await self.store.posted(challenge.id)
        if challenge.closing is None or posted.bare:
            return
        if reply.pressed == posted.board:
            with suppress(*FAILURES):
                await reply.in_place(challenge_message(self.words(challenge), challenge))
        elif reply.pressed in posted.leftovers:
            await reply.acknowledge()
            await reply.withdraw(None)

    async def remind(self, challenge: Challenge, members: Sequence[int]) -> bool:
        message = self._messages.get(challenge.id)
        if message is None or not message.posts.senders.has_channel:
            return True
        channel = self._services.channel(challenge.channel)
        try:
            async with self._services.pacer.slot(channel.id, urgent=False):
                ping = reminder(self.words(challenge), challenge, members)
                await channel.post(ping, nonce_of(challenge.id, "reminder", *members))
        except FAILURES as error:
            log.warning("A reminder was refused: %s", cause_of(error), extra=about(challenge.guild))
            return not is_passing(error)
        return True
