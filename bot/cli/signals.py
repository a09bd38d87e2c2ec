"""Stopping cleanly on Ctrl-C or SIGTERM."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any


def run_until_stopped(
    work: Coroutine[Any, Any, None],
    loop_factory: Callable[[], asyncio.AbstractEventLoop] | None = None,
) -> None:
    """Run `work`; either signal cancels it once, so that its own clean-up runs."""

    async def guarded() -> None:
        task = asyncio.ensure_future(work)
        for stop in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such handlers; there asyncio turns Ctrl-C into the same cancellation.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(
                    stop, lambda: task.cancelling() or task.cancel()
                )
        with suppress(asyncio.CancelledError):
            await task

    with asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(guarded())
