"""What play costs: channel requests for each card, and memory over 1,000 finished matches.

python -m tests.benchmarks.economy {requests,memory}
"""

import argparse
import asyncio
import sys
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from tempfile import TemporaryDirectory

from tests.wire.player import ClickingPlayer, is_modest
from tests.wire.process import FOURHAND_RUN, BotProcess
from tests.wire.records import Records
from tests.wire.server import LoopbackDiscord
from tests.wire.sitting import SHORTEST, Sitting, eventually

MOST_REQUESTS_A_CARD = 0.5
THINKING_SECONDS = (1, 3, 5)
MATCHES, EVERY, AT_ONCE = 1000, 100, 60
WARM_AFTER = 300
"""Matches. Until then the caches of sentences and card pictures are filling fast."""
MOST_GROWTH_MB = 10


@asynccontextmanager
async def running_bot(pace):
    with TemporaryDirectory() as directory:
        env = {"FOURHAND_PACE_SECONDS": str(pace)}
        async with (
            LoopbackDiscord(history_limit=6) as discord,
            BotProcess(discord, directory, command=FOURHAND_RUN, env=env) as bot,
        ):
            await bot.start()
            await eventually(lambda: "expert is ready" in bot.output, 300)
            yield bot
            assert discord.violations == [], discord.violations[:10]


async def requests():
    """One person and three experts play a deal of Spades at the normal pace."""

    async def one_deal(bot, think):
        table = await Sitting(bot, "spades").start(level="expert", clock=30)
        player = ClickingPlayer(
            table.ana, table.channel, think=think, patience=30, accepts=is_modest
        )
        playing = asyncio.create_task(player.play(within=None))
        await eventually(lambda: table.stored.match.progress.deal > 1, 300)
        playing.cancel()
        await table.settled()
        cards = sum(move.text.startswith("play:") for move in table.records.moves(table.id))
        print(f"{think} s of thought a move: {len(table.requests)} requests for {cards} cards")
        return len(table.requests) / cards

    async with running_bot(pace=1) as bot:
        rates = await asyncio.gather(*(one_deal(bot, think) for think in THINKING_SECONDS))
    print(f"Channel requests a card: {sum(rates) / len(rates):.2f}")
    return max(rates) <= MOST_REQUESTS_A_CARD


async def memory():
    """The shortest matches of both games, each with a new person, at no pace."""
    started, finished, megabytes = count(), count(1), {}

    async def keep_playing(bot, game):
        table = Sitting(bot, game)
        while (number := next(started)) < MATCHES + AT_ONCE and MATCHES not in megabytes:
            table.ana = table.guild.add_member(f"Player {number}")
            await table.start(target=SHORTEST[game], level="expert")
            await ClickingPlayer(table.ana, table.channel, seed=number).play(within=600)
            if (done := next(finished)) % EVERY == 0:
                megabytes[done] = bot.rss / 1e6
                broken = dict(Counter(str(each.rule) for each in bot.discord.violations))
                print(f"{done:6,} matches {megabytes[done]:7.1f} MB", broken or "", flush=True)

    async with running_bot(pace=0) as bot:
        await asyncio.gather(*(keep_playing(bot, game) for game in [*SHORTEST] * (AT_ONCE // 2)))
        assert len(Records(bot.database).rows("SELECT 1 FROM matches")) >= MATCHES
    growth = megabytes[MATCHES] - megabytes[WARM_AFTER]
    print(f"Growth after the first {WARM_AFTER}: {growth:.1f} MB")
    return growth <= MOST_GROWTH_MB


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=("requests", "memory"))
    measure = {"requests": requests, "memory": memory}[parser.parse_args().figure]
    sys.exit(0 if asyncio.run(measure()) else "The figure is over its limit.")
