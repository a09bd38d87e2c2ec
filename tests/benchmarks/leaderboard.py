"""/leaderboard and start-up with 100,000 and 1,000,000 stored results, in the real process.

python -m tests.benchmarks.leaderboard [--players 1000] [--grow]

Every result is in the one server that is asked, in one game and in the current month.
"""

import argparse
import asyncio
import re
import sqlite3
import sys
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.store import open_store
from bot.store.seasons import month_period
from tests.wire.process import FOURHAND_RUN, BotProcess
from tests.wire.server import LoopbackDiscord

SIZES = (100_000, 1_000_000)
STARTS, ASKS, READERS = 3, 200, 200
REGULAR_PARTNERS = 5
VIEWS = {
    "/leaderboard": ("leaderboard", {}),
    "/leaderboard by wins": ("leaderboard", {"view": "wins"}),
    "/leaderboard this month": ("leaderboard", {"period": "month"}),
    "/leaderboard people only": ("leaderboard", {"people_only": True}),
    "/leaderboard partners": ("leaderboard", {"view": "partners"}),
    "/history": ("history", {}),
    "/help (no query)": ("help", {}),
}


def fill(path, guild, members, results):
    """Matches among four people, each beside one of a few regular partners."""
    rng, now = Random(1), time.time()
    tables, rows = [], []
    for number in range(results // 4):
        at, table, winner = now - number, f"{number:016x}", rng.randrange(2)
        firsts = rng.sample(range(len(members) // 2), 2)
        step = rng.randrange(REGULAR_PARTNERS)
        seconds = [len(members) // 2 + (first + step) % (len(members) // 2) for first in firsts]
        tables.append((table, guild, at))
        for seat, place in enumerate(firsts + seconds):
            won = seat % 2 == winner
            rows.append((table, seat, guild, members[place], seat % 2, 2 - won, int(won), at))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -300000")
        database.executemany(
            "INSERT INTO tables (id, guild_id, game, live, opened_at, state, posted)"
            " VALUES (?, ?, 'spades', 0, CAST(? AS BIGINT), '{}', '{}')",
            tables,
        )
        database.executemany("INSERT INTO matches VALUES (?, ?, 'spades', 1, 'won', ?)", tables)
        database.executemany(
            "INSERT INTO results VALUES (?, ?, ?, 'spades', ?, ?, 0, ?, ?, ?)", rows
        )
        database.executemany(
            "INSERT INTO players VALUES (?, ?, ?)", [(guild, who, f"P{who}") for who in members]
        )
        database.executescript(f"""
            CREATE TEMP TABLE ladders AS
            SELECT period.column1 AS period, only.column1 AS people_only
            FROM (VALUES ('all'), ('s1'), ('{month_period(now)}')) period, (VALUES (0), (1)) only;
            INSERT INTO standings SELECT {guild}, 'spades', period, people_only, member_id,
                played, wins, 1, 1, played, 25, 3, 500 + 1000 * wins / played
            FROM ladders, (
                SELECT member_id, COUNT(*) AS played, SUM(won) AS wins FROM results GROUP BY 1
            );
            INSERT INTO partnerships SELECT {guild}, 'spades', period, people_only, pairs.*
            FROM ladders, (
                SELECT MIN(a.member_id, b.member_id), MAX(a.member_id, b.member_id),
                    COUNT(*), SUM(a.won)
                FROM results a JOIN results b ON b.table_id = a.table_id AND b.seat = a.seat + 2
                GROUP BY 1, 2
            ) pairs;
        """)


class Club:
    """One bot, its own Discord, and a server with this many results."""

    async def open(self, stack, results, players):
        discord = await stack.enter_async_context(LoopbackDiscord(rate_limits=False))
        guild = discord.add_guild()
        self.channel = guild.add_channel()
        self.readers = [guild.add_member(f"Reader {n}") for n in range(READERS)]
        folder = Path(stack.enter_context(TemporaryDirectory()))
        self.bot = await stack.enter_async_context(
            BotProcess(discord, folder, command=FOURHAND_RUN)
        )
        async with open_store(str(self.bot.database)):
            members = [reader.id for reader in self.readers] + list(range(1, players - READERS + 1))
        await asyncio.to_thread(fill, self.bot.database, guild.id, members, results)
        self.seconds = {name: [] for name in ("start-up", *VIEWS)}
        return self

    async def start(self):
        """From launching the process to its first leaderboard."""
        await self.bot.kill()
        began = time.monotonic()
        await self.bot.start(within=120)
        await self.ask(0, "/leaderboard")
        self.seconds["start-up"].append(time.monotonic() - began)

    async def ask(self, turn, view):
        command, options = VIEWS[view]
        answer = await self.readers[turn % READERS].slash(self.channel, command, **options)
        assert command != "leaderboard" or re.search("(are|is) #", answer.message.text)
        return answer.latency


async def measure(players):
    async with AsyncExitStack() as stack:
        clubs = [await Club().open(stack, size, players(size)) for size in SIZES]
        # Turn about, so that a busy machine slows both alike.
        for _ in range(STARTS):
            for club in clubs:
                await club.start()
        asks = [(club, view) for club in clubs for view in VIEWS]
        for turn in range(ASKS):
            for club, view in Random(turn).sample(asks, len(asks)):
                club.seconds[view].append(await club.ask(turn, view))
    print(f"{'median ms':26}", *(f"{size:>10,}" for size in SIZES), "  ratio")
    print(f"{'players':26}", *(f"{players(size):>10,}" for size in SIZES))
    ratios = []
    for name in clubs[0].seconds:
        small, large = (1000 * median(club.seconds[name]) for club in clubs)
        ratios.append(large / small)
        print(f"{name:26} {small:10.1f} {large:10.1f} {ratios[-1]:7.2f}")
    return max(ratios) <= 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="with 100,000 results")
    parser.add_argument("--grow", action="store_true", help="ten times the players as well")
    arguments = parser.parse_args()

    def players(results):
        return arguments.players * (results // SIZES[0] if arguments.grow else 1)

    sys.exit(0 if asyncio.run(measure(players)) else "A ratio is over 2.")


if __name__ == "__main__":
    main()
