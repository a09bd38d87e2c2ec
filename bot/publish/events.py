"""Keeps each event's one message level with it, and makes its pings."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.base.logs import about
from bot.discord_io import failures
from bot.discord_io.channel import Channel, nonce_of
from bot.discord_io.failures import FAILURES, cause_of, code_of, is_passing
from bot.discord_io.reply import Reply
from bot.events.live import TryLater
from bot.publish.mirror import MessageMirror, Outlets
from bot.store.database import StoreError
from bot.store.events import EventStore
from bot.ui.events import public
from bot.ui.events.scene import EventScene
from bot.ui.kit.components import Message
from bot.ui.kit.display import Display
from bot.values.places import address_of
from engine.event.state import Chore, Event, Person

log = logging.getLogger(__name__)

_REPLACEABLE = (failures.MESSAGE_GONE, failures.OLD_MESSAGE_EDITED_TOO_OFTEN)


class _Sign(MessageMirror):
    """An event's one message."""

    def __init__(
        self, stage: "EventStage", outlets: Outlets, event: Event, message: int | None
    ) -> None:
        super().__init__(outlets, about(event.home.guild), partial(stage.settle, event.id))
        self._stage, self.event = stage, event
        self.message = self._saved = self._previous = message
        self._bare = False

    async def answer(self, reply: Reply) -> None:
        async def send() -> None:
            with self._writing(message := self._draw()):
                self.message, self._bare = (await reply.public(message)).id, bool(message.content)

        with self.answering():
            await self._ever_plainer(send)

    def _draw(self) -> Message:
        event = _nameless(self.event) if "names" in self._plainness.without else self.event
        return self._plainness.message(public.event_message(self._stage.scene(event)))

    async def _catch_up(self) -> None:
        channel = self._outlets.channel(self.event.home.channel)
        if self.event.closing != "gone" and not self._shows(self._draw()):
            async with self._outlets.pacer.slot(channel.id, urgent=False):
                # Drawn after the wait, so that it is the latest state that goes.
                with self._writing(message := self._draw()):
                    edited = await self._send(channel, await self._painted(message))
            if not edited:
                # The nonce may have brought back an earlier try, which shows an older state.
                self._shown, self._stale = None, True
        if self.message is not None and self.message != self._saved:
            await self._stage.store.save_message(self.event.id, self.message)
            self._saved = self.message

    async def _send(self, channel: Channel, message: Message) -> bool:
        """False if it had to be posted anew. No edit turns a laid-out message into bare text."""
        if self.message is not None and self._bare == bool(message.content):
            await channel.edit(self.message, message)
            return True
        nonce = nonce_of(self.event.id, "sign", self.message or self._previous)
        self.message, self._bare = await channel.post(message, nonce), bool(message.content)
        return False

    async def _mend(self, error: BaseException) -> bool:
        if code_of(error) in _REPLACEABLE and self.message is not None:
            self._previous, self.message = self.message, None
            return True
        if code_of(error) in failures.CHANNEL_GONE:
            await self._stage.on_gone(self.event.home.channel)
            self.event = replace(self.event, closing="gone")
            return True
        return self._make_plainer(error)


class EventStage:
    def __init__(
        self,
        outlets: Outlets,
        store: EventStore,
        pace: float,
        on_gone: Callable[[int], Awaitable[None]],
    ) -> None:
        self._outlets, self.store, self._pace = outlets, store, pace
        self.on_gone = on_gone
        self._signs: dict[str, _Sign] = {}

    def scene(self, event: Event, display: Display | None = None) -> EventScene:
        return EventScene(
            event, display or self._outlets.readers.public(event.home.language), self._pace
        )

    def link_to(self, event: Event) -> str:
        sign = self._signs.get(event.id)
        return address_of(event.home.guild, event.home.channel, sign.message if sign else None)

    def recover(self, event: Event, message: int | None) -> None:
        self._signs[event.id] = _Sign(self, self._outlets, event, message)

    def changed(self, event: Event) -> None:
        if event.id not in self._signs:
            self.recover(event, None)
        self._signs[event.id].event = event
        self._signs[event.id].wake()

    async def answer(self, reply: Reply, event: Event) -> None:
        """A new event's message is the answer to the command or press that made it."""
        self.recover(event, None)
        await self._signs[event.id].answer(reply)

    def settle(self, event_id: str) -> None:
        sign = self._signs.get(event_id)
        if sign is not None and sign.idle and sign.event.crowning and not sign.event.chores:
            self._signs.pop(event_id).close()
            self._outlets.tasks.start(self._retire(event_id), f"Retiring event {event_id}")

    async def _retire(self, event_id: str) -> None:
        # If this fails, the next start shows the result once more and tries again.
        with suppress(StoreError):
            await self.store.retire(event_id)

    async def ping(self, event: Event, chore: Chore) -> None:
        channel = self._outlets.channel(chore.channel or event.home.channel)
        for shown in (event, _nameless(event)):
            try:
                async with self._outlets.pacer.slot(channel.id, urgent=True):
                    message = public.ping(self.scene(shown), chore)
                    await channel.post(message, nonce_of(event.id, event.chores_done))
                return
            except FAILURES as error:
                _raise_if_passing(error)
                log.warning(
                    "A ping was refused: %s", cause_of(error), extra=about(event.home.guild)
                )
                if code_of(error) not in failures.BLOCKED_BY_AUTOMOD:
                    return


def _nameless(event: Event) -> Event:
    """With none of its users' text, which is all that a server's AutoMod could object to."""
    people = tuple(Person(person.member, "") for person in event.people)
    return replace(event, people=people, plan=replace(event.plan, name=""))


def _raise_if_passing(error: BaseException) -> None:
    if is_passing(error):
        raise TryLater(cause_of(error)) from None
