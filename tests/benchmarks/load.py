"""A restart with many live tables, then clicks at a set rate, beside a bot that does nothing.

python -m tests.benchmarks.load [--tables 2000] [--company 0.25] [--hazari 0.25] [--disk-ms 20]

Every 1,000 tables bring 150 clicks a second. The restart is judged up to 1,000 tables, and up to
200 the expert's effort must never be cut. With a slow disk the p99 is not judged, but the event
loop must never have waited for the disk.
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

import aiohttp
import psutil
from aiohttp.test_utils import unused_port

from bot.base.scheduler import new_event_loop
from engine.games import GAMES
from tests.benchmarks.crowd import Crowd, IdleCrowd, seat_people, store_matches
from tests.benchmarks.slow_disk import ON_THE_LOOP, SYNCS
from tests.wire.errors import Rule
from tests.wire.interactions import DEFERRED_UPDATE
from tests.wire.process import FOURHAND_RUN, BotProcess
from tests.wire.records import Records
from tests.wire.server import HOST, LoopbackDiscord

IDLE_BOT = (sys.executable, "-m", "tests.benchmarks.idle_bot")
SLOW_DISK = (sys.executable, "-m", "tests.benchmarks.slow_disk")
CLICKS_A_SECOND_A_TABLE = 0.15
SETTLING_SECONDS = 25

RATE, P99 = "Clicks a second", "Click to answer, p99, ms"
LATE, LIMITED, MEMORY = "Late answers", "429s", "Peak memory, MB"
LAG, RESTART = "Lag of a shared board, worst, s", "Launch to first answer, s"
LOOP_SYNCS = "Syncs on the event loop"
CUT = "Effort cut, in whole moves"


def limits_for(tables, disk_ms):
    most = {LATE: 0, LIMITED: 0, MEMORY: 500, LAG: 3} | ({RESTART: 10} if tables <= 1000 else {})
    most |= {CUT: 0} if tables <= 200 else {}
    if disk_ms:
        return most | {LOOP_SYNCS: 0}
    return most | {P99: 50 if tables <= 1000 else 200}


@asynccontextmanager
async def stage(command):
    with TemporaryDirectory() as directory:
        async with LoopbackDiscord(history_limit=4, check_schema=False) as discord:
            env = {"FOURHAND_PACE_SECONDS": "1", "FOURHAND_METRICS_PORT": str(unused_port())}
            async with BotProcess(discord, directory, command=command, env=env) as bot:
                yield bot


async def idle_run(tables, seconds):
    async with stage(IDLE_BOT) as bot:
        crowd, rate = IdleCrowd(seat_people(bot.discord, tables)), tables * CLICKS_A_SECOND_A_TABLE
        await bot.start()
        await crowd.click_for(2, rate)
        return await measure(bot, crowd, rate, seconds)


async def fourhand_run(tables, seconds, hazari, company, disk_ms):
    async with stage((*SLOW_DISK, str(disk_ms)) if disk_ms else FOURHAND_RUN) as bot:
        parties = seat_people(bot.discord, tables, hazari, company)
        moves = await store_matches(bot.database, parties)
        gc.collect()
        gc.freeze()
        launched, last = time.monotonic(), parties[-1]
        await bot.start(within=120)
        await last.members[0].press_raw(last.channel, f"fh:{last.table_id}:0:hand")
        restart = {RESTART: time.monotonic() - launched, "Moves replayed a table": moves}

        crowd, rate = Crowd(parties), tables * CLICKS_A_SECOND_A_TABLE
        settling = await crowd.click_for(SETTLING_SECONDS, rate)
        restart[f"p99 in the next {SETTLING_SECONDS} s, ms"] = percentiles(settling)[98]
        while "expert is ready" not in bot.output:
            await crowd.click_for(2, rate)
        before = await thinking_so_far(bot)
        crowd.forget_lags()
        figures = await measure(bot, crowd, rate, seconds)
        after = await thinking_so_far(bot)
        effort, lost, moves = (now - then for now, then in zip(after, before, strict=True))
        await crowd.disperse()
        if lags := crowd.board_lags:
            cuts = quantiles(lags, n=100, method="inclusive")
            figures["Lag of a shared board, median, s"] = cuts[49]
            figures["Lag of a shared board, p99, s"] = cuts[98]
            figures[LAG] = max(lags)
        if moves:
            figures["Expert's effort, %"] = 100 * effort / moves
            figures["Expert's strength, % of its lead over normal"] = 100 * (1 - lost / moves)
            figures[CUT] = round(moves - effort, 3)
        [(figures["Live tables at the end"],)] = Records(bot.database).rows(
            "SELECT COUNT(claim) FROM tables"
        )
        complaints = re.findall(" (?:WARNING|ERROR) .*?: (.*)", bot.output)
        for complaint, count in Counter(complaints).most_common(5):
            print(f"The bot logged, {count} times: {complaint}")
        if disk_ms:
            syncs = (bot.directory / SYNCS).read_text()
            assert syncs, "the slow disk was never used"
            figures |= {"Slow syncs": len(syncs), LOOP_SYNCS: syncs.count(ON_THE_LOOP)}
        return figures | restart


async def thinking_so_far(bot):
    """The sums of the expert's efforts and of the strength that it lost, and their number."""
    async with aiohttp.request(
        "GET", f"http://{HOST}:{bot.env['FOURHAND_METRICS_PORT']}/metrics"
    ) as page:
        found = dict(re.findall(r"fourhand_expert_(\w+) (\S+)\n", await page.text()))
    return [float(found[key]) for key in ("effort_sum", "strength_lost_sum", "effort_count")]


