"""One owner's public messages in a channel: their record, and the removal of old ones."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.discord_io import failures
from bot.discord_io.reply import Reply
from bot.publish.senders import Senders
from bot.publish.services import Services
from bot.publish.updater import Updater
from bot.store.database import StoreError
from bot.store.records import Posted

log = logging.getLogger(__name__)

_LEFTOVERS_KEPT = 10
_OWN_IDS_KEPT = 12


class ChannelPosts(Updater):
    """Stores their ids and deletes old ones, apart so that no board or ping waits for that."""

    def __init__(
        self,
        channel: int,
        posted: Posted,
        save: Callable[[Posted], Awaitable[None]],
        services: Services,
        subject: dict[str, str],
        on_idle: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(services, subject, on_idle)
        self.posted = posted
        """Whoever changes it calls `wake`, which stores it."""
        self.senders = Senders(
            services.channel(channel), posted.access, services.pacer, services.clock
        )
        self.subject = subject
        self._save: Callable[[Posted], Awaitable[None]] | None = save
        self._saved = posted.model_copy(deep=True)
        self._own: deque[int] = deque(maxlen=_OWN_IDS_KEPT)
        self._latest_chat = 0

    def hear(self, reply: Reply) -> None:
        """Learn what an interaction tells of the channel, and keep its token."""
        caller = reply.caller
        for sent in reply.sent_in_private:
            if sent not in self._own:
                self._own.append(sent)
        if (latest := reply.last_message) > self._latest_chat and latest not in self._own:
            self._latest_chat = latest
        if reply.answered:
            self.senders.tokens.offer(caller.id, reply.token)
        else:
            self.senders.newest_heard = reply.last_message
        if caller.place.access != self.posted.access:
            self.posted.access = self.senders.access = caller.place.access
            self.wake()

    def note(self, message_id: int) -> None:
        """Note one of the bot's own messages, which is not to be taken for chat."""
        self._own.append(message_id)

    def has_chat_below(self, message_id: int | None) -> bool:
        return message_id is not None and self._latest_chat > message_id

    def discard(self, message_id: int) -> None:
        """Delete a message, as soon as there is a way to."""
        self.posted.leftovers = [*self.posted.leftovers, message_id][-_LEFTOVERS_KEPT:]
        self.wake()

    def vacate(self) -> None:
        """Delete them all, since their owner has gone to another channel and has a new record."""
        self._save = None
        for message_id in (self.posted.board, *(p.message for p in self.posted.pings.values())):
            if message_id is not None:
                self.discard(message_id)

    async def take_hold(self, reply: Reply) -> None:
        """Answer a press on one of these messages so that its token can change that message."""
        posted, pressed = self.posted, reply.pressed
        if pressed is None or reply.pressed_in_private:
            return
        if self.senders.has_channel:
            worth_it = pressed == posted.board and self.senders.is_short
        else:
            pings = (ping.message for ping in posted.pings.values())
            worth_it = pressed in (posted.board, *posted.leftovers, *pings)
        if worth_it:
            self.senders.tokens.hold(await reply.keep_pressed())
            if posted.leftovers:
                self.wake()

    async def _catch_up(self) -> None:
        await self._store()
        for old in list(self.posted.leftovers):
            if (sender := self.senders.to_change(old)) is None:
                continue
            try:
                async with sender.turn(urgent=False):
                    await sender.delete(old)
            except discord.HTTPException as error:
                if self.senders.route_around(error):
                    self._stale = True
                    continue
                # One that Discord will not delete does no harm: its buttons still work.
                if failures.is_passing(error):
                    raise
            with suppress(ValueError):
                self.posted.leftovers.remove(old)
        await self._store()

    async def _work_around(self, error: BaseException) -> bool:
        return False

    async def _store(self) -> None:
        if self._save is not None and self.posted != self._saved:
            saving = self.posted.model_copy(deep=True)
            try:
                await self._save(saving)
            except StoreError as error:
                log.warning("The message ids were not saved: %s", error, extra=self.subject)
            else:
                self._saved = saving
