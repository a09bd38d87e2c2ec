"""Filling a game's cache of compiled code from a child process, where it delays nobody."""

import logging

from bot.base.tasks import FailedElsewhere
from bot.tables import child
from bot.tables.lanes import Lane
from engine.game import AnyGame, Game

log = logging.getLogger(__name__)

_NICENESS = 10


def is_needed(game: AnyGame) -> bool:
    return type(game).warm_up is not Game.warm_up


async def in_a_child(game: AnyGame) -> None:
    """One that then ends, and gives the compiler's memory back. Failing only makes it slower."""
    try:
        async with child.started(_NICENESS) as compiler:
            await compiler.run(Lane.MOVES, game.warm_up)
    except (OSError, child.ChildGone, FailedElsewhere) as error:
        log.warning("The compiler failed: %r", error)
