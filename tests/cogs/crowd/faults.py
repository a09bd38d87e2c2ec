"""Each rule of the watcher catches a fault that is put into the bot. Run this file by its name."""

from dataclasses import replace
from itertools import count
from unittest.mock import AsyncMock

import pytest

from bot.actions.event_runner import EventRunner
from bot.publish.challenges import ChallengePublisher
from bot.ui.challenges.public import challenge_message
from engine.challenge.state import Challenge
from engine.event.state import Event
from tests.cogs.crowd.evening import spend_an_evening
from tests.cogs.crowd.watcher import Broken


async def crown_unapproved(runner, event, crown=EventRunner.crown):
    return await crown(runner, replace(event, approved=True))


async def post_twice(publisher, reply, challenge, answer=ChallengePublisher.answer):
    await answer(publisher, reply, challenge)
    await reply.public(challenge_message(reply.words, challenge, ping=True))


async def moderates(_, caller, table):
    return caller.moderator


_keys = count()
ANY_NUMBER_OF_GOES = {
    "engine.challenge.state.Challenge.entrant": lambda *_: None,
    "engine.challenge.state.Challenge.key_of": lambda *who, key=Challenge.key_of: (
        f"{key(*who)}{next(_keys)}"
    ),
}
FAULTS = {
    "principle 1": ("events", {"engine.table.state.Table.is_no_show": lambda *_: False}),
    "principle 2": ("events", {"bot.actions.playing.MatchActions._moderates": moderates}),
    "no title without play": ("events", {"engine.event.state.Event.titled": Event.kept}),
    "no role without approval": (
        "events",
        {"bot.actions.event_runner.EventRunner.crown": crown_unapproved},
    ),
    "principle 3": ("events", {"engine.event.downtime.give_back": lambda *_: []}),
    "principle 4": ("events", {"bot.discord_io.threads.is_private": lambda _: False}),
    "Ready means now": ("events", {"engine.event.readiness.READY_SECONDS": 10**6}),
    "a Ready ping too soon": ("events", {"engine.event.readiness._BETWEEN_PINGS_SECONDS": 0}),
    "current hand": ("events", {"bot.publish.panel.Panel._catch_up": AsyncMock(return_value=None)}),
    "counted once": ("events", {"bot.store.results._form_statements": lambda *_: []}),
    "answered": ("events", {"bot.routing.router.Router.press": AsyncMock()}),
    "no errors": ("events", {"engine.event.entering.join": None}),
    "erased": ("events", {"bot.events.registry.Events.forget": AsyncMock(return_value=0)}),
    "one go each": ("tables", ANY_NUMBER_OF_GOES),
    "five seats": ("limits", {"bot.tables.registry.MOST_TABLES_EACH": 6}),
    "ten events": ("limits", {"bot.events.registry.MOST_OPEN": 11}),
    "five challenges": ("limits", {"engine.challenge.state.MOST_OPEN_EACH": 6}),
    "one challenge a pair": ("tables", {"bot.challenges.registry.require_room": lambda *_: None}),
    "five requests": ("limits", {"engine.event.entering._MOST_REQUESTS": 6}),
    "a call too soon": ("limits", {"bot.actions.calls._QUIET_SECONDS": 10}),
    "an invitation too soon": (
        "limits",
        {"bot.actions.calls.Calls._first_lately": AsyncMock(return_value=True)},
    ),
    "a challenge's ping too soon": (
        "limits",
        {"bot.publish.challenges.ChallengePublisher.answer": post_twice},
    ),
}


@pytest.mark.parametrize("rule", FAULTS)
async def test_a_fault_breaks_its_rule(room, caplog, monkeypatch, rule):
    mood, patches = FAULTS[rule]
    for target, fault in patches.items():
        monkeypatch.setattr(target, fault)
    with pytest.raises(Broken) as broken:
        await spend_an_evening(room, caplog, monkeypatch, mood, 21, 600)
    caplog.clear()
    assert broken.value.rule == rule
