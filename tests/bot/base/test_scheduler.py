import asyncio
import sys
import time
from types import SimpleNamespace

import pytest

from bot.base import scheduler as sharing


@pytest.fixture
async def scheduler(monkeypatch):
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    monkeypatch.setattr(sharing, "_LOOK_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(sharing, "_BUSY_ABOVE", 2)
    scheduler = sharing.Scheduler()
    watching = asyncio.create_task(scheduler.watch(lambda: 0, lambda: None))
    await asyncio.sleep(0)
    yield scheduler
    watching.cancel()


@pytest.fixture
async def working(monkeypatch):
    """A task that takes a millisecond of a made-up processor on each pass of the loop."""
    spent = [0.0]
    clocks = SimpleNamespace(monotonic=time.monotonic, thread_time=lambda: spent[0])
    monkeypatch.setattr(sharing, "time", clocks)

    async def work(passes):
        for _ in range(passes):
            spent[0] += 0.001
            await asyncio.sleep(0)

    return work


async def test_other_work_waits_for_a_lull(working, scheduler):
    job = asyncio.create_task(scheduler.turn())
    await working(30)
    assert not job.done()
    await asyncio.wait_for(job, 10)


async def test_a_loop_that_is_never_idle_still_starts_a_job_at_times(working, scheduler):
    jobs = [asyncio.create_task(scheduler.turn()) for _ in range(5)]
    await working(100)
    assert [job.done() for job in jobs] == [True, True, False, False, False]
    await asyncio.gather(*jobs)


@pytest.mark.parametrize(("waiting", "together"), [(31, 1), (100, 4), (2000, 32)])
async def test_a_backlog_starts_in_batches_that_grow_with_it(working, scheduler, waiting, together):
    jobs = [asyncio.create_task(scheduler.turn()) for _ in range(waiting)]
    await working(60)
    assert [number for number, job in enumerate(jobs) if job.done()] == [*range(together)]
    await asyncio.gather(*jobs)


async def test_urgent_work_goes_first(scheduler):
    order = []

    async def job(name, urgent):
        await scheduler.turn(urgent=urgent)
        order.append(name)

    await asyncio.gather(job("a", False), job("b", True), job("c", False), job("d", True))
    assert order == ["b", "d", "a", "c"]


async def test_a_queue_that_never_empties_makes_the_bot_busy(scheduler, monkeypatch):
    await asyncio.sleep(0.05)
    assert not scheduler.busy
    monkeypatch.setattr(sharing._Lulls, "is_now", lambda _: False)
    job = asyncio.create_task(scheduler.turn())
    async with asyncio.timeout(10):
        while not scheduler.busy:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    job.cancel()
