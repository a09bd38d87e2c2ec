"""The one loop that keeps something on Discord level with what it should be."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import discord
import orjson

from bot.base.clock import Clock
from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks, origin_of
from bot.discord_io.channel import Channel
from bot.discord_io.failures import FAILURES, cause_of, is_passing
from bot.discord_io.pacer import Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.publish.plainness import WHOLE, Plainness
from bot.store.tables import TableStore
from bot.ui.kit.components import Message
from engine.table.state import Outage, Table

log = logging.getLogger(__name__)

# Seconds between tries: the first, and the longest. They double.
_AFTER_A_FAULT, _AFTER_A_REFUSAL = (1.0, 8.0), (5.0, 300.0)
_FAULTS_BEFORE_BLAMING_THE_PICTURE = 2
_STAY_PLAIN_SECONDS = 600

Result = TypeVar("Result")


@dataclass(frozen=True)
class Outlets:
    """What all mirrors share."""

    channel: Callable[[int], Channel]
    store: TableStore
    clock: Clock
    pacer: Pacer
    tasks: Tasks
    readers: Readers
    painter: Painter
    scheduler: Scheduler
    cut_off: Callable[[Table, Outage | None], Awaitable[None]]
    """Pauses a table for an outage, or with None closes one whose channel is gone."""


class Mirror(ABC):
    """One task at a time sends the latest state, so changes that pile up cost one request."""

    def __init__(
        self, outlets: Outlets, subject: dict[str, str], on_idle: Callable[[], None]
    ) -> None:
        """`subject` is for the log."""
        self._outlets = outlets
        self._subject = subject
        self._on_idle = on_idle
        self._task: asyncio.Task[None] | None = None
        self._alarm: tuple[float, asyncio.Task[None]] | None = None
        self._stale = False
        self._answers = 0
        self._failures = 0
        self.refused = False
        """Whether Discord has refused even the plainest form, and taken nothing since."""

    @property
    def failing(self) -> bool:
        """Whether the latest state could not be sent, and the next try is being waited for."""
        return self._failures > 0

    @property
    def idle(self) -> bool:
        """Whether it is level, or else refused, which is not worth anybody's waiting for."""
        return self._task is None and not self._answers and (self.refused or not self._stale)

    @property
    def _is_urgent(self) -> bool:
        """Whether it goes ahead of others that wait."""
        return False

    def wake(self) -> None:
        self._stale = True
        backing_off = self.failing and self._alarm is not None
        if self._task is None and not self._answers and not backing_off:
            self._task = self._outlets.tasks.start(self._run(), "Showing a message")

    def close(self) -> None:
        self._set_alarm(None)

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Hold back while the answer to a click updates this message, which is faster."""
        self._answers += 1
        try:
            yield
        finally:
            self._answers -= 1
            self.wake()

    @abstractmethod
    async def _catch_up(self) -> float | None:
        """Make the requests that bring Discord level. Returns when to look again, if ever."""

    @abstractmethod
    async def _mend(self, error: BaseException) -> bool:
        """Change what is sent, or how. False if there is nothing for it but to wait."""

    def _forget_failures(self) -> None:
        self._failures, self.refused = 0, False

    async def _run(self) -> None:
        try:
            while self._stale and not self._answers:
                await self._outlets.scheduler.turn(urgent=self._is_urgent)
                if self._answers or not self._stale:
                    break
                self._stale = False
                try:
                    self._set_alarm(await self._catch_up())
                    self._forget_failures()
                except Exception as error:
                    self._stale = True
                    self._log(error)
                    if not (isinstance(error, FAILURES) and await self._mend(error)):
                        self._back_off(error)
                        break
        finally:
            self._task = None
        self._on_idle()

    def _back_off(self, error: Exception) -> None:
        self.refused = not (isinstance(error, FAILURES) and is_passing(error))
        first, longest = _AFTER_A_REFUSAL if self.refused else _AFTER_A_FAULT
        seconds = min(first * 2 ** min(self._failures, 10), longest)
        self._failures += 1
        self._set_alarm(self._outlets.clock.now() + seconds)

    def _set_alarm(self, moment: float | None) -> None:
        if self._alarm is not None:
            if self._alarm[0] == moment:
                return
            self._alarm[1].cancel()
        self._alarm = None
        if moment is not None:
            self._alarm = moment, self._outlets.tasks.start(self._ring(moment), "Waiting to show")

    async def _ring(self, moment: float) -> None:
        await self._outlets.clock.sleep(max(0.0, moment - self._outlets.clock.now()))
        self._alarm = None
        Mirror.wake(self)

    def _log(self, error: Exception) -> None:
        if not self.failing:
            known = isinstance(error, FAILURES)
            level, cause = (logging.WARNING, cause_of) if known else (logging.ERROR, origin_of)
            kind = type(self).__name__.lower()
            log.log(level, "Not shown (%s): %s", kind, cause(error), extra=self._subject)


class MessageMirror(Mirror):
    """A mirror of one message. It knows what that shows, and how plain it has to be."""

    def __init__(
        self, outlets: Outlets, subject: dict[str, str], on_idle: Callable[[], None]
    ) -> None:
        super().__init__(outlets, subject, on_idle)
        self._shown: int | None = None
        self._writers = 0
        self._crossed = False
        self._sent_a_picture = False
        self._plain = WHOLE, 0.0
        """And until when."""

    @property
    def _plainness(self) -> Plainness:
        plainness, until = self._plain
        return WHOLE if plainness is WHOLE or self._outlets.clock.now() >= until else plainness

    def _make_plainer(self, error: BaseException) -> bool:
        """Leave out what Discord may have objected to. False if there is nothing more."""
        if is_passing(error) and self._failures < _FAULTS_BEFORE_BLAMING_THE_PICTURE:
            return False
        plainer = self._plainness.after(error, had_picture=self._sent_a_picture)
        if plainer is not None:
            self._plain = plainer, self._outlets.clock.now() + _STAY_PLAIN_SECONDS
        return plainer is not None

    async def _ever_plainer(self, answer: Callable[[], Awaitable[Result]]) -> Result:
        """Give the answer to a click, which cannot wait for the loop."""
        while True:
            try:
                return await answer()
            except discord.HTTPException as error:
                if is_passing(error) or not self._make_plainer(error):
                    raise

    @contextmanager
    def _writing(self, message: Message) -> Iterator[None]:
        # When two writes overlap there is no telling which landed last, so both are doubted.
        self._crossed = self._writers > 0
        self._writers += 1
        self._shown, self._sent_a_picture = None, bool(message.files)
        try:
            yield
        finally:
            self._writers -= 1
        self._forget_failures()
        if self._crossed:
            self._stale = True
        else:
            self._shown = _fingerprint(message)

    def _shows(self, message: Message) -> bool:
        return _fingerprint(message) == self._shown

    async def _painted(self, message: Message) -> Message:
        return await self._outlets.painter.finished(message)


def _fingerprint(message: Message) -> int:
    """Kept in place of the message, whose hundreds of parts every collection would walk."""
    return hash((orjson.dumps(message.components), message.content, repr(message.files)))
