"""Starting again after a kill: in a migration, with a corrupt table, and with nothing compiled."""

import asyncio
import sys

import psutil

from bot.store.migrate import shipped_migrations
from engine.games import GAMES
from tests.wire.process import SEEDED_RUN, WITH_EXPERT
from tests.wire.records import Records
from tests.wire.sitting import Sitting, eventually

# The last migration stops halfway, holding its transaction open, until the process is killed.
SLOW_MIGRATION = """
import importlib
from tests.wire.seeded import main
module = importlib.import_module("bot.store.migrate")
scripts = module.shipped_migrations()
scripts[max(scripts)] += '''
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n;'''
module.shipped_migrations = lambda: scripts
main(["run"])
"""
BROKEN_PLAYERS = """
from tests.wire.seeded import main
from engine.games import GAMES
def choose(self, view, *_):
    raise RuntimeError("a hidden card")
for game in GAMES.values():
    type(game).choose = choose
main(["run"])
"""


async def test_a_kill_during_a_migration_loses_nothing(make_bot):
    stuck = make_bot(command=(sys.executable, "-c", SLOW_MIGRATION))
    records, versions = Records(stuck.database), sorted(shipped_migrations())
    await stuck.launch()

    def applied():
        if records.rows("SELECT 1 FROM sqlite_master WHERE name = 'schema_migrations'"):
            return [row[0] for row in records.rows("SELECT version FROM schema_migrations")]
        return []

    await eventually(lambda: stuck.database.exists() and applied() == versions[:-1], 30)
    await asyncio.sleep(0.5)
    await stuck.kill()
    assert applied() == versions[:-1]

    bot = make_bot()
    await bot.start()
    assert applied() == versions
    for game in GAMES:
        await (await Sitting(bot, game).start()).decide()


async def test_a_corrupt_table_is_set_aside_and_a_failing_computer_still_moves(make_bot):
    bot = make_bot()
    await bot.start()
    damage = (
        "UPDATE tables SET state = substr(state, 1, 40) WHERE id = ?",
        "UPDATE tables SET state = CAST(x'7bff' AS TEXT) WHERE id = ?",
        "UPDATE tables SET state = json_set(state, '$.seats[0].turn', NULL) WHERE id = ?",
        "UPDATE moves SET move = 'play:ZZ' WHERE table_id = ? AND number = 1",
    )
    sound = [await Sitting(bot, game).start() for game in GAMES]
    damaged = [(await Sitting(bot, game).start(), sql) for game in GAMES for sql in damage]
    await asyncio.gather(*(table.settled() for table, _ in damaged))
    await bot.kill()
    for table, sql in damaged:
        if "moves" in sql and not table.records.moves(table.id):
            sql = "INSERT INTO moves VALUES (?, 2, 0, 'look', 'person')"
        table.records.rows(sql, table.id)

    bot.command = (sys.executable, "-c", BROKEN_PLAYERS)
    await bot.start()
    for table, _ in damaged:
        await eventually(lambda table=table: f"table={table.id}" in _lines(bot, "failed"))
        assert "not here any more" in (await table.press("hand")).message.text
        assert table.records.rows("SELECT 1 FROM tables WHERE id = ?", table.id)
        await table.open()
    for table in sound:
        before = len(table.moves_by("computer"))
        await table.decide()
        await table.settled()
        assert len(table.moves_by("computer")) > before
        assert f"table={table.id}" in _lines(bot, "A computer player failed")
    assert "a hidden card" not in bot.output


def _lines(bot, words):
    return "\n".join(line for line in bot.output.splitlines() if words in line)


async def test_experts_think_in_a_child_whose_death_stops_no_match(make_bot):
    bot = make_bot(env=WITH_EXPERT)
    await bot.start()
    await eventually(lambda: "expert is ready" in bot.output, 120)
    parent = psutil.Process(bot.pid)
    [thinking] = parent.children()
    table = await Sitting(bot, "spades").start(level="expert")
    for _ in range(3):
        await table.decide()
    assert not [each for each in parent.memory_maps() if "llvmlite" in each.path]

    thinking.kill()
    before = len(table.moves_by("computer"))
    for _ in range(3):
        await table.decide()
    assert len(table.moves_by("computer")) > before
    assert _lines(bot, "process is gone")
    assert not _lines(bot, "plain move")
    await eventually(lambda: bot.output.count("expert is ready") == 2, 60)
    assert len(parent.children()) == 1
    assert not [each for each in parent.memory_maps() if "llvmlite" in each.path]


async def test_a_cold_start_plays_at_once_and_its_compiler_dies_with_it(make_bot, tmp_path):
    bot = make_bot(SEEDED_RUN, env={**WITH_EXPERT, "NUMBA_CACHE_DIR": str(tmp_path / "empty")})
    await bot.start()
    [compiler] = await eventually(psutil.Process(bot.pid).children)
    table = await Sitting(bot, "spades").start(level="expert")
    for _ in range(2):
        await table.decide()
    assert table.moves_by("computer")
    assert "expert is ready" not in bot.output
    assert not [file for file in compiler.open_files() if "fourhand.db" in file.path]

    # The harness would kill the bot's whole group, so here the bot goes without its help.
    bot.spare_children = True
    psutil.Process(bot.pid).kill()
    await eventually(lambda: not compiler.is_running() or compiler.status() == "zombie", 10)
