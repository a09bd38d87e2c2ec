"""Many entrants play one challenge of Spades beside live tables, which are also timed without it.

python -m tests.benchmarks.big_challenge [--entrants 256] [--tables 200] [--deals 4] [--think 3]
"""

import argparse
import asyncio
import gc
import sys
import time

from bot.base.scheduler import new_event_loop
from engine.games import GAMES
from tests.benchmarks.crowd import Crowd, seat_people, store_matches
from tests.benchmarks.load import CLICKS_A_SECOND_A_TABLE, cell, percentiles, stage, thinking_so_far
from tests.wire.entrant import Entrant
from tests.wire.errors import Rule
from tests.wire.process import FOURHAND_RUN
from tests.wire.records import Records

MOST_SECONDS = 600
ARRIVALS_A_SECOND = 10


async def at_live_tables(bot, crowd, rate, until):
    before, clicks = await thinking_so_far(bot), []
    while not until():
        clicks += await crowd.click_for(2, rate)
    effort, _, moves = (
        now - then for now, then in zip(await thinking_so_far(bot), before, strict=True)
    )
    return percentiles(clicks)[98], 100 * effort / max(moves, 1)


async def main(entrants, tables, deals, think):
    GAMES["spades"].warm_up()
    async with stage(FOURHAND_RUN) as bot:
        discord, rate = bot.discord, tables * CLICKS_A_SECOND_A_TABLE
        parties, guild = seat_people(discord, tables, 0.25, 0.25), discord.add_guild()
        channel, members = guild.add_channel(), [guild.add_member(f"E{n}") for n in range(entrants)]
        await store_matches(bot.database, parties)
        gc.freeze()
        await bot.start(within=120)
        crowd = Crowd(parties)
        while "expert is ready" not in bot.output:
            await crowd.click_for(2, rate)
        quiet_until = time.monotonic() + min(tables / 5, 30)
        alone = await at_live_tables(bot, crowd, rate, lambda: time.monotonic() > quiet_until)

        asked = await members[0].slash(channel, "challenge", game="spades", deals=deals)
        players = [Entrant(each, channel, asked.message, think=think) for each in members]

        async def arrive(number, player):
            await asyncio.sleep(number / ARRIVALS_A_SECOND)
            await player.play(within=MOST_SECONDS)

        began, playing = time.monotonic(), asyncio.gather(*map(arrive, range(entrants), players))
        beside = await at_live_tables(bot, crowd, rate, playing.done)
        await playing
        seconds, records = time.monotonic() - began, Records(bot.database)
        await crowd.disperse()
        [(finished,)] = records.rows("SELECT COUNT(result) FROM challenge_goes")
        [(worked_out,)] = records.rows("SELECT COUNT(*) FROM answers")
        [(moves,)] = records.rows(
            "SELECT COUNT(*) FROM moves JOIN challenge_goes USING (table_id)"
            " WHERE mover = 'computer'"
        )
        late = discord.interactions.unanswered
        limited = [each.rule for each in discord.violations].count(Rule.RATE_LIMIT)
        figures = {
            "Seconds until all had finished": seconds,
            "Deals finished": finished,
            "Experts' moves in the challenge": moves,
            "Positions worked out": worked_out,
            "Entrants' clicks, p99, ms": percentiles(c for p in players for c in p.clicks)[98],
            "Live tables' clicks before, p99, ms": alone[0],
            "Live tables' clicks meanwhile, p99, ms": beside[0],
            "Live experts' effort before, %": alone[1],
            "Live experts' effort meanwhile, %": beside[1],
            "Late answers": late,
            "429s": limited,
        }
    for name, figure in figures.items():
        print(f"{name:42}{cell(figure):>8}")
    return (
        "Missed" if late or limited or seconds > MOST_SECONDS or finished < entrants * deals else 0
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--think", type=float, default=3, help="mean seconds before each press")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        sys.exit(runner.run(main(**vars(parser.parse_args()))))
