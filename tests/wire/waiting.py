"""Waiting for a condition without polling."""

import asyncio


class Changes:
    def __init__(self):
        self._waiters = set()

    def announce(self):
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def until(self, condition, within):
        """Returns the first true value of `condition()`, or raises TimeoutError."""
        try:
            async with asyncio.timeout(within):
                while not (value := condition()):
                    await self._next()
        except TimeoutError:
            raise TimeoutError(f"{condition!r} was still false after {within} s") from None
        return value

    async def _next(self):
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.add(waiter)
        try:
            await waiter
        finally:
            self._waiters.discard(waiter)
