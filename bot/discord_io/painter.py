"""Drawing a message's pictures, off the event loop. Under load they are left out."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from bot.base.clock import Clock
from bot.ui.kit.components import File, Message, without_pictures

log = logging.getLogger(__name__)

_LONGEST_QUEUE = 3
# Long, so that a board does not gain and lose its picture from one move to the next.
_SHED_SECONDS = 60


class Painter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pool = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._queued = 0
        self._shed_until = 0.0

    def shed(self) -> None:
        """Leave pictures out for a while, because the bot is busy."""
        self._shed_until = self._clock.now() + _SHED_SECONDS

    async def finished(self, message: Message) -> Message:
        """The message ready to send: with its pictures as bytes, or without them."""
        if not message.files or all(isinstance(file.content, bytes) for file in message.files):
            return message
        if self._queued >= _LONGEST_QUEUE:
            self.shed()
        if self._clock.now() < self._shed_until:
            return without_pictures(message)
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, _drawn, message)
        except Exception as error:
            log.error("A picture could not be drawn: %s", type(error).__name__)
            return without_pictures(message)
        finally:
            self._queued -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _drawn(message: Message) -> Message:
    files = (
        file if isinstance(file.content, bytes) else File(file.name, file.content.png())
        for file in message.files
    )
    return message._replace(files=tuple(files))
