"""The bot's one source of time, so that the demo and the tests can supply another."""

from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Unix seconds."""

    async def sleep(self, seconds: float) -> None: ...
