"""A restart with 1,000 live tables, then 150 clicks a second, beside a bot that does nothing.

python -m tests.benchmarks.load [--rates 150 200 250] [--hazari 0.25] [--seconds 60] [--disk-ms 20]

Each rate is a run of its own, with tables in proportion. The exit code judges the first.
With a slow disk, it judges all but the p99, and that the event loop never waited for the disk.
"""

import argparse
import asyncio
import gc
import re
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil

from bot.hosting.load import new_event_loop
from engine.games import GAMES
from tests.benchmarks.crowd import Crowd, IdleCrowd, seat_people, store_matches
from tests.benchmarks.slow_disk import ON_THE_LOOP, SYNCS
from tests.wire.errors import Rule
from tests.wire.interactions import DEFERRED_UPDATE
from tests.wire.process import FOURHAND_RUN, BotProcess
from tests.wire.records import Records
from tests.wire.server import LoopbackDiscord

IDLE_BOT = (sys.executable, "-m", "tests.benchmarks.idle_bot")
SLOW_DISK = (sys.executable, "-m", "tests.benchmarks.slow_disk")
TABLES_FOR_A_CLICK_A_SECOND = 1000 / 150
SETTLING_SECONDS = 15
MOST = {"p99 ms": 50, "late answers": 0, "429s": 0, "peak MB": 500, "restart s": 10}
MOST_ON_A_SLOW_DISK = {**MOST, "p99 ms": float("inf"), "syncs on the loop": 0}


@asynccontextmanager
async def stage(command):
    with TemporaryDirectory() as directory:
        async with LoopbackDiscord(history_limit=4) as discord:
            env = {"FOURHAND_PACE_SECONDS": "1"}
            async with BotProcess(discord, directory, command=command, env=env) as bot:
                yield bot


async def idle_run(rate, seconds):
    async with stage(IDLE_BOT) as bot:
        crowd = IdleCrowd(seat_people(bot.discord, round(rate * TABLES_FOR_A_CLICK_A_SECOND), 0))
        await bot.start()
        await crowd.click_for(2, rate)
        return await measure(bot, crowd, rate, seconds)


async def fourhand_run(rate, seconds, hazari_share, disk_ms):
    async with stage((*SLOW_DISK, str(disk_ms)) if disk_ms else FOURHAND_RUN) as bot:
        seats = seat_people(bot.discord, round(rate * TABLES_FOR_A_CLICK_A_SECOND), hazari_share)
        moves = await store_matches(bot.database, seats)
        gc.collect()
        gc.freeze()
        launched = time.monotonic()
        await bot.start()
        await seats[-1].member.press_raw(seats[-1].channel, f"fh:{seats[-1].table_id}:0:hand")
        restart = {"restart s": time.monotonic() - launched, "moves replayed a table": moves}

        crowd = Crowd(seats)
        after_restart = await crowd.click_for(SETTLING_SECONDS, rate)
        restart["p99 ms, just after it"] = percentiles(after_restart)[98]
        while "expert is ready" not in bot.output:
            await crowd.click_for(2, rate)
        figures = await measure(bot, crowd, rate, seconds)
        crowd.disperse()
        [(live,)] = Records(bot.database).rows("SELECT COUNT(claim) FROM tables")
        complaints = re.findall(" (?:WARNING|ERROR) .*?: (.*)", bot.output)
        for complaint, count in Counter(complaints).most_common(5):
            print(f"The bot logged, {count} times: {complaint}")
        if disk_ms:
            syncs = (bot.directory / SYNCS).read_text()
            assert syncs, "the slow disk was never used"
            figures |= {"slow syncs": len(syncs), "syncs on the loop": syncs.count(ON_THE_LOOP)}
        return {**figures, "live tables at the end": live, **restart}


async def measure(bot, crowd, rate, seconds):
    discord, process, peak = bot.discord, psutil.Process(bot.pid), bot.rss

    async def watch_memory():
        nonlocal peak
        while True:
            await asyncio.sleep(1)
            peak = max(peak, process.memory_info().rss)

    watching = asyncio.create_task(watch_memory())
    spent, requests = sum(process.cpu_times()[:2]), discord.rest.counts.total()
    clicks = await crowd.click_for(seconds, rate)
    watching.cancel()
    rules, milliseconds = [each.rule for each in discord.violations], percentiles(clicks)
    return {
        "clicks a second": len(clicks) / seconds,
        "requests a second": (discord.rest.counts.total() - requests) / seconds,
        "median ms": milliseconds[49],
        "p99 ms": milliseconds[98],
        "worst ms": 1000 * max(click.latency or 3 for click in clicks),
        "deferred answers": sum(click.answer == DEFERRED_UPDATE for click in clicks),
        "late answers": discord.interactions.unanswered,
        "429s": rules.count(Rule.RATE_LIMIT),
        "all broken rules": len(rules),
        "peak MB": peak / 1e6,
        "cores busy": (sum(process.cpu_times()[:2]) - spent) / seconds,
    }


def percentiles(clicks):
    return quantiles((1000 * (click.latency or 3) for click in clicks), n=100)


async def main(rates, seconds, hazari, disk_ms):
    for game in GAMES.values():
        game.warm_up()
    # A collection in this process would be counted as the bot's slowness.
    gc.disable()
    misses = []
    for rate in rates:
        idle = await idle_run(rate, seconds / 3)
        ours = await fourhand_run(rate, seconds, hazari, disk_ms)
        tables = round(rate * TABLES_FOR_A_CLICK_A_SECOND)
        print(f"\n{f'{tables:,} tables':24}{'Fourhand':>10}{'idle bot':>10}")
        for name, figure in ours.items():
            print(
                f"{name:24}",
                *(f"{round(x, 2):9g}" for x in (figure, idle.get(name)) if x is not None),
            )
        print(f"{'p99, times the idle bot':24} {ours['p99 ms'] / idle['p99 ms']:9.1f}", flush=True)
        if rate == rates[0]:
            limits = MOST_ON_A_SLOW_DISK if disk_ms else MOST
            misses = [name for name, most in limits.items() if ours[name] > most]
            misses += ["clicks a second"] * (ours["clicks a second"] < 0.95 * rate)
    return f"Missed: {', '.join(misses)}" if misses else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rates", type=int, nargs="+", default=[150], help="clicks a second")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--hazari", type=float, default=0.25, help="its share of the tables")
    parser.add_argument("--disk-ms", type=float, default=0, help="added to each sync to disk")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        sys.exit(runner.run(main(**vars(parser.parse_args()))))
