"""The one timer, which serves tables, events and the messages that show them."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.base.clock import Clock
from bot.base.tasks import Tasks


class Timer:
    """Runs one owner's work when it is woken and when it falls due, never twice at once.

    Only its sleep is ever cancelled, since the work could be in the middle of a commit.
    """

    def __init__(
        self, work: Callable[[], Awaitable[float | None]], clock: Clock, tasks: Tasks, name: str
    ) -> None:
        """`work` returns the moment at which to run it again, or None to wait for `wake`."""
        self._work: Callable[[], Awaitable[float | None]] | None = work
        self._clock, self._tasks, self._name = clock, tasks, name
        self._task: asyncio.Task[None] | None = None
        self._woken = False
        self.due: float | None = None
        """The moment that it is sleeping until."""

    def wake(self) -> None:
        """Run the work now, or once more as soon as it has finished."""
        self._woken = True
        self._cancel_sleep()
        if self._work is not None and (self._task is None or self._task.done()):
            self._task = self._tasks.start(self._run(), self._name)

    def stop(self) -> None:
        """Run it no more. This also lets go of the owner, which can then be freed at once."""
        self._work = None
        self._cancel_sleep()

    def _cancel_sleep(self) -> None:
        if self._task is not None and self.due is not None:
            self._task.cancel()
            self._task = self.due = None

    async def _run(self) -> None:
        while self._work is not None:
            self._woken = False
            moment = await self._work()
            if self._woken or self._work is None:
                continue
            if moment is None:
                break
            if (wait := moment - self._clock.now()) > 0:
                self.due = moment
                await self._clock.sleep(wait)
                self.due = None
        self._task = None
