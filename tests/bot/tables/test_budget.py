"""Effort and order of work, on a made-up clock."""

from collections import deque
from contextlib import ExitStack
from random import Random
from statistics import fmean

import pytest

from bot.tables.budget import SHORT_FOR_SECONDS, Budget
from bot.tables.cores import quotas
from bot.tables.lanes import Lane

MOVE_SECONDS = 0.01


class Machine:
    """A thinker whose moves each take MOVE_SECONDS at full effort, beside a busy event loop."""

    def __init__(self, cores, loop=0.0, width=1):
        self.now, self.width = 0.0, width
        self.budget = Budget(cores, width, lambda: self.now, lambda: loop * self.now)

    def run(self, moves_a_second, pause=0.3):
        """The efforts and waits of 20 seconds of moves, and the cores that they used."""
        rng, queue, efforts, waits, used = Random(1), deque(), [], [], 0.0
        arrival, free = 0.0, [0.0] * self.width
        while (arrival := arrival + rng.expovariate(moves_a_second)) < 20:
            while queue and queue[0][0] <= arrival:
                self.now, effort, seconds, waiting = queue.popleft()
                waiting.close()
                self.budget.charge(Lane.MOVES, seconds, seconds)
                self.budget.learn("spades", 1, effort, seconds)
            self.now, waiting = arrival, ExitStack()
            efforts.append(effort := self.budget.effort(pause))
            waiting.enter_context(self.budget.queued("spades", 1, effort))
            seconds = MOVE_SECONDS * (0.1 + 0.9 * effort)
            free = sorted([max(free[0], arrival) + seconds, *free[1:]])
            queue.append((free[-1], effort, seconds, waiting))
            waits.append(free[-1] - arrival)
            used += seconds / 20
        return efforts, waits, used


@pytest.mark.parametrize("pause", [0, 0.3, 1])
def test_nothing_is_cut_while_there_is_processor_however_many_tables_ask(pause):
    machine = Machine(cores=2, loop=0.3)
    assert set(machine.run(40, pause)[0]) == {1}
    assert not machine.budget.short


def test_a_crowd_uses_the_whole_spare_core_and_is_on_time():
    machine = Machine(cores=2, loop=0.3)
    efforts, waits, used = machine.run(200)
    assert (used > 0.95, 0.4 < fmean(efforts) < 0.55, max(waits) < 0.75) == (True, True, True)
    assert machine.budget.short
    machine.now += SHORT_FOR_SECONDS
    assert not machine.budget.short


def test_a_crowd_gets_a_steady_effort_and_a_far_larger_one_is_still_served():
    efforts, _, _ = Machine(cores=2, loop=0.3).run(400)
    assert min(efforts[400:]) > fmean(efforts) / 2
    assert max(Machine(cores=2, loop=0.3).run(850)[1]) < 1.5


def test_more_cores_carry_more_tables():
    assert set(Machine(cores=4, loop=0.3, width=3).run(200)[0]) == {1}


def test_under_a_quota_the_event_loop_keeps_its_share():
    assert 0.25 < Machine(cores=1, loop=0.5).run(100)[2] < 0.4


def test_work_waits_only_for_more_urgent_work_and_never_for_ever():
    budget = Machine(cores=0.5).budget
    budget.charge(Lane.BACKGROUND, 1, 1)
    assert [lane for lane in Lane if budget.pause_before(lane)] == [Lane.BACKGROUND]
    assert budget.effort(0) == 1
    budget.charge(Lane.MOVES, 100, 100)
    assert [budget.pause_before(lane) for lane in Lane] == [0, 0, 0, 0, 0.25, 1, 5]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, []),
        ({"cpu.max": "max 100000\n"}, []),
        ({"cpu.max": "150000 100000\n"}, [1.5]),
        ({"a/cpu.max": "200000 100000\n", "a/b/cpu.max": "50000 100000\n"}, [0.5, 2]),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, []),
        ({"cpu/cpu.cfs_quota_us": "25000\n", "cpu/cpu.cfs_period_us": "100000\n"}, [0.25]),
    ],
)
def test_quotas_are_read_from_either_kind_of_control_group(tmp_path, files, expected):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": "0::/a/b\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert sorted(quotas(tmp_path)) == expected
