"""The bot's command line, with its deals, seatings and computers' chance taken from a seed.

python -m tests.wire.seeded run

A match's cards follow from the seed, the game and the players' names alone, so they are the same
whatever else the process does, and across restarts. Set WIRE_SEED to run the tests on other cards.
With WIRE_GRADES set, every deal of Spades is graded, as the real command line has it.
With WIRE_NO_EXPERT set, the Spades expert is never loaded, so `normal` plays as at a first start.
"""

import asyncio
import functools
import os
import secrets
from dataclasses import replace
from random import Random

from bot.actions import challenges
from bot.cli import main as command_line
from bot.grading.grader import Grader
from bot.tables import compiling
from bot.tables.thinker import Thinker
from engine.table import play
from tests.ungraded import only_when_asked

SEED = os.environ.get("WIRE_SEED", "1")
SECONDS_TO_COMPILE = 2


def main(arguments=None):
    secrets.SystemRandom = lambda: Random(SEED)
    challenges.new_seed = lambda: Random(SEED).randbytes(32).hex()
    play.begin = _with_seeded_cards(play.begin)
    if not os.environ.get("WIRE_GRADES"):
        Grader._grade = only_when_asked
    if os.environ.get("WIRE_NO_EXPERT"):
        skip_compiling()
        Thinker._load = lambda *_: asyncio.sleep(0)
    for job in ("moves", "cover", "hint"):
        setattr(Thinker, job, _with_seeded_chance(getattr(Thinker, job)))
    return command_line.main(arguments)


def skip_compiling():
    """The compiling child would only find the Spades search compiled."""
    compiling.in_a_child = lambda _: asyncio.sleep(SECONDS_TO_COMPILE)


def _with_seeded_cards(begin):
    def seeded(table, now, *log):
        # A practice table, which comes with a log, and a go at a challenge keep their cards.
        if not log and table.kind.computers_seed is None:
            names = [seat.member and seat.member.name for seat in table.seats]
            seed = Random(f"{SEED}:{table.game}:{names}").randbytes(32).hex()
            table = replace(table, seed=seed, salt="0")
        return begin(table, now, *log)

    return seeded


def _with_seeded_chance(job):
    @functools.wraps(job)
    async def seeded(thinker, table, *arguments, **options):
        thinker._seeds.seed(f"{table.seed}:{table.match.progress.steps}")
        return await job(thinker, table, *arguments, **options)

    return seeded


if __name__ == "__main__":
    raise SystemExit(main())
