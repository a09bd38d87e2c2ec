"""`fourhand run`, without the compiling child, which would find the Spades search compiled."""

import asyncio

from bot.tables import compiling
from tests.wire.seeded import main

SECONDS_THAT_THE_CHILD_TAKES = 2

if __name__ == "__main__":
    compiling.in_a_child = lambda _: asyncio.sleep(SECONDS_THAT_THE_CHILD_TAKES)
    raise SystemExit(main(["run"]))
