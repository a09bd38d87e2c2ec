import asyncio

import pytest

from bot.discord_io.pacer import Limits, Pacer
from tests.bot.virtual_time import LoopClock


async def send(pacer, channels, urgent=()):
    """When each request went, in seconds from now."""
    clock = LoopClock()
    began = clock.now()

    async def request(channel):
        async with pacer.slot(channel, urgent=channel in urgent):
            return clock.now() - began

    return await asyncio.gather(*map(request, channels))


def busiest(times, seconds):
    return max(sum(start <= each < start + seconds for each in times) for start in times)


@pytest.mark.parametrize("share", [1, 0.25])
def test_a_process_keeps_to_its_share_of_the_global_limit_and_serves_in_order(run, share):
    async def scenario():
        return await send(Pacer(LoopClock(), Limits(), share), range(300))

    times = run(scenario())
    assert 40 * share <= busiest(times, 1) <= 50 * share
    assert times == sorted(times)


def test_a_channel_keeps_to_its_limit_and_is_then_forgotten(run):
    async def scenario():
        pacer = Pacer(LoopClock(), Limits())
        times = await send(pacer, [1] * 20)
        await asyncio.sleep(6)
        return times, pacer._lanes

    times, lanes = run(scenario())
    assert busiest(times, 5) == 4
    assert lanes == {}


def test_an_urgent_request_overtakes_the_queue(run):
    async def scenario():
        return await send(Pacer(LoopClock(), Limits()), range(300), urgent={299})

    assert run(scenario())[-1] < 0.1


@pytest.mark.parametrize("others", [100, 1000])
def test_a_request_far_back_in_the_queue_does_not_shut_its_channel_to_urgent_ones(run, others):
    async def scenario():
        pacer = Pacer(LoopClock(), Limits())
        queue = [*range(2, others + 2), 1, 1]
        return await asyncio.gather(send(pacer, queue), send(pacer, [1] * 4, urgent={1}))

    ordinary, urgent = run(scenario())
    assert max(urgent) < 0.5
    assert busiest(urgent + ordinary[-2:], 5) == 4
    assert busiest(urgent + ordinary, 1) <= 50


def test_a_global_429_holds_every_channel(run):
    async def scenario():
        pacer = Pacer(LoopClock(), Limits())
        pacer.back_off(None, 7)
        return await send(pacer, range(3), urgent={0})

    assert min(run(scenario())) >= 7


def test_after_a_restart_a_channel_starts_with_one_request(run):
    async def scenario():
        pacer = Pacer(LoopClock(), Limits())
        pacer.note_restart()
        return await send(pacer, [1, 1])

    first, second = run(scenario())
    assert (first, second >= 5) == (0, True)
