import asyncio
import os
import signal
import sys
import threading
import time
from functools import partial

import pytest

from bot.base.tasks import FailedElsewhere, origin_of
from bot.tables import child, lanes
from bot.tables.lanes import Lane
from engine.challenge.dealing import Cards, par_of
from engine.errors import Refused
from engine.games import GAMES
from engine.table.computers import Computer
from tests.bot.tables import jobs
from tests.bot.tables.parts import started, with_a_computer_on_turn


@pytest.fixture
async def other():
    async with child.started() as running:
        yield running


@pytest.mark.parametrize("name", ["spades", "hazari"])
async def test_a_run_of_moves_is_the_same_in_the_child(other, name):
    table = with_a_computer_on_turn(started(name))
    computer, match = Computer(table.engine, "easy", 1), table.match
    work = partial(computer.moves, match.state, match.progress.waiting[0], (1, 2, 3))
    there = await other.run(Lane.MOVES, work)
    assert there == work()
    assert len(there) > 1


async def test_a_daily_deals_par_is_the_same_in_the_child(other):
    table = started("hazari")
    work = partial(par_of, table.engine, table.rules, Cards("seed", "0", "computers"))
    assert await other.run(Lane.SEEDED, work) == work()


async def test_it_has_the_bots_folder_and_libraries_and_not_a_hosts_own_bot(tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text("raise SystemExit")
    (libraries := tmp_path / "libraries").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*filter(None, sys.path), str(libraries)])
    async with child.started() as other:
        folder, path = await other.run(Lane.MOVES, jobs.whereabouts)
    assert (folder, str(libraries) in path) == (os.getcwd(), True)


async def test_a_refusal_keeps_its_code(other):
    table = started("spades")
    seat = (table.match.progress.waiting[0] + 1) % 4
    with pytest.raises(Refused) as refusal:
        await other.run(
            Lane.HINTS, partial(GAMES["spades"].apply, table.match.state, seat, "play:AS")
        )
    assert refusal.value.code == "not-your-turn"


async def test_a_fault_tells_where_it_was_and_not_what_it_said(other):
    with pytest.raises(FailedElsewhere) as fault:
        await other.run(Lane.MOVES, partial(int, "ace of spades"))
    assert origin_of(fault.value).startswith("ValueError at ")
    assert "ace of spades" not in repr(fault.value)


async def test_a_long_job_or_a_cancelled_one_or_printing_holds_up_no_other(other):
    long = asyncio.create_task(other.run(Lane.REVIEWS, partial(time.sleep, 60)))
    unwanted = asyncio.create_task(other.run(Lane.MOVES, partial(print, "noise", flush=True)))
    await asyncio.sleep(0)
    unwanted.cancel()
    assert await other.run(Lane.MOVES, partial(bytes, 1_000_000)) == bytes(1_000_000)
    assert not long.done()
    long.cancel()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
async def test_it_outlasts_the_signals_that_stop_the_bot_and_a_kill_fails_every_job(other):
    pid = await other.run(Lane.MOVES, os.getpid)
    for each in (signal.SIGINT, signal.SIGTERM):
        os.kill(pid, each)
    waiting = asyncio.create_task(other.run(Lane.REVIEWS, partial(time.sleep, 60)))
    assert await other.run(Lane.MOVES, os.getpid) == pid
    os.kill(pid, signal.SIGKILL)
    with pytest.raises(child.ChildGone):
        await waiting
    with pytest.raises(child.ChildGone):
        await other.run(Lane.MOVES, os.getpid)


@pytest.mark.skipif(sys.platform != "linux", reason="only its threads have their own niceness")
async def test_each_lane_gives_way_to_those_before_it(other):
    niceness = [await other.run(lane, partial(os.nice, 0)) for lane in Lane]
    assert niceness == sorted(niceness)
    assert niceness[-1] == min(os.nice(0) + 16, 19)


@pytest.mark.skipif(sys.platform != "linux", reason="only it has a policy for spare time")
async def test_only_a_busy_bots_runs_are_left_to_spare_time(other):
    policies = {lane: await other.run(lane, partial(os.sched_getscheduler, 0)) for lane in Lane}
    assert policies == dict.fromkeys(Lane, os.sched_getscheduler(0)) | {Lane.RUNS: os.SCHED_IDLE}


def test_work_that_gets_no_spare_time_is_done_without_it(monkeypatch):
    monkeypatch.setattr(lanes, "_STARVED_SECONDS", 0.01)
    spare, released, own, tried = lanes.SpareTime(2), threading.Event(), threading.get_ident(), []

    def starving():
        tried.append(threading.get_ident())
        return threading.get_ident() == own or released.wait()

    assert [spare.do(starving), spare.do(starving)] == [True, True]
    released.set()
    assert (tried.count(own), len(tried) <= 3) == (2, True)


async def test_with_more_cores_a_lane_does_several_jobs_at_once():
    async with child.started(width=2) as other:
        long = asyncio.create_task(other.run(Lane.MOVES, partial(time.sleep, 60)))
        await asyncio.sleep(0)
        assert await other.run(Lane.MOVES, partial(abs, -1)) == 1
        assert not long.done()
        long.cancel()
