"""Filling a game's cache of compiled code from a child process, where it delays nobody."""

import logging

from bot.base.tasks import FailedElsewhere
from bot.tables import child
from bot.tables.lanes import Lane
from bot.tables.thinking_process import MORE_TIME
from engine.game import AnyGame, Game

log = logging.getLogger(__name__)

_NICENESS = 10


def is_needed(game: AnyGame) -> bool:
    """Whether the game has anything to compile."""
    return type(game).warm_up is not Game.warm_up


async def in_a_child(game: AnyGame) -> None:
    """Compile in a process that then ends, and so gives the compiler's memory back.

    If that fails twice, whichever process loads the expert compiles it.
    """
    for limit in child.COMPILING_LIMIT, child.COMPILING_LIMIT.times(MORE_TIME):
        try:
            async with child.started(_NICENESS) as compiler:
                # This lane adds no niceness of its own.
                await compiler.run(Lane.COVERS, game.warm_up, limit)
                return
        except (OSError, child.ChildGone, FailedElsewhere) as error:
            log.warning("The compiler failed: %s", error)
