"""`fourhand doctor --live`"""

import json
import sys
from functools import cache
from itertools import count

import pytest

from bot.cli.main import main
from bot.hosting.doctor import live
from bot.hosting.doctor.application import check_discord
from bot.settings import Settings
from bot.ui.samples import samples
from tests.wire.server import LoopbackDiscord

ACTIONS = {"Posting", "Editing", "Deleting"}
MESSAGES = "/channels/*/messages*"
kinds = cache(lambda kinds_of_screen=live.kinds_of_screen: kinds_of_screen({}))


@pytest.fixture
async def discord():
    async with LoopbackDiscord(rate_limits=False) as server:
        yield server
    assert server.violations == []


@pytest.fixture
def check(discord, channel, monkeypatch):
    """With no waiting, and the address put back afterwards."""
    monkeypatch.setattr("discord.http.Route.BASE", discord.api_url)
    monkeypatch.setattr(live, "Pacer", lambda clock, _, pacer=live.Pacer: pacer(clock, None))
    monkeypatch.setattr(live, "kinds_of_screen", lambda _: kinds())
    settings = Settings(DISCORD_TOKEN=discord.token, FOURHAND_API_URL=discord.api_url)

    async def run():
        found = [each async for each in check_discord(settings, None, channel.id)]
        verdicts = {(verdict, subject) for verdict, subject, _ in found}
        assert not [each for _, each in verdicts if {("ok", each), ("fault", each)} <= verdicts]
        run.ok = {subject for verdict, subject in verdicts if verdict == "ok"}
        return [f"{verdict} {text}" for verdict, _, text in found]

    return run


def test_it_sends_every_sample_in_its_longest_language():
    sent = {screen.name.split()[0]: screen.message for kind in kinds() for screen in kind}
    for name, message in samples("de"):
        assert live._length(sent.pop(name)) >= live._length(message) - 40, name
    assert not sent


async def test_it_leaves_only_an_archived_thread(discord, channel, check):
    report, screens = await check(), sum(map(len, kinds()))
    assert report[-1] == f"ok Discord took {screens} of {screens} screens."
    assert not [line for line in report if line.startswith("fault")]
    assert check.ok >= ACTIONS
    [thread] = [each for each in discord.channels.values() if each.parent is channel]
    assert (thread.archived, thread.messages, channel.messages) == (True, [], [])
    assert discord.rest.counts["POST /channels/{channel}/messages"] == len(kinds()) + 1


async def test_a_refusal_of_any_screen_is_reported_in_discords_words(discord, channel, check):
    def is_a_screen(call):
        return "Fourhand check" not in json.dumps(call.body)

    for method in ("POST", "PATCH"):
        discord.faults.inject(
            method, MESSAGES, status=403, code=50013, times=None, when=is_a_screen
        )
    report = "\n".join(await check())
    for screen in (screen for kind in kinds() for screen in kind):
        assert f"fault {screen.name}, posting" in report
    assert "HTTP 403, code 50013: Missing Permissions" in report
    assert "fault Discord took 0 of" in report


async def test_refused_edits_deletes_and_threads_are_reported(discord, channel, check, monkeypatch):
    monkeypatch.setattr(live, "kinds_of_screen", lambda _: kinds()[:2])
    channel.deny("create_public_threads")
    discord.faults.inject("PATCH", MESSAGES, status=403, code=200000)
    discord.faults.inject("DELETE", MESSAGES, status=403, code=50001)
    faults = [line.split(":")[0] for line in await check() if line.startswith("fault")]
    assert faults == [
        "fault A plain message, editing",
        "fault A plain message, deleting",
        "fault The thread, opening",
    ]
    assert check.ok & ACTIONS == {"Posting"}


@pytest.mark.parametrize("earlier", [0, 2])
async def test_one_refused_deletion_gets_one_verdict(discord, check, monkeypatch, earlier):
    monkeypatch.setattr(live, "kinds_of_screen", lambda _: kinds()[:3])
    seen = count()
    discord.faults.inject(
        "DELETE", MESSAGES, status=403, code=50013, when=lambda _: next(seen) == earlier
    )
    [said] = [line for line in await check() if "delet" in line.lower()]
    assert said.startswith("fault")
    assert check.ok & ACTIONS == {"Posting", "Editing"}


async def test_a_closed_channel_is_one_refusal_and_a_failure(discord, channel, make_bot):
    channel.deny("send_messages")
    link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"
    doctor = make_bot(command=(sys.executable, "-m", "bot.cli", "doctor", "--live", link))
    await doctor.launch()
    assert await doctor.wait_for_exit(60) == 1
    assert doctor.output.count("code 50013: Missing Permissions") == 1
    assert discord.token not in doctor.output


@pytest.mark.parametrize("typed", ["#general", "0", "9" * 19, "١٢٣"])
def test_what_is_no_channel_is_refused(typed, capsys):
    assert main(["doctor", "--live", typed]) == 1
    assert "Copy Link" in capsys.readouterr().err
