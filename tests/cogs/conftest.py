import logging
from itertools import count
from random import Random

import pytest
from simcord._runtime import _BOT_SCOPE

from bot.base.tasks import Tasks
from bot.demo.stage import StageClock
from bot.store import open_store
from tests.cogs.room import Room, make_bot


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """With SimCord's ids as the salt, every run deals the same cards."""
    draws = count()
    monkeypatch.setattr("secrets.token_hex", lambda size: Random(next(draws)).randbytes(size).hex())


@pytest.fixture
async def store(tmp_path):
    async with open_store(str(tmp_path / "fourhand.db")) as opened:
        yield opened


@pytest.fixture
def simcord_bot(store):
    return make_bot(store, StageClock(), pace=0)


@pytest.fixture
def no_stray_tasks(simcord_env, monkeypatch):
    """SimCord neither waits for a task that a test starts, nor lets it sleep: it would race."""
    start, strays = Tasks.start, []

    def checked(tasks, work, name):
        if _BOT_SCOPE.get() is None:
            strays.append(name)
        return start(tasks, work, name)

    monkeypatch.setattr(Tasks, "start", checked)
    yield
    assert strays == [], "start these through room.as_the_bot"


@pytest.fixture
def room(simcord_env, store, caplog, no_stray_tasks):
    """Fails the test if the bot logs an error that the test did not clear."""
    simcord_env.bot.clock.attach(simcord_env)
    simcord_env.settle_timeout = 90
    yield Room(simcord_env, store)
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def few_looks(monkeypatch):
    """For a test that lasts weeks, in which hourly looks for a deleted message would be all."""
    monkeypatch.setattr("bot.publish.public_message._FIRST_CHECK_SECONDS", 30 * 86400)
    monkeypatch.setattr("bot.publish.public_message._LONGEST_CHECK_SECONDS", 30 * 86400)
    monkeypatch.setattr("engine.event.downtime.precision", lambda _: 86400)
