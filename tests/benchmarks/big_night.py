"""A night for 256: seating its rounds, and opening its 64 tables beside a match elsewhere.

python -m tests.benchmarks.big_night
"""

import asyncio
import sys
import time
from random import Random
from tempfile import TemporaryDirectory

from tests.engine.event.running import begun, decide_by_lot, step
from tests.wire.errors import Rule
from tests.wire.gala import Crowd
from tests.wire.process import FOURHAND_RUN, BotProcess
from tests.wire.server import LoopbackDiscord
from tests.wire.sitting import Sitting


def slowest_seating(game, people):
    event, slowest = begun(game, "night", people, rounds=12), 0
    while not event.closing:
        began = time.perf_counter()
        event = step(event)
        slowest = max(slowest, time.perf_counter() - began)
        event = event if event.closing else decide_by_lot(event, Random(1))
    return slowest


async def slowest_click(sitting, until):
    slowest = 0
    while not until():
        slowest = max(slowest, (await sitting.press("hand")).latency or 3)
        await asyncio.sleep(0.4)
    return slowest


async def opening():
    with TemporaryDirectory() as directory:
        async with (
            LoopbackDiscord() as discord,
            BotProcess(discord, directory, command=FOURHAND_RUN) as bot,
        ):
            crowd, elsewhere = (
                Crowd(discord, "spades", "night", 256, {}, 64),
                Sitting(bot, "hazari"),
            )
            await bot.start()
            await elsewhere.start()
            await crowd.sign_up()
            end = time.monotonic() + 10
            before = await slowest_click(elsewhere, lambda: time.monotonic() > end)
            began = time.monotonic()
            await crowd.organiser.click(crowd.message, f"fhe:{crowd.id}:begin")

            def all_called():
                return sum(any(m.pinged for m in each.messages) for each in crowd.threads) == 64

            during = await slowest_click(elsewhere, all_called)
            return {
                "seconds to open 64 tables": time.monotonic() - began,
                "slowest click elsewhere before, ms": 1000 * before,
                "slowest click elsewhere meanwhile, ms": 1000 * during,
                "429s": [each.rule for each in discord.violations].count(Rule.RATE_LIMIT),
                "late answers": discord.interactions.unanswered,
            }


if __name__ == "__main__":
    figures = {
        f"slowest seating of {people} in {game}, s": slowest_seating(game, people)
        for game in ("spades", "hazari")
        for people in (16, 256)
    }
    too_slow = max(figures.values()) > 1
    figures |= asyncio.run(opening())
    for name, figure in figures.items():
        print(f"{name:42}{figure:8.3g}")
    sys.exit("Missed" if too_slow or figures["429s"] or figures["late answers"] else 0)
