"""`fourhand engine`: the engine protocol on standard input and output."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

_GREETING = (
    "Type one JSON request a line, as in docs/protocol.md. The first expert Spades move on a "
    "machine compiles for about ten seconds."
)


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "referee deals and ask computer players for moves, one JSON object a line"
    add("engine", summary, _serve)


def _serve(_: Namespace) -> None:
    from engine.protocol import answers

    if sys.stdin.isatty():
        print(_GREETING, file=sys.stderr)
    try:
        for answer in answers(sys.stdin.buffer):
            print(json.dumps(answer, separators=(",", ":")), flush=True)
    except BrokenPipeError:
        # The reader has gone. Keep Python from complaining as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
