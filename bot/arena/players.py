"""Who sits in the arena: a built-in player, or a command that speaks the engine protocol."""

import json
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from random import Random
from typing import Any, NamedTuple

from bot.arena.process import NoAnswer, Process
from bot.base.errors import HostError
from engine.game import LEVELS, AnyGame, Rules


class Player(NamedTuple):
    name: str
    move: Callable[[Any, Random], str]


@contextmanager
def open_player(
    game: AnyGame, rules: Rules, name: str, patience: float, effort: float | None = None
) -> Iterator[Player]:
    """A command is sent `effort` only if there is one, since it may not know the key."""
    if effort is not None and name in LEVELS:
        yield Player(name, lambda view, rng: game.choose(view, name, rng, effort))
        return
    if effort is not None and name in game.players:
        raise HostError(f"The player {name!r} always searches alike, so leave out --effort.")
    if name in game.players:
        yield Player(name, game.players[name])
        return
    try:
        argv = shlex.split(name, posix=sys.platform != "win32")
        if not argv:
            raise ValueError("it is empty")
        process = Process(argv, patience)
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise HostError(
            f"The player {name!r} is not one of {', '.join(game.players)}, "
            f"and cannot be run as a command: {why}."
        ) from None
    with closing(process):
        house_rules = rules.model_dump(mode="json", exclude_defaults=True)
        common: dict[str, Any] = {"op": "move", "game": game.name}
        common |= {"rules": house_rules} if house_rules else {}
        common |= {} if effort is None else {"effort": effort}
        yield Player(name, partial(_ask, game, name, process, common))


def _ask(
    game: AnyGame, name: str, process: Process, common: dict[str, Any], view: Any, rng: Random
) -> str:
    request = common | game.move_request(view) | {"seed": rng.getrandbits(31)}
    try:
        line = process.ask(json.dumps(request).encode())
    except NoAnswer as error:
        raise HostError(f"The player {name!r} {error}.") from None
    try:
        return game.read_move(view, _move_in(line))
    except ValueError as error:
        shown = line.decode(errors="replace").strip()[:200]
        raise HostError(f"The player {name!r} answered {shown!r}, but {error}.") from None


def _move_in(line: bytes) -> object:
    try:
        return json.loads(line)["move"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError('an answer is one line of JSON with the key "move"') from None
