"""Noticing that the bot is busy, so that it gives up pictures before anything else."""

import asyncio
import time

from bot.painter import Painter
from bot.publish.pacer import Pacer

_LOOK_EVERY_SECONDS = 2.0
_BUSY_SHARE = 0.5
_LONGEST_BACKLOG_SECONDS = 1.0


async def shed_when_busy(painter: Painter, pacer: Pacer) -> None:
    """Runs for ever, on the event loop, whose own share of a core it watches."""
    while True:
        began, spent = time.monotonic(), time.thread_time()
        await asyncio.sleep(_LOOK_EVERY_SECONDS)
        share = (time.thread_time() - spent) / (time.monotonic() - began)
        if share > _BUSY_SHARE or pacer.backlog > _LONGEST_BACKLOG_SECONDS:
            painter.shed()
