"""Stopping cleanly on Ctrl-C or SIGTERM."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, suppress
from typing import Any


def run_until_stopped(
    work: Coroutine[Any, Any, None],
    loop_factory: Callable[[], asyncio.AbstractEventLoop] | None = None,
) -> None:
    """Run `work`; a signal cancels it once, so that its own clean-up runs."""

    async def guarded() -> None:
        task = asyncio.ensure_future(work)
        loop = asyncio.get_running_loop()

        def stop() -> None:
            if not task.cancelling():
                task.cancel()

        for name in {"SIGINT", "SIGTERM", "SIGBREAK"} & vars(signal).keys():
            number = getattr(signal, name)
            try:
                loop.add_signal_handler(number, stop)
            except NotImplementedError:
                # Windows, where a service manager stops a program with Ctrl-Break.
                earlier = signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
                handlers.callback(signal.signal, number, earlier)
        with suppress(asyncio.CancelledError):
            await task

    with ExitStack() as handlers, asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(guarded())
