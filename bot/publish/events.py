"""Every event's message, and its pings."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.base.logs import about
from bot.discord_io import failures
from bot.discord_io.channel import nonce_of
from bot.discord_io.failures import FAILURES, cause_of, code_of, is_passing
from bot.discord_io.reply import Reply
from bot.events.live import TryLater
from bot.publish.fallback import Fallback
from bot.publish.home_message import HomeMessage
from bot.publish.nameless import nameless
from bot.publish.services import Services
from bot.store.events import EventStore
from bot.store.records import Posted
from bot.ui.events import public
from bot.ui.events.scene import EventScene
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.values.places import address_of
from engine.event.state import Chore, Event

log = logging.getLogger(__name__)

_ONLY_WHILE_OPEN = ("join", "leave", "begin", "organise")


class _EventMessage(HomeMessage):
    """An event's one message."""

    def __init__(
        self, owner: "EventPublisher", services: Services, event: Event, posted: Posted
    ) -> None:
        super().__init__(event.id, event.home, posted, services, owner.store, owner.forget)
        self._owner, self.event = owner, event

    @property
    def _is_needed(self) -> bool:
        return not self.event.closing

    def _draw(self, fallback: Fallback) -> Message:
        event = nameless(self.event) if "names" in fallback.without else self.event
        return fallback.message(public.event_message(self._owner.scene(event)))

    @property
    def _is_out_of_reach(self) -> bool:
        return self.event.closing == "gone"

    @property
    def _is_over(self) -> bool:
        return bool(self.event.crowning) and not (self.event.chores or self.event.requests)

    async def _work_around(self, error: BaseException) -> bool:
        if code_of(error) in failures.CHANNEL_GONE:
            await self._owner.on_gone(self.event.home.channel)
        return await super()._work_around(error)


class EventPublisher:
    def __init__(
        self,
        services: Services,
        store: EventStore,
        pace: float,
        on_gone: Callable[[int], Awaitable[None]],
    ) -> None:
        self._services, self.store, self._pace = services, store, pace
        self.on_gone = on_gone
        self._messages: dict[str, _EventMessage] = {}
        self.forget = self._messages.pop

    def scene(self, event: Event, display: Display | None = None) -> EventScene:
        return EventScene(
            event, display or self._services.readers.public(event.home.language), self._pace
        )

    def link_to(self, event: Event) -> str:
        """The address of the event's message, or of its channel while it has none."""
        if (message := self._messages.get(event.id)) is not None:
            message.check()
        posted = message.posts.posted.board if message else None
        return address_of(event.home.guild, event.home.channel, posted)

    def recover(self, event: Event, posted: Posted) -> None:
        self._messages[event.id] = _EventMessage(self, self._services, event, posted)

    def changed(self, event: Event) -> None:
        message = self._message_of(event)
        message.event = event
        message.wake()

    async def answer(self, reply: Reply, event: Event) -> None:
        """Show a new event as the answer to the command or press that made it."""
        message = self._message_of(event)
        with message.attending(reply), message.answering():
            await message.answer(reply)

    async def pressed(self, reply: Reply, event: Event, action: str) -> None:
        """Use a press on an event's message to change that message, where nothing else can."""
        if (message := self._messages.get(event.id)) is not None:
            await message.posts.take_hold(reply)
        elif action in _ONLY_WHILE_OPEN and not reply.pressed_in_private:
            if reply.pressed == (await self.store.posted(event.id)).board:
                with suppress(*FAILURES):
                    await reply.in_place(public.event_message(self.scene(event)))
            else:
                await reply.acknowledge()
                await reply.withdraw(None)

    def _message_of(self, event: Event) -> _EventMessage:
        if event.id not in self._messages:
            self.recover(event, Posted())
        return self._messages[event.id]

    async def ping(self, event: Event, chore: Chore) -> int | None:
        channel = self._services.channel(chore.channel or event.home.channel)
        for shown in (event, nameless(event)):
            try:
                async with self._services.pacer.slot(channel.id, urgent=True):
                    message = public.ping(self.scene(shown), chore)
                    return await channel.post(message, nonce_of(event.id, event.chores_done))
            except FAILURES as error:
                _raise_if_passing(error)
                log.warning(
                    "A ping was refused: %s", cause_of(error), extra=about(event.home.guild)
                )
                if code_of(error) in failures.CHANNEL_GONE and channel.id in event.threads:
                    await self.on_gone(channel.id)
                    if chore.kind not in ("round", "table"):
                        return await self.ping(event, chore._replace(channel=None))
                if code_of(error) not in failures.BLOCKED_BY_AUTOMOD:
                    break
        return None

    async def settle_request(self, event: Event, asker: int, asked: int) -> None:
        """An accepted request says so, and any other goes."""
        channel, message = self._services.channel(event.home.channel), event.requests[asker, asked]
        try:
            async with self._services.pacer.slot(channel.id, urgent=False):
                if event.partner_of(asker) == asked:
                    await channel.edit(message, public.partners(self.scene(event), asker, asked))
                else:
                    await channel.delete(message)
        except FAILURES as error:
            _raise_if_passing(error)


def _raise_if_passing(error: BaseException) -> None:
    if is_passing(error):
        raise TryLater(cause_of(error)) from None
