"""An event loop whose time leaps to the next timer instead of passing."""

import asyncio
import selectors

from bot.discord_io.clock import SystemClock


class Skipping(selectors.DefaultSelector):
    now = 1000.0

    def select(self, timeout=None):
        self.now += timeout or 0
        return super().select(0)


class LoopClock(SystemClock):
    def now(self):
        return asyncio.get_running_loop().time()


def leaping_loop():
    selector = Skipping()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    return loop