async def measure(bot, crowd, rate, seconds):
    discord, process, peak = bot.discord, psutil.Process(bot.pid), bot.rss
    family = [process, *process.children(recursive=True)]

    def processor_seconds():
        return sum(sum(each.cpu_times()[:2]) for each in family)

    async def watch_memory():
        nonlocal peak
        while True:
            await asyncio.sleep(1)
            peak = max(peak, sum(each.memory_info().rss for each in family))

    watching = asyncio.create_task(watch_memory())
    spent, own = processor_seconds(), time.process_time()
    requests = discord.rest.counts.total()
    clicks = await crowd.click_for(seconds, rate)
    watching.cancel()
    spent, own = processor_seconds() - spent, time.process_time() - own
    rules, milliseconds = [each.rule for each in discord.violations], percentiles(clicks)
    return {
        RATE: len(clicks) / seconds,
        "Requests a second": (discord.rest.counts.total() - requests) / seconds,
        "Click to answer, median, ms": milliseconds[49],
        P99: milliseconds[98],
        "Click to answer, worst, ms": 1000 * max(click.latency or 3 for click in clicks),
        "Deferred answers": sum(click.answer == DEFERRED_UPDATE for click in clicks),
        LATE: discord.interactions.unanswered,
        LIMITED: rules.count(Rule.RATE_LIMIT),
        "All broken rules": len(rules),
        MEMORY: peak / 1e6,
        "Cores in use": spent / seconds,
        "Cores in use by the loopback": own / seconds,
    }


def percentiles(clicks):
    return quantiles((1000 * (click.latency or 3) for click in clicks), n=100)


def cell(figure):
    return "" if figure is None else f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"


async def main(tables, seconds, hazari, company, disk_ms):
    for game in GAMES.values():
        game.warm_up()
    # A collection in this process would be counted as the bot's slowness.
    gc.disable()
    idle = await idle_run(tables, seconds / 3)
    ours = await fourhand_run(tables, seconds, hazari, company, disk_ms)
    limits = limits_for(tables, disk_ms)
    print(f"\n| {tables:,} tables | Fourhand | Idle bot | Limit |\n|---|---|---|---|")
    for name in ours:
        print(
            "|", " | ".join([name, *(cell(each.get(name)) for each in (ours, idle, limits))]), "|"
        )
    misses = [name for name, figure in ours.items() if figure > limits.get(name, figure)]
    misses += [RATE] * (ours[RATE] < 0.95 * tables * CLICKS_A_SECOND_A_TABLE)
    return f"Missed: {'; '.join(misses)}" if misses else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--company", type=float, default=0.25, help="the share with four people")
    parser.add_argument("--hazari", type=float, default=0.25, help="its share of the tables")
    parser.add_argument("--disk-ms", type=float, default=0, help="added to each sync to disk")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        sys.exit(runner.run(main(**vars(parser.parse_args()))))
