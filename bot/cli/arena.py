"""`fourhand arena`: measure one computer player against another."""

import json
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from bot.base.errors import HostError

if TYPE_CHECKING:
    from engine.game import AnyGame, Rules

_DAY_SECONDS = 86_400


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "play two computer players against each other on duplicate deals"
    parser = add("arena", summary, _run)
    option = parser.add_argument
    option("game", metavar="GAME", help="spades or hazari")
    option("a", metavar="A", help="easy, normal, expert, or a quoted command (the engine protocol)")
    option("b", metavar="B", help="the same, for every seat against A")
    option("--partner", metavar="P", help="A's partner, in a game with partners (default: A)")
    option(
        "--effort",
        metavar="SHARE",
        type=_effort,
        help="the share of its search that A's side gets, from 0.01 to 1 (default: 1)",
    )
    length = parser.add_mutually_exclusive_group().add_argument
    length("--matches", metavar="N", type=_count, help="whole matches to play (default: 100)")
    length("--deals", metavar="N", type=_count, help="single deals to play, each from no score")
    option("--seed", metavar="N", type=int, default=0, help="picks the cards (default: 0)")
    option(
        "--preset",
        metavar="NAME",
        default="classic",
        help="classic (default) or quick; in Spades also mirror, whiz, suicide, solo, jjdd or club",
    )
    option(
        "--rules",
        metavar="JSON",
        default="{}",
        help="house rules on top of the preset, like '{\"target\":400}'",
    )
    option(
        "--patience",
        metavar="SECONDS",
        type=_seconds,
        default=60,
        help="how long a command may take over one answer (default: 60)",
    )
    option("--json", action="store_true", help="print the figures as one JSON object")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= _DAY_SECONDS:
        raise ArgumentTypeError(f"give a number of seconds above 0, up to {_DAY_SECONDS}")
    return float(text)


def _effort(text: str) -> float:
    from engine.game import LEAST_EFFORT

    if not text.replace(".", "", 1).isdecimal() or not LEAST_EFFORT <= float(text) <= 1:
        raise ArgumentTypeError(f"give a number from {LEAST_EFFORT} to 1")
    return float(text)


def _run(arguments: Namespace) -> None:
    from bot.arena.duplicate import PARTNER, A, B, Contest
    from bot.arena.players import open_player
    from bot.arena.report import summarise
    from bot.arena.terminal import play_with_progress, show
    from engine.games import GAMES

    game = GAMES.get(arguments.game)
    if game is None:
        raise HostError(f"{arguments.game!r} is not a game; choose {' or '.join(GAMES)}.")
    rules = _read_rules(game, arguments.preset, arguments.rules)
    names = {A: arguments.a, B: arguments.b}
    if arguments.partner is not None:
        if len(set(rules.sides)) == len(rules.sides):
            raise HostError("This game has no partners, so leave out --partner.")
        names[PARTNER] = arguments.partner

    with ExitStack() as stack:
        # Leave by way of the stack when terminated, so that no player's process outlives us.
        # Until every process is on the stack, the signal is only noted.
        early: list[int] = []
        usual = signal.signal(signal.SIGTERM, lambda number, _: early.append(number))
        stack.callback(signal.signal, signal.SIGTERM, usual)
        players = {
            role: stack.enter_context(
                open_player(
                    game, rules, name, arguments.patience, None if role == B else arguments.effort
                )
            )
            for role, name in names.items()
        }
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        if early:
            signal.raise_signal(signal.SIGTERM)
        contest = Contest(game, rules, players, arguments.seed, arguments.deals is not None)
        contest.warm_up()
        sets = play_with_progress(contest, arguments.deals or arguments.matches or 100)
    report = summarise(contest, sets) | {"effort": arguments.effort or 1.0}
    if arguments.json:
        print(json.dumps(report))
    else:
        show(report)


def _read_rules(game: "AnyGame", preset: str, text: str) -> "Rules":
    from pydantic import ValidationError

    from engine.protocol import first_fault

    if preset not in game.presets:
        raise HostError(
            f"{preset!r} is not a preset of {game.name}; choose from {', '.join(game.presets)}."
        )
    rules_type: type[Rules] = game.rules_type
    usage = f"--rules takes a JSON object with any of {', '.join(rules_type.model_fields)}."
    try:
        changes = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise HostError(f"The rules are not JSON: {error}. {usage}") from None
    if not isinstance(changes, dict):
        raise HostError(usage)
    if unknown := sorted(changes.keys() - rules_type.model_fields):
        raise HostError(f"{unknown[0]!r} is not a rule of {game.name}. {usage}")
    try:
        return rules_type.model_validate(game.presets[preset] | changes)
    except ValidationError as error:
        raise HostError(f"These rules cannot be played: {first_fault(error)}") from None
