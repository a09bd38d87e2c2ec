import asyncio
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Sent
from bot.discord_io.transport import Token
from bot.hosting.load import Load
from bot.hosting.tasks import Tasks
from bot.publish.mirror import Outlets
from bot.publish.panel import Panel
from engine.games import GAMES
from tests.bot.tables.parts import ANA, FakeClock, next_move, started, with_a_computer_on_turn
from tests.wire.components import flatten


async def shown_panel(table, clock, load):
    """A panel that has been sent, and the requests made through its token since."""
    readers = Readers(None)
    outlets = Outlets(None, None, clock, None, Tasks(), readers, Painter(clock), load, None)
    wall = Mock(subject={}, has_chat_below=lambda _: False)
    panel = Panel(table, ANA.id, wall, AsyncMock(), outlets, lambda: None)
    token = AsyncMock(expires=Token(Mock(), clock.now()).expires)
    answer = AsyncMock(return_value=Sent(token, 1, first=True))
    display = readers.public("en")
    await panel.answer(
        SimpleNamespace(display=display, token=token, pressed=1, private_in_place=answer)
    )
    return panel, token.method_calls


async def show(panel, table):
    panel.table = table
    panel.wake()
    for _ in range(5):
        await asyncio.sleep(0)
    assert panel.idle


@pytest.mark.parametrize("game", GAMES)
async def test_a_token_is_not_used_near_its_fifteenth_minute(game):
    clock, table = FakeClock(), started(game)
    panel, requests = await shown_panel(table, clock, Load())
    clock.time += 13 * 60
    await show(panel, table := next_move(next_move(table)))
    assert (len(requests), panel.reachable) == (1, True)
    clock.time += 90
    await show(panel, replace(table, closes_at=0))
    assert (len(requests), panel.reachable) == (1, False)


@pytest.mark.parametrize("busy", [False, True])
async def test_only_a_busy_bot_merges_the_computers_moves(busy):
    load, table = Load(), with_a_computer_on_turn(started("spades"))
    load.busy = busy
    panel, requests = await shown_panel(table, FakeClock(), load)
    while 0 not in table.match.progress.waiting:
        await show(panel, table := next_move(table))
    assert len(requests) == 1 if busy else len(requests) >= 3
    assert not all(button.get("disabled") for button in buttons_of(requests[-1].args[1]))


def buttons_of(message):
    return [part for part in flatten(message.components) if "custom_id" in part]
