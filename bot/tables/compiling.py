"""Filling a game's cache of compiled code from a child process, where it delays nobody."""

import asyncio
import logging
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

from engine.game import AnyGame, Game
from engine.games import GAMES

log = logging.getLogger(__name__)

_NICENESS = 10


def is_needed(game: AnyGame) -> bool:
    return type(game).warm_up is not Game.warm_up


async def in_a_child(game: AnyGame) -> None:
    """If this fails, the bot compiles in its own process, which is only slower."""
    try:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", __name__, game.name),
            cwd=Path(__file__).parents[2],
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.DEVNULL,
        )
    except OSError as error:
        log.warning("The compiler could not be started: %s", error.strerror)
        return
    try:
        if code := await child.wait():
            log.warning("The compiler ended with code %s", code)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


def _end_with_the_parent(pipe: int) -> None:
    """Standard input closes however the bot ends, even by `kill -9`."""
    os.read(pipe, 1)
    os._exit(0)


if __name__ == "__main__":
    # On Windows, a library that is being loaded waits for any read of standard input to end.
    parents = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with_the_parent, args=(parents,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    GAMES[sys.argv[1]].warm_up()
