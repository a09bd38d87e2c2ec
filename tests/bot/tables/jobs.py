"""Jobs for a child process. They are apart from the tests so that it imports them quickly."""

import os
import signal
import sys
import time


def pid():
    return os.getpid()


def whereabouts():
    return os.getcwd(), sys.path


def hang_once(mark):
    if not mark.exists():
        mark.touch()
        time.sleep(600)
    return os.getpid()


def stop_once(mark):
    if not mark.exists():
        mark.touch()
        # Sent to the process, it could come after this thread had answered.
        signal.raise_signal(signal.SIGSTOP)
