"""`fourhand run` on a disk that takes so many milliseconds longer over each sync.

The load benchmark and a wire test start it. It marks each sync in a file in its working folder.
"""

import os
import sys
import threading
import time

from bot.cli.main import main
from tests.benchmarks.idle_bot import loopback_url
from tests.bot.store.disk import watching_syncs

SYNCS, ON_THE_LOOP, ON_A_THREAD = "syncs.txt", "L", "t"


def place():
    """The bot's loop is the main thread's. The daily backup has one of its own."""
    return ON_THE_LOOP if threading.current_thread() is threading.main_thread() else ON_A_THREAD


if __name__ == "__main__":
    loopback_url("FOURHAND_API_URL")
    loopback_url("FOURHAND_GATEWAY_URL")
    seconds = float(sys.argv[1]) / 1000
    with open(SYNCS, "ab", buffering=0) as marks:

        def dawdle(_):
            marks.write(place().encode())
            time.sleep(seconds)

        # Backups sync by this call, and the database through SQLite.
        really_sync = os.fsync
        os.fsync = lambda file: dawdle(file) or really_sync(file)
        with watching_syncs(dawdle):
            sys.exit(main(["run"]))
