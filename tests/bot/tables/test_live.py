import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest

from bot.base.scheduler import Scheduler
from bot.discord_io.clock import SystemClock
from bot.store import open_store
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from bot.values.shards import UNSHARDED, Shards
from engine.games import GAMES
from engine.table.computers import weakness
from tests.bot.tables.parts import FakeClock, next_move, started
from tests.wire.sitting import eventually


@pytest.fixture
async def store(location):
    async with open_store(location) as opened:
        yield opened


@pytest.fixture
async def make_tables(store):
    made = []

    def make(shards=UNSHARDED, *, busy=False, clock=None, pace=0, thinker=None):
        scheduler, onlooker = Scheduler(), Mock()
        scheduler.busy = busy
        fair = AsyncMock(return_value=True)
        made.append(
            Tables(
                store.tables,
                clock or SystemClock(),
                thinker or Thinker(),
                scheduler,
                pace,
                onlooker,
                fair,
                shards,
            )
        )
        return made[-1], onlooker

    yield make
    for tables in made:
        await tables.close()


def normal(game, **changes):
    table = started(game, changes.pop("id", "t"), SystemClock().now())
    return replace(table, options=replace(table.options, level="normal", clock=300), **changes)


@pytest.mark.parametrize("game", GAMES)
async def test_a_busy_bot_stores_a_run_of_computers_moves_as_one_change(make_tables, store, game):
    tables, onlooker = make_tables(busy=True)
    table = normal(game)
    await tables.open(table)
    tables.resume(0)
    await eventually(lambda: tables.latest(table).match.progress.waiting == (0,))
    log = await store.tables.moves(table.id)
    assert len(log) >= 3
    # One for the opening, one for the clocks' fresh start, and one for the run.
    assert onlooker.changed.call_count == 3
    assert (await store.tables.load(table.guild, table.id)).match == tables.latest(table).match


@pytest.mark.parametrize(("busy", "changes"), [(False, 4), (True, 1)])
async def test_only_a_busy_bot_plays_the_last_trick_as_one_change(
    make_tables, store, busy, changes
):
    table, log = normal("spades"), []
    while table.match.progress.automatic is None:
        log.append((table := next_move(table)).match.last)
    table = replace(table, match=replace(table.match, run=tuple(log[:-1])))
    tables, onlooker = make_tables(busy=busy)
    tables.resume(0)
    await tables.open(table)
    await eventually(lambda: tables.latest(table).match.progress.deal == 2)
    await tables.close()
    shown = [call.args[0].match for call in onlooker.changed.call_args_list[1:]]
    ending_the_deal = [match for match in shown if match.progress.deal == 1]
    assert len(ending_the_deal) == changes
    assert ending_the_deal[-1].progress.deals_scored == 1
    stored = await store.tables.moves(table.id)
    assert [move.mover for move in stored[len(log) : len(log) + 5]] == ["table"] * 5
    assert (await store.tables.load(table.guild, table.id)).match.progress.deal == 2


async def test_a_click_that_ends_an_outage_first_leaves_a_computer_its_move(
    make_tables, monkeypatch
):
    (tables, onlooker), table = make_tables(), normal("spades")

    async def overtaken(*_, **__):
        await tables.change(table, lambda same, _: same)

    monkeypatch.setattr(Scheduler, "turn", overtaken)
    tables.resume(0)
    await tables.open(table)
    tables.suspend()
    tables.resume(0)
    failed = onlooker.table_failed
    await eventually(lambda: failed.called or tables.latest(table).match.progress.waiting == (0,))
    assert not failed.called


async def test_a_computer_thinks_once_during_its_pause_and_its_effort_is_stored(make_tables, store):
    clock, thinker, asked = FakeClock(), Thinker(), []
    moves = thinker.moves

    async def hurried(table, duty, seconds_left, **options):
        asked.append(seconds_left)
        return (await moves(normal_of(table), duty, **options))._replace(
            level="expert", effort=0.01
        )

    def normal_of(table):
        return replace(table, options=replace(table.options, level="normal"))

    thinker.moves, clock.sleep = hurried, lambda _: asyncio.Event().wait()
    tables, _ = make_tables(clock=clock, pace=10, thinker=thinker)
    table = started("hazari")
    await tables.open(table)
    tables.resume(0)
    live = tables._by_id[table.id]
    await eventually(lambda: asked and live.timer.due)
    assert (asked, live.table.match.last) == ([live.timer.due], table.match.last)
    clock.time = live.timer.due
    live.timer.wake()
    await eventually(lambda: live.table.expert_moves == 3)
    assert asked[1:] == [0, 0]
    stored = await store.tables.load(table.guild, table.id)
    assert weakness(stored) == pytest.approx(table.engine.strength_lost(0.01)) != 0


async def test_each_shard_has_its_own_tables_and_clocks(make_tables, store):
    shards = Shards(4, (1, 2))
    stored = [normal("hazari", id=str(n), guild=n << 22, channel=n) for n in range(4)]
    for table in stored:
        await store.tables.create(table, 0)
    tables, _ = make_tables(shards)
    for table, _ in await store.tables.load_live(shards):
        tables.recover(table)
    assert [tables.in_channel(n) is not None for n in range(4)] == [False, True, True, False]

    tables.resume(1)
    await eventually(lambda: tables.in_channel(1).match.last)
    assert tables.in_channel(2).match.last is None
    assert not tables.connected
    tables.resume(2)
    await eventually(lambda: tables.in_channel(2).match.last)
    assert tables.connected


async def test_a_commit_that_hangs_costs_nobody_their_turn(make_tables, store, monkeypatch):
    clock, save = SystemClock(), store.tables.save
    tables, _ = make_tables(clock=clock)
    await tables.open(table := normal("hazari"))
    tables.resume(0)
    await eventually(lambda: tables.latest(table).match.progress.waiting == (0,))
    later = clock.now() + 600

    async def slowly(*change):
        clock.now = lambda: later
        return await save(*change)

    monkeypatch.setattr(store.tables, "save", slowly)
    await tables.change(table, lambda t, now: replace(t, moved_at=now))
    await eventually(lambda: tables.latest(table).seats[0].turn.deadline == later + 300)
    assert tables.latest(table).seats[0].misses == 0


async def on_turn(make_tables, clock):
    """A running table at which Ana has 300 seconds from now."""
    tables, _ = make_tables(clock=clock)
    await tables.open(table := normal("hazari"))
    tables.resume(0)
    await eventually(lambda: tables.latest(table).match.progress.waiting == (0,))
    return tables, table, lambda: tables.latest(table).seats[0].turn.deadline


async def test_a_reconnect_gives_back_its_own_length(make_tables):
    tables, _, deadline = await on_turn(make_tables, clock := FakeClock())
    clock.time = 100
    tables.suspend(0, seconds_ago=5)
    clock.time = 102
    tables.resume(0)
    await eventually(lambda: deadline() == 307)


async def test_a_resume_leaves_an_unavailable_server_stopped(make_tables):
    tables, table, deadline = await on_turn(make_tables, clock := FakeClock())
    clock.time = 100
    tables.set_available(table.guild, False)
    tables.suspend(0)
    tables.resume(0)
    await asyncio.sleep(0.05)
    clock.time = 130
    tables.set_available(table.guild, True)
    await eventually(lambda: deadline() == 330)
