"""`fourhand run` on a disk that takes so many milliseconds longer over each sync.

The load benchmark starts it. It writes a mark for each sync into a file in its working folder.
"""

import asyncio
import sys
import time

from bot.cli.main import main
from tests.benchmarks.idle_bot import loopback_url
from tests.bot.store.disk import watching_syncs

SYNCS, ON_THE_LOOP, ON_A_THREAD = "syncs.txt", "L", "t"


def place():
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return ON_A_THREAD
    return ON_THE_LOOP


if __name__ == "__main__":
    loopback_url("FOURHAND_API_URL")
    loopback_url("FOURHAND_GATEWAY_URL")
    seconds = float(sys.argv[1]) / 1000
    with open(SYNCS, "ab", buffering=0) as marks:

        def dawdle(_):
            marks.write(place().encode())
            time.sleep(seconds)

        with watching_syncs(dawdle):
            sys.exit(main(["run"]))
