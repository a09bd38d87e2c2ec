import asyncio
import threading
from dataclasses import replace
from functools import partial
from unittest.mock import AsyncMock, Mock

import pytest

from bot.tables import compiling, thinker
from bot.tables.thinker import Thinker
from engine.challenge.dealing import answer
from engine.errors import Refused
from engine.games import GAMES
from engine.table.duties import next_duty
from tests.bot.tables.parts import started, with_a_computer_on_turn

SPADES = type(GAMES["spades"])


@pytest.fixture
def asked(monkeypatch):
    """The level and effort of every move that was asked for. `normal` answers them all."""
    calls, choose = [], SPADES.choose

    def noting(self, view, level, rng, effort=None):
        if effort is not None:
            calls.append((level, effort))
        return choose(self, view, "normal", rng)

    monkeypatch.setattr(SPADES, "choose", noting)
    monkeypatch.setattr(SPADES, "choose_for_result", lambda s, v, r: noting(s, v, "expert", r, 1))
    monkeypatch.setattr(SPADES, "warm_up", lambda _: None)
    return calls


@pytest.fixture
def table():
    return with_a_computer_on_turn(started("spades"))


def moves(mind, table, **options):
    return mind.moves(table, next_duty(table, 0), **options)


def in_full(mind, table):
    """A move at a table whose cards others play too."""
    state, seat = table.match.state, next_duty(table, 0).seat
    return mind.in_full(table.engine, partial(answer, table.engine, state, seat, "seed"))


async def test_effort_shrinks_under_load_but_never_for_a_daily_deal(asked, table):
    mind = Thinker()
    assert (await moves(mind, table))[1:] == ("expert", 1)
    assert (asked, mind.short_of_processor) == ([("expert", 1)], False)
    crowd = [moves(mind, replace(table, id=str(number))) for number in range(2000)]
    await asyncio.gather(*crowd, in_full(mind, table))
    efforts = sorted(effort for _, effort in asked)
    assert (efforts[0], mind.short_of_processor) == (0.01, True)
    asked.clear()
    await in_full(mind, table)
    assert asked == [("expert", 1)]


async def test_hints_get_all_their_effort_on_a_crowded_bot(asked, table, monkeypatch):
    given, mind = [], Thinker()
    monkeypatch.setattr(SPADES, "hint", lambda _, view, rng, effort=1: given.append(effort))
    crowd = [moves(mind, table) for _ in range(200)]
    await asyncio.gather(*crowd, mind.hint(table, 0))
    assert (mind.short_of_processor, given) == (True, [1])
    assert mind.is_pressed


async def test_background_work_waits_for_the_expert_and_holds_up_nothing(asked, table, monkeypatch):
    compiled, begun, finished, mind = asyncio.Event(), [], threading.Event(), Thinker()
    monkeypatch.setattr(compiling, "in_a_child", lambda _: compiled.wait())
    warming = asyncio.create_task(mind.warm_up())
    job = mind.in_background(table.engine, lambda: begun.append(1) or finished.wait(30))
    job = asyncio.create_task(job)
    await asyncio.sleep(0.05)
    assert not begun
    compiled.set()
    await warming
    await asyncio.gather(
        moves(mind, table), in_full(mind, table), mind.for_review(table.engine, list)
    )
    assert not job.done()
    finished.set()
    assert await job is True


async def test_normal_stands_in_while_compiling_and_a_daily_deal_waits(asked, table, monkeypatch):
    compiled, mind = asyncio.Event(), Thinker()
    monkeypatch.setattr(compiling, "in_a_child", lambda _: compiled.wait())
    monkeypatch.setattr(thinker, "_WAIT_FOR_EXPERT_SECONDS", 0.01)
    warming = asyncio.create_task(mind.warm_up())
    waiting = asyncio.create_task(in_full(mind, table))
    await asyncio.sleep(0)
    assert (await moves(mind, table)).level == "normal"
    with pytest.raises(Refused, match="warming-up"):
        await mind.hint(table, 0)
    assert [level for level, _ in asked] == ["normal"]
    compiled.set()
    await asyncio.gather(warming, waiting)
    await moves(mind, table)
    assert [level for level, _ in asked] == ["normal", "expert", "expert"]


async def test_a_review_holds_up_no_move(asked, table, monkeypatch):
    finished, mind = threading.Event(), Thinker()
    review = asyncio.create_task(mind.for_review(table.engine, lambda: finished.wait(30)))
    await asyncio.sleep(0)
    await asyncio.gather(moves(mind, table), in_full(mind, table))
    assert not review.done()
    finished.set()
    await review


async def test_a_queue_of_moves_holds_up_no_cover_and_no_hint(asked, table, monkeypatch):
    answered, mind, seat = threading.Event(), Thinker(), next_duty(table, 0).seat
    choose = SPADES.choose
    monkeypatch.setattr(SPADES, "choose", lambda *given: answered.wait(30) and choose(*given))
    backlog = asyncio.create_task(moves(mind, table))
    await asyncio.sleep(0)
    await asyncio.gather(mind.cover(table, seat), mind.hint(table, seat))
    assert not backlog.done()
    answered.set()
    await backlog
    assert [level for level, _ in asked] == ["expert"]


async def test_an_expert_that_cannot_be_loaded_holds_up_no_match(asked, table, monkeypatch):
    monkeypatch.setattr(compiling, "in_a_child", AsyncMock())
    monkeypatch.setattr(SPADES, "warm_up", Mock(side_effect=ImportError))
    mind = Thinker()
    await mind.warm_up()
    same_cards = asyncio.create_task(in_full(mind, table))
    await asyncio.wait_for(moves(mind, table), 10)
    assert ([level for level, _ in asked], same_cards.cancel()) == (["normal"], True)
