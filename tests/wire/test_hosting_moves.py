"""Live matches through backups, a move to PostgreSQL, and many processes coming and going."""

import asyncio
import shutil
import sys
from collections import Counter
from itertools import cycle
from pathlib import Path

import psutil
import pytest

from bot.store import open_store
from bot.ui.pictures.emoji import EMOJI_NAMES
from tests.wire.player import ClickingPlayer, action_of
from tests.wire.process import REPOSITORY

FOURHAND = (sys.executable, "-m", "bot.cli")
HAS_INITDB = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
TARGETS = {"spades": 100, "hazari": 1000}


class Club:
    """One person at a table in each of some servers, which fall on consecutive shards."""

    def __init__(self, discord, servers):
        self.players = []
        for seed in range(servers):
            guild = discord.add_guild()
            ana, channel = guild.add_member("Ana"), guild.add_channel()
            self.players.append(ClickingPlayer(ana, channel, seed=seed, patience=1, accepts=sober))
        self.games = dict(zip(self.players, cycle(("spades", "spades", "hazari"))))

    async def start(self):
        async def sit_down(player, game):
            await player.member.slash(
                player.channel, f"{game} start", target=TARGETS[game], level="normal"
            )
            await player.member.tap(player.channel, "start")

        await asyncio.gather(*(sit_down(*each) for each in self.games.items()))

    async def play(self, moves=None):
        await asyncio.gather(*(player.play(moves=moves) for player in self.players))

    async def play_during(self, event, think=0.5):
        """Slowly, and for less than a match however long it takes."""
        for player in self.players:
            player.think = think
        most = {"spades": 10, "hazari": 1}
        playing = [asyncio.create_task(p.play(moves=most[game])) for p, game in self.games.items()]
        try:
            return await event
        finally:
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)
            for player in self.players:
                player.think = 0

    async def check_results(self, location):
        """Every match has ended, replays to its stored scores, and counts once."""
        async with open_store(location) as store:
            fetch = store.database.fetch
            tables = await fetch("SELECT guild_id, id FROM tables")
            assert Counter(guild for guild, _ in tables) == Counter(
                player.channel.guild.id for player in self.players
            )
            for guild, table_id in tables:
                table = await store.tables.load(guild, table_id)
                assert table.ending == "won"
                score, sides = table.match.progress.score, table.rules.sides
                assert await fetch(
                    "SELECT score FROM results WHERE table_id = ? ORDER BY seat", table_id
                ) == [(score[side],) for side in sides]
                assert await fetch(
                    "SELECT matches FROM standings"
                    " WHERE guild_id = ? AND period = 'all' AND people_only = 0",
                    guild,
                ) == [(1,)]


def sober(custom_id):
    """No swaps, and no bid that could end a match in one deal."""
    return custom_id.endswith(":bid:2") or action_of(custom_id) not in ("bid", "pick")


@pytest.fixture
def fourhand(make_bot):
    async def run(*words, database):
        process = make_bot(command=(*FOURHAND, *words), env={"FOURHAND_DATABASE": database})
        await process.launch()
        assert await process.wait_for_exit(60) == 0
        return process.output

    return run


@pytest.fixture(autouse=True)
def _no_rate_limits(discord):
    discord.rate_limits.enabled = False


async def test_a_backup_taken_under_load_restores_to_working_tables(
    discord, make_bot, fourhand, location
):
    club, bot = Club(discord, 3), make_bot(env={"FOURHAND_DATABASE": location})
    await bot.start()
    await club.start()
    said = await club.play_during(fourhand("backup", "copy.bak", database=location))
    assert "tables: 3 (3 live)" in said
    await club.play(moves=1)
    await bot.kill()

    said = await fourhand("restore", "copy.bak", "--replace", database=location)
    assert "What it replaced is kept in" in said
    await bot.start()
    await club.play()
    assert await bot.terminate(30) == 0
    await club.check_results(location)


async def test_live_tables_move_to_postgres(discord, make_bot, fourhand, postgres_url):
    club, bot = Club(discord, 3), make_bot()
    await bot.start()
    await club.start()
    await club.play(moves=2)
    await bot.kill()

    assert "(3 live)" in await fourhand("transfer", "fourhand.db", database=postgres_url)
    bot.env["FOURHAND_DATABASE"] = postgres_url
    await bot.start()
    await club.play()
    assert await bot.terminate(30) == 0
    await club.check_results(postgres_url)


async def cluster(*words):
    script = await asyncio.create_subprocess_exec(
        REPOSITORY / ".ci" / "postgres", *words, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await script.communicate()
    assert script.returncode == 0
    return output.decode().strip()


@pytest.fixture
async def own_postgres(postgres_url):
    """A server that a test may crash. `postgres_url` only decides whether the test is skipped."""
    if not HAS_INITDB:
        pytest.skip("needs PostgreSQL's initdb, to start a server of its own")
    url = await cluster()
    yield url
    await cluster("stop", url)


async def test_two_processes_share_four_shards_through_every_upset(discord, make_bot, own_postgres):
    def process(count, ids):
        shards = {"FOURHAND_SHARD_COUNT": str(count), "FOURHAND_SHARD_IDS": ids}
        everyone.append(make_bot(env={"FOURHAND_DATABASE": own_postgres, **shards}))
        return everyone[-1]

    async def moves():
        connection = await pytest.importorskip("asyncpg").connect(own_postgres)
        rows = await connection.fetch("SELECT * FROM moves")
        await connection.close()
        return set(map(tuple, rows))

    everyone, club = [], Club(discord, 8)
    first, second = process(4, "0,1"), process(4, "2,3")
    await asyncio.gather(first.start(90), second.start(90))
    await club.start()
    await club.play(moves=1)
    assert discord.rest.counts["PUT /applications/{application}/commands"] == 1

    made = await moves()
    await second.kill()
    second = process(4, "2,3")
    await second.start(90)
    await club.play(moves=1)

    made |= await moves()
    await club.play_during(cluster("crash", own_postgres))
    await club.play(moves=1)
    assert first.running
    assert second.running
    assert "Connected to PostgreSQL again" in first.output

    made |= await moves()
    assert await asyncio.gather(first.terminate(30), second.terminate(30)) == [0, 0]
    assert sum(not player.finished for player in club.players) >= 4
    first, second = process(2, "1"), process(2, "0")
    await asyncio.gather(first.start(90), second.start(90))
    await club.play()
    assert await asyncio.gather(first.terminate(30), second.terminate(30)) == [0, 0]

    assert made < await moves()
    await club.check_results(own_postgres)
    password = own_postgres.split(":")[2].partition("@")[0]
    assert not any(word in each.output for each in everyone for word in (password, "Traceback"))


async def test_a_frozen_process_that_was_replaced_stops_when_it_wakes(
    discord, make_bot, postgres_url
):
    club, frozen = Club(discord, 1), make_bot(env={"FOURHAND_DATABASE": postgres_url})
    # With the deck in place, the two have no upload to race for.
    discord.emojis = {n: {"id": str(n), "name": name} for n, name in enumerate(EMOJI_NAMES, 1)}
    await frozen.start()
    await club.start()
    psutil.Process(frozen.pid).suspend()
    admin = await pytest.importorskip("asyncpg").connect(postgres_url)
    await admin.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    await admin.close()
    successor = make_bot(env={"FOURHAND_DATABASE": postgres_url})
    await successor.start()

    psutil.Process(frozen.pid).resume()
    assert await frozen.wait_for_exit(30) == 1
    assert "Another Fourhand has taken over shard 0 of 1" in frozen.output
    await club.play(moves=3)
