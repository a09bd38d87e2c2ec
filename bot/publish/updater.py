"""The one loop that keeps something on Discord level with what it should be."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import discord
import orjson

from bot.base.tasks import origin_of
from bot.base.timer import Timer
from bot.discord_io.failures import FAILURES, cause_of, is_passing
from bot.publish.fallback import WHOLE, Fallback
from bot.publish.services import Services
from bot.ui.kit.components import Message

log = logging.getLogger(__name__)

# Seconds between tries: the first, and the longest. They double.
_AFTER_A_FAULT, _AFTER_A_REFUSAL = (1.0, 8.0), (5.0, 300.0)
_FAULTS_BEFORE_BLAMING_THE_PICTURE = 2
_STAY_PLAIN_SECONDS = 600

Result = TypeVar("Result")


class Updater(ABC):
    """Sends only the latest state, so changes that pile up cost one request."""

    def __init__(
        self, services: Services, subject: dict[str, str], on_idle: Callable[[], None]
    ) -> None:
        """`subject` is for the log."""
        self._services = services
        self._subject = subject
        self._on_idle = on_idle
        self._timer = Timer(self._update, services.clock, services.tasks, "Showing a message")
        self._updating = False
        self._again_at: float | None = None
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
        return not self._updating and not self._answers and (self.refused or not self._stale)

    @property
    def _is_urgent(self) -> bool:
        """Whether it goes ahead of others that wait."""
        return False

    def wake(self) -> None:
        self._stale = True
        if not (self.failing and self._timer.due is not None):
            self._wake_now()

    def close(self) -> None:
        self._timer.stop()

    def _wake_now(self) -> None:
        """Wake it, even if it is waiting after a failure."""
        self._stale = True
        if not (self._updating or self._answers):
            self._updating = True
            self._timer.wake()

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
    async def _work_around(self, error: BaseException) -> bool:
        """Change what is sent, or how. False if there is nothing for it but to wait."""

    def _not_before(self) -> float:
        """When the next request should go. Changes until then share it."""
        return 0.0

    def _forget_failures(self) -> None:
        self._failures, self.refused = 0, False

    async def _update(self) -> float | None:
        """The timer's work. Returns when to look again."""
        self._updating = True
        self._stale |= self._again_at is not None
        try:
            while self._stale and not self._answers:
                if (due := self._not_before()) > self._services.clock.now():
                    self._stale, self._again_at = False, due
                    break
                await self._services.scheduler.turn(urgent=self._is_urgent)
                self._again_at = None
                if self._answers or not self._stale:
                    break
                self._stale = False
                try:
                    self._again_at = await self._catch_up()
                    self._forget_failures()
                except Exception as error:
                    self._stale = True
                    self._log(error)
                    if not (isinstance(error, FAILURES) and await self._work_around(error)):
                        self._again_at = self._back_off(error)
                        break
        finally:
            self._updating = False
        self._on_idle()
        # The end of an answer wakes it.
        return None if self._answers else self._again_at

    def _back_off(self, error: Exception) -> float:
        """Count a failure, and return when to try again."""
        self.refused = not (isinstance(error, FAILURES) and is_passing(error))
        first, longest = _AFTER_A_REFUSAL if self.refused else _AFTER_A_FAULT
        seconds: float = min(first * 2 ** min(self._failures, 10), longest)
        self._failures += 1
        return self._services.clock.now() + seconds

    def _log(self, error: Exception) -> None:
        if not self.failing:
            known = isinstance(error, FAILURES)
            level, cause = (logging.WARNING, cause_of) if known else (logging.ERROR, origin_of)
            kind = type(self).__name__.lower()
            log.log(level, "Not shown (%s): %s", kind, cause(error), extra=self._subject)


class MessageUpdater(Updater):
    """The updater of one message. It knows what that shows, and how plain it has to be."""

    def __init__(
        self, services: Services, subject: dict[str, str], on_idle: Callable[[], None]
    ) -> None:
        super().__init__(services, subject, on_idle)
        self._shown: int | None = None
        self._writers = 0
        self._crossed = False
        self._sent_a_picture = False
        self._plain = WHOLE, 0.0
        """The fallback that is in force, and when it lapses."""

    @property
    def _fallback(self) -> Fallback:
        fallback, until = self._plain
        return WHOLE if fallback is WHOLE or self._services.clock.now() >= until else fallback

    def _make_plainer(self, error: BaseException) -> bool:
        """Leave out what Discord may have objected to. False if there is nothing more."""
        if is_passing(error) and self._failures < _FAULTS_BEFORE_BLAMING_THE_PICTURE:
            return False
        plainer = self._fallback.after(error, had_picture=self._sent_a_picture)
        if plainer is not None:
            self._plain = plainer, self._services.clock.now() + _STAY_PLAIN_SECONDS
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
        return await self._services.painter.finished(message)


def _fingerprint(message: Message) -> int:
    """A hash to keep in place of the message, whose many parts every collection would walk."""
    return hash((orjson.dumps(message.components), message.content, repr(message.files)))
