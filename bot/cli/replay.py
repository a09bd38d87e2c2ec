"""`fourhand replay`: check a match's record, and print the match."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from datetime import UTC, datetime
from io import TextIOWrapper
from pathlib import Path

from bot.base.errors import HostError

_DISCORD_EPOCH_MS = 1_420_070_400_000


def add_parser(add: Callable[..., ArgumentParser]) -> None:
    summary = "check a record from /history against its seed and the rules, and print the match"
    parser = add("replay", summary, _replay)
    parser.add_argument("file", metavar="FILE", help="the record, or - for standard input")
    parser.add_argument(
        "--hash", type=_hash, help="the hash that the table showed before the start, to compare"
    )


def _hash(text: str) -> str:
    digits = "".join(text.lower().rstrip(".…").split())
    if not re.fullmatch("[0-9a-f]{8,64}", digits):
        raise ArgumentTypeError("give 8 to 64 hexadecimal digits, from the start of the hash")
    return digits


def _replay(arguments: Namespace) -> None:
    from engine.record.format import MOST_BYTES, DamagedRecord

    name = "Standard input" if arguments.file == "-" else arguments.file
    content = _read(arguments.file, MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise HostError(
            f"{name} is over {MOST_BYTES >> 20} MiB, the limit for a record; "
            "give a file that was downloaded from /history."
        )

    from engine.record.read import read_record
    from engine.record.tell import tell
    from engine.shuffle import commitment

    try:
        record = read_record(content)
    except DamagedRecord as damage:
        raise HostError(f"{name}, {str(damage).rstrip('.')}.") from None
    promised = commitment(record.seed)
    if not promised.startswith(arguments.hash or ""):
        raise HostError(
            f"{name} has the hash {promised}, not {arguments.hash}: it is another match's "
            "record, or the cards did not come from the seed that the table promised."
        )
    advice = "it is the one given" if arguments.hash else "compare it with the one the table showed"
    _print(
        *tell(record),
        "",
        "Checked: every hand comes from the seed and the salt, every move is legal,",
        "and the scores and places follow from the moves.",
        f"Hash: {promised} ({advice})",
        f"Salt: {record.salt}{_moment_of(record.salt)}",
        *(
            f"After deal {abs(last)} the host restored a backup: the hash covers no later deal."
            for last, _ in record.reseeds
        ),
    )


def _read(file: str, most: int) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(most)
    try:
        with Path(file).open("rb") as opened:
            return opened.read(most)
    except OSError as error:
        raise HostError(
            f"{file} cannot be read ({error.strerror}); give the path of a record from /history."
        ) from None


def _moment_of(salt: str) -> str:
    """A Discord id holds the time at which it was made."""
    if not re.fullmatch("[0-9]{17,20}", salt):
        return ""
    moment = datetime.fromtimestamp(((int(salt) >> 22) + _DISCORD_EPOCH_MS) / 1000, UTC)
    return f" (the id of a press at {moment:%Y-%m-%d %H:%M:%S} UTC)"


def _print(*lines: str) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A name may be outside the terminal's encoding.
        sys.stdout.reconfigure(errors="replace")
    try:
        print(*lines, sep="\n", flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
