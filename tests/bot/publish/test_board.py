"""How far boards fall behind, in virtual time, under Discord's real limits."""

import asyncio
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks
from bot.discord_io.pacer import Limits, Pacer
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Sent
from bot.publish.board import Board
from bot.publish.channel_posts import ChannelPosts
from bot.publish.services import Services
from bot.publish.table_facts import computers_are_moving
from bot.store.records import Posted
from bot.ui.kit.components import sentence
from engine.table.state import Member
from tests.bot.tables.parts import next_move, started
from tests.bot.virtual_time import LoopClock

MOVES = 40
IDS = count(1)


class Screen:
    """One channel, by either way. It notes when each move first showed."""

    def __init__(self, clock):
        self.id, self.clock, self.shown_at, self.writes = next(IDS), clock, {}, 0
        self.expires, self.follow_ups = clock.now() + 840, 5

    async def edit(self, _, message):
        await asyncio.sleep(0.1)
        self.writes += 1
        for move in range(int(message.content) + 1):
            self.shown_at.setdefault(move, self.clock.now())

    async def post(self, message, _=None, **__):
        await self.edit(None, message)
        return next(IDS)

    follow_up, delete = post, AsyncMock()


@pytest.fixture
def states(monkeypatch):
    """A deal with two people, whose board says only how many moves have been made."""
    states = [started("spades").with_seat(1, member=Member(2, "Ben"))]
    for _ in range(MOVES):
        states.append(next_move(states[-1]))
    numbers = {id(table): str(number) for number, table in enumerate(states)}
    monkeypatch.setattr("bot.publish.board.board_for", lambda t, *_: sentence(numbers[id(t)]))
    return states


def services_for(screen, clock, pacer, tasks):
    painter = SimpleNamespace(finished=lambda message: asyncio.sleep(0, message))
    return Services(
        lambda _: screen, None, clock, pacer, tasks, Readers(None), painter, Scheduler(), None, None
    )


async def watch(states, tables, seconds_a_move):
    """Returns the worst lag, and the most writes to one board."""
    clock, tasks, rng = LoopClock(), Tasks(), Random(1)
    pacer = Pacer(clock, Limits(per_second=4))

    async def one_table():
        screen, made_at = Screen(clock), {}
        services = services_for(screen, clock, pacer, tasks)
        posts = ChannelPosts(screen.id, Posted(board=1, bare=True), AsyncMock(), services, {})
        posts.senders.tokens.offer(1, screen)
        board = Board(states[0], posts, services, Mock(), Mock())
        for move, table in enumerate(states):
            await asyncio.sleep(seconds_a_move * rng.uniform(0.5, 1.5))
            made_at[move] = clock.now()
            board.show(table)
        await asyncio.sleep(10)
        return max(screen.shown_at[move] - at for move, at in made_at.items()), screen.writes

    lags, writes = zip(*await asyncio.gather(*(one_table() for _ in range(tables))), strict=True)
    await tasks.cancel_all()
    return max(lags), max(writes)


@pytest.mark.parametrize("seconds_a_move", [0.2, 1, 5])
@pytest.mark.parametrize("tables", [1, 8, 50])
def test_no_shared_board_falls_three_seconds_behind(run, states, tables, seconds_a_move):
    lag, writes = run(watch(states, tables, seconds_a_move))
    assert lag <= 3
    assert writes <= min(MOVES + 1, MOVES * seconds_a_move * 0.75 + 2)


@pytest.mark.parametrize("moved_at", [100, 779.95])
def test_without_a_channel_it_is_posted_anew_while_the_old_can_be_deleted(run, states, moved_at):
    """In the second case an edit is under way at the very moment for that."""

    async def renewed():
        clock, tasks = LoopClock(), Tasks()
        first = Screen(clock)
        first.delete, on_posted = AsyncMock(), Mock()
        services = services_for(first, clock, Pacer(clock, None), tasks)
        posts = ChannelPosts(
            1, Posted(board=1, bare=True, access="tokens"), AsyncMock(), services, {}
        )
        posts.senders.tokens.hold(Sent(first, 1, first=True))
        board = Board(states[0], posts, services, on_posted, Mock())
        await asyncio.sleep(moved_at)
        posts.senders.tokens.offer(1, Screen(clock))
        board.show(next(each for each in states if not computers_are_moving(each)))
        await asyncio.sleep(839 - moved_at)
        await tasks.cancel_all()
        return on_posted.call_count, first.delete.await_count

    assert run(renewed()) == (1, 1)
