"""How many moves a second one process can commit, and how much room a match takes.

    python -m tests.benchmarks.store_moves [URL of an empty PostgreSQL database]

Whole Spades matches are played in memory first, then saved through the store from many tables
at once. SQLite, in a temporary folder, is the baseline.
"""

import asyncio
import gc
import sys
import tempfile
import time
from itertools import pairwise
from random import Random

from bot.store import open_store
from bot.store.location import is_postgres
from bot.store.postgres.connections import connected
from engine.games import GAMES
from engine.table import lobby, play
from engine.table.state import Member, Options, Table

MATCHES = 200
FIRST_ID = 1 << 60


def played(number):
    """Every state of one match."""
    game, rng = GAMES["spades"], Random(number)
    options = Options(game.rules_from({}).model_dump(), clock=60, level="normal")
    place, seed = FIRST_ID + number, f"{number:064x}"
    table = Table(f"{number:016x}", "spades", place, place, options, seed, seed)
    table = lobby.opened(table, Member(place, "A player"), 0, in_thread=False)
    states = [table, lobby.start(table, place, str(place), 0)]
    while (table := states[-1]).ending is None:
        if automatic := table.match.progress.automatic:
            seat, move = automatic.seat, automatic.move
        else:
            seat = table.match.progress.waiting[0]
            move = game.choose(game.view(table.match.state, seat), "normal", rng)
        states.append(play.make_move(table, seat, move, "computer", 0))
    return states


async def measure(location, matches):
    async with open_store(location) as store:
        if await store.database.fetch("SELECT 1 FROM tables LIMIT 1"):
            sys.exit("That database is not empty.")

        async def save(states):
            await store.tables.create(states[0], 0)
            for before, after in pairwise(states):
                await store.tables.save(before, after, 0)

        empty, began = await size(store, location), time.perf_counter()
        await asyncio.gather(*map(save, matches))
        seconds = time.perf_counter() - began
        grown = await size(store, location) - empty
    name = "PostgreSQL" if is_postgres(location) else "SQLite"
    moves = sum(map(len, matches))
    print(
        f"{name}: {moves / seconds:,.0f} moves a second from {MATCHES} tables; "
        f"a match has {moves / MATCHES:.0f} moves and takes {grown / MATCHES / 1000:.0f} kB"
    )


async def size(store, location):
    """Without the dead rows that PostgreSQL goes on to reuse."""
    if is_postgres(location):
        async with connected(location) as connection:
            await connection.execute("VACUUM FULL")
            return await connection.fetchval("SELECT pg_database_size(current_database())")
    sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return (await store.database.fetch(sql))[0][0]


if __name__ == "__main__":
    matches = [played(number) for number in range(MATCHES)]
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        for location in (f"{folder}/baseline.db", *sys.argv[1:]):
            asyncio.run(measure(location, matches))
