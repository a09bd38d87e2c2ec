import asyncio
import sys

import pytest

from bot.hosting import load as sharing


@pytest.fixture
async def load(monkeypatch):
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    monkeypatch.setattr(sharing, "_LOOK_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(sharing, "_CLEAR_FOR_A_CLICK_SECONDS", 60)
    monkeypatch.setattr(sharing, "_LONGEST_GIVING_WAY_SECONDS", 60)
    monkeypatch.setattr(sharing, "_BUSY_ABOVE", 2)
    load = sharing.Load()
    watching = asyncio.create_task(load.watch(lambda: 0, lambda: None))
    await asyncio.sleep(0)
    yield load
    watching.cancel()


async def test_other_work_waits_until_every_click_is_answered(load):
    answers = [load.click_arrived(click) for click in (1, 2)]
    job = asyncio.create_task(load.turn())
    for answered in answers:
        await asyncio.sleep(0.01)
        assert not job.done()
        answered()
    await asyncio.wait_for(job, 10)


@pytest.mark.parametrize("limit", ["_CLEAR_FOR_A_CLICK_SECONDS", "_LONGEST_GIVING_WAY_SECONDS"])
async def test_a_slow_click_holds_other_work_up_only_for_a_moment(load, monkeypatch, limit):
    monkeypatch.setattr(sharing, limit, 0.01)
    load.click_arrived(1)
    await asyncio.wait_for(load.turn(), 10)


async def test_urgent_work_goes_first(load):
    order = []

    async def job(name, urgent):
        await load.turn(urgent=urgent)
        order.append(name)

    await asyncio.gather(job("a", False), job("b", True), job("c", False), job("d", True))
    assert order == ["b", "d", "a", "c"]


async def test_a_queue_that_never_empties_makes_the_bot_busy(load):
    await asyncio.sleep(0.05)
    assert not load.busy
    load.click_arrived(1)
    job = asyncio.create_task(load.turn())
    async with asyncio.timeout(10):
        while not load.busy:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    job.cancel()
