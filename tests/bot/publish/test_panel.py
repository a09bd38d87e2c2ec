import asyncio
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from bot.base.scheduler import Scheduler
from bot.base.tasks import Tasks
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Sent
from bot.discord_io.tokens import Token
from bot.publish.panel import Panel
from bot.publish.services import Services
from bot.ui.table import frame
from engine.games import GAMES
from engine.table.view import table_view
from tests.bot.tables.parts import ANA, FakeClock, next_move, started, with_a_computer_on_turn
from tests.wire.components import flatten


async def shown_panel(table, clock, scheduler):
    """A panel that has been sent, and the requests made through its token since."""
    readers = Readers(None)
    services = Services(
        None, None, clock, None, Tasks(), readers, Painter(clock), scheduler, None, None
    )
    posts = Mock(subject={}, has_chat_below=lambda _: False)
    panel = Panel(table, ANA.id, posts, AsyncMock(), services, lambda: None)
    token = AsyncMock(channel=table.channel, expires=Token(Mock(), clock.now()).expires)
    await answer(panel, token)
    return panel, token.method_calls


async def answer(panel, token):
    in_place = AsyncMock(return_value=Sent(token, 1, first=True))
    reply = SimpleNamespace(
        display=panel.display, token=token, pressed=1, last_message=0, private_in_place=in_place
    )
    with panel.answering():
        await panel.answer(reply)


async def show(panel, table):
    panel.table = table
    panel.wake()
    for _ in range(5):
        await asyncio.sleep(0)
    assert panel.idle


@pytest.mark.parametrize("game", GAMES)
async def test_a_token_is_not_used_near_its_fifteenth_minute(game):
    clock, table = FakeClock(), started(game)
    panel, requests = await shown_panel(table, clock, Scheduler())
    clock.time += 13 * 60
    await show(panel, table := next_move(next_move(table)))
    assert (len(requests), panel.reachable) == (1, True)
    clock.time += 90
    await show(panel, replace(table, closes_at=0))
    assert (len(requests), panel.reachable) == (1, False)


@pytest.mark.parametrize("busy", [False, True])
async def test_only_a_busy_bot_merges_the_computers_moves(busy):
    scheduler, table = Scheduler(), with_a_computer_on_turn(started("spades"))
    scheduler.busy = busy
    panel, requests = await shown_panel(table, FakeClock(), scheduler)
    while 0 not in table.match.progress.waiting:
        await show(panel, table := next_move(table))
    assert len(requests) == 1 if busy else len(requests) >= 3
    assert not all(button.get("disabled") for button in buttons_of(requests[-1].args[1]))


@pytest.mark.parametrize("busy", [False, True])
async def test_a_busy_bot_leaves_part_of_a_trick_to_the_board(busy):
    scheduler, table = Scheduler(), started("spades")
    for seat in (1, 2, 3):
        table = table.with_seat(seat, member=replace(ANA, id=ANA.id + seat))
    scheduler.busy = busy
    panel, requests = await shown_panel(table, FakeClock(), scheduler)
    behind = 0
    for _ in range(45):
        was_waiting = 0 in table.match.progress.waiting
        await show(panel, table := next_move(table))
        progress = table.match.progress
        if requests and requests[-1].args[1] != frame.panel(table_view(table, 0), panel.display):
            assert not any((was_waiting, 0 in progress.waiting, progress.sweeps))
            behind += 1
    assert behind >= 10 if busy else behind == 0


async def test_an_answer_is_drawn_once(monkeypatch):
    table = started("spades")
    panel, _ = await shown_panel(table, FakeClock(), Scheduler())
    monkeypatch.setattr(frame, "panel", draw := Mock(wraps=frame.panel))
    panel.table = next_move(table)
    panel.wake()
    await answer(panel, panel._token)
    await show(panel, panel.table)
    assert draw.call_count == 1


def buttons_of(message):
    return [part for part in flatten(message.components) if "custom_id" in part]
