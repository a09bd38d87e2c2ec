"""A thinking process that stops, hangs or is slow. Its limits pass fifty times as fast here."""

import asyncio
import os
import sys
import time
from contextlib import asynccontextmanager, suppress
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from bot.tables import child, compiling
from bot.tables.child import USUAL_LIMIT, ChildGone, TimeLimit
from bot.tables.lanes import Lane
from bot.tables.thinker import Thinker
from bot.tables.thinking_process import ThinkingProcess
from engine.game import Hint
from engine.table.duties import next_duty
from tests.bot.tables import jobs
from tests.bot.tables.parts import started, with_a_computer_on_turn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it cannot stop a process")
SPEED = 50
# Only the limit under test is short, so that a crowded machine sets off no other.
NEVER = 10**6


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    quick = SimpleNamespace(**{**vars(asyncio), "sleep": lambda s: asyncio.sleep(s / SPEED)})
    monkeypatch.setattr(child, "asyncio", quick)
    monkeypatch.setattr(child, "USUAL_LIMIT", TimeLimit(NEVER, NEVER))
    monkeypatch.setattr(child, "COMPILING_LIMIT", TimeLimit(NEVER, NEVER))


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(60):
            yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@pytest.fixture
async def run():
    process = ThinkingProcess()

    def run(work, lane=Lane.MOVES, seconds=NEVER):
        return process.run(lane, work, TimeLimit(seconds))

    async with running(process.keep_running(lambda new, limit: new.run(0, os.getpid, limit))):
        await run(jobs.pid)
        yield run


async def stop(pid, monkeypatch, caplog):
    """Stops a process, and returns once that has been noticed."""
    psutil.Process(pid).suspend()
    with monkeypatch.context() as patch:
        patch.setattr(child, "USUAL_LIMIT", USUAL_LIMIT)
        while psutil.pid_exists(pid):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    await asyncio.sleep(0.05)
    assert "did not answer for 10 s" in caplog.text


async def test_a_stopped_process_is_replaced_and_everybody_is_answered(monkeypatch, caplog):
    monkeypatch.setattr(compiling, "is_needed", lambda _: False)
    monkeypatch.setattr("bot.tables.thinker._LIMITS", dict.fromkeys(Lane, TimeLimit(NEVER)))
    mind, table = Thinker(), with_a_computer_on_turn(started("hazari"))
    duty = next_duty(table, 0)
    async with running(mind.think_apart()):
        pid = await mind._run(Lane.MOVES, table.engine, os.getpid)
        moves, cover, hint, _ = await asyncio.gather(
            mind.moves(table, duty),
            mind.cover(table, duty.seat),
            mind.hint(table, duty.seat),
            stop(pid, monkeypatch, caplog),
        )
        assert await mind._run(Lane.MOVES, table.engine, os.getpid) not in (pid, os.getpid())
    for move in (moves.moves[0][1], cover):
        table.engine.apply(table.match.state, duty.seat, move)
    assert isinstance(hint, Hint)
    assert {record.levelname for record in caplog.records} == {"WARNING"}


async def test_a_full_pipe_is_noticed(run, monkeypatch, caplog):
    pid = await run(os.getpid)
    psutil.Process(pid).suspend()
    large = asyncio.create_task(run(partial(len, bytes(5_000_000))))
    await stop(pid, monkeypatch, caplog)
    assert await large == 5_000_000


async def test_a_job_that_hangs_once_is_done_again_with_those_behind_it(run, tmp_path, caplog):
    first = await run(os.getpid)
    hung = run(partial(jobs.hang_once, tmp_path / "tried"), seconds=30)
    assert first not in await asyncio.gather(hung, run(os.getpid))
    assert "a job took over 30 s" in caplog.text


@pytest.mark.parametrize("work", [partial(time.sleep, 600), partial(os._exit, 1)])
async def test_a_job_that_stops_two_processes_fails_alone(run, work, caplog):
    bad, behind = await asyncio.gather(
        run(work, seconds=10), run(partial(abs, -1)), return_exceptions=True
    )
    assert (type(bad), behind) == (ChildGone, 1)
    assert caplog.text.count("starting another") == 2


async def test_a_slow_job_gets_more_time_the_second_time(run, caplog):
    assert await run(partial(time.sleep, 1), Lane.REVIEWS, seconds=0.5 * SPEED) is None
    assert caplog.text.count("starting another") <= 1


async def test_waiting_in_a_lane_does_not_count(run, caplog):
    await asyncio.gather(run(partial(time.sleep, 1)), run(os.getpid, seconds=0.5 * SPEED))
    assert not caplog.records


async def test_time_in_which_the_bot_did_not_run_does_not_count(run, caplog):
    process = psutil.Process(await run(os.getpid))
    process.suspend()
    job = asyncio.create_task(run(os.getpid, seconds=0.5 * SPEED))
    await asyncio.sleep(0.01)
    time.sleep(1)  # noqa: ASYNC251
    await asyncio.sleep(0.05)
    process.resume()
    assert await job == process.pid
    assert not caplog.records


async def test_a_compiler_that_stops_is_replaced(monkeypatch, tmp_path, caplog):
    # Four real seconds, since on a crowded machine a child needs several to start.
    monkeypatch.setattr(child, "COMPILING_LIMIT", TimeLimit(NEVER, 4 * SPEED))
    monkeypatch.setattr(child, "USUAL_LIMIT", USUAL_LIMIT)
    monkeypatch.setattr(compiling, "_NICENESS", 0)
    game = SimpleNamespace(warm_up=partial(jobs.stop_once, tmp_path / "tried"))
    await asyncio.wait_for(compiling.in_a_child(game), 60)
    assert caplog.messages == ["The compiler failed: it did not answer for 200 s"]


async def test_where_no_process_starts_the_bot_thinks_for_itself(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(compiling, "is_needed", lambda _: False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    mind, table = Thinker(), with_a_computer_on_turn(started("hazari"))
    await mind.think_apart()
    assert (await mind.moves(table, next_duty(table, 0))).moves
    assert "they think in the bot's own" in caplog.messages[-1]
