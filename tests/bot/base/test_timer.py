import asyncio

from bot.base.tasks import Tasks
from bot.base.timer import Timer
from tests.bot.virtual_time import LoopClock


async def runs(*wakes_at, takes=0, again_in=None, stop_at=100):
    """When the work began, in seconds from the first wake, and how often it finished."""
    clock, began, finished = LoopClock(), [], []
    start = clock.now()

    async def work():
        began.append(round(clock.now() - start))
        await asyncio.sleep(takes)
        finished.append(True)
        return again_in and clock.now() + again_in

    timer = Timer(work, clock, Tasks(), "A test")
    for moment, act in sorted([*((at, timer.wake) for at in wakes_at), (stop_at, timer.stop)]):
        await asyncio.sleep(start + moment - clock.now())
        act()
    await asyncio.sleep(1000)
    return began, len(finished)


def test_it_runs_when_woken_and_when_due(run):
    assert run(runs(0, 50, again_in=30)) == ([0, 30, 50, 80], 4)


def test_wakes_during_the_work_let_it_finish_and_run_it_once_more(run):
    assert run(runs(0, 2, 4, takes=10)) == ([0, 10], 2)


def test_once_stopped_it_finishes_its_work_and_runs_no_more(run):
    assert run(runs(0, 20, takes=10, again_in=1, stop_at=5)) == ([0], 1)
