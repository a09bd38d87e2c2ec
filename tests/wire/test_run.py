"""`fourhand run`: starting, stopping, and every way that a start can fail."""

import asyncio
import json
import os
import signal
import socket

import aiohttp
import psutil
import pytest

from tests.wire.player import ClickingPlayer, is_modest
from tests.wire.sitting import Sitting

SYNC = "PUT /applications/{application}/commands"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def refusal(process):
    await process.launch()
    assert await process.wait_for_exit(60) == 1
    [sentence] = process.output.splitlines()
    return sentence


async def test_it_syncs_once_prints_the_invite_and_stops_cleanly(discord, make_bot, tmp_path):
    (tmp_path / ".env").write_text(f'DISCORD_TOKEN = "Bot {discord.token}"\r\n', "utf-16")
    bot = make_bot(env={"DISCORD_TOKEN": ""})
    for stop in (signal.SIGTERM, signal.SIGINT):
        await bot.start()
        os.kill(bot.pid, stop)
        assert await bot.wait_for_exit(30) == 0
    assert {"spades", "hazari", "leaderboard"} <= discord.commands.keys()
    assert discord.rest.counts[SYNC] == 1
    assert "/oauth2/authorize?client_id=900000000000000001" in bot.output
    assert not any(word in bot.output for word in (discord.token, "Traceback", "WARNING", "ERROR"))


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"FOURHAND_PACE_SECONDS": "soon"}, "FOURHAND_PACE_SECONDS is wrong"),
        ({"FOURHAND_DATABSE": "mine.db"}, "the nearest is FOURHAND_DATABASE"),
        ({"FOURHAND_DATABASE": f"{__file__}/fourhand.db"}, "cannot be opened"),
    ],
)
async def test_a_bad_setting_is_one_sentence(discord, make_bot, env, cause):
    assert cause in await refusal(make_bot(env=env))
    assert not discord.rest.recent


async def test_a_rejected_token_is_one_sentence(discord, make_bot):
    sentence = await refusal(make_bot(env={"DISCORD_TOKEN": "an.old.token"}))
    assert "Reset Token" in sentence
    assert "an.old.token" not in sentence
    assert len(discord.take_violations()) == 1


async def test_discord_being_down_is_one_sentence_in_the_format_of_the_log(discord, make_bot):
    discord.faults.inject("GET", "/users/@me", status=503, times=None)
    entry = json.loads(await refusal(make_bot(env={"FOURHAND_LOG_FORMAT": "JSON"})))
    assert entry["level"] == "ERROR"
    assert entry["message"].startswith("Discord could not be reached at 127.0.0.1 (503)")


async def test_a_port_in_use_is_one_sentence(discord, make_bot):
    sentence = await refusal(make_bot(env={"FOURHAND_METRICS_PORT": str(discord.port)}))
    assert "change FOURHAND_METRICS_PORT" in sentence


async def test_a_crash_loop_leaves_the_last_logins_unused(discord, make_bot):
    discord.gateway.identifies = 950
    bot = make_bot()
    await bot.launch()
    await discord.until(lambda: discord.rest.counts["GET /gateway/bot"], 60)
    with pytest.raises(TimeoutError):
        await bot.wait_until_ready(1.5)
    assert await bot.terminate(30) == 0
    assert discord.gateway.identifies == 950


async def test_health_metrics_and_json_logs(discord, make_bot, channel, ana):
    port = free_port()
    bot = make_bot(env={"FOURHAND_METRICS_PORT": str(port), "FOURHAND_LOG_FORMAT": "json"})
    await bot.start()
    discord.faults.inject("PATCH", "/channels/*", status=429)
    await ana.slash(channel, "spades start", level="normal")
    await ana.tap(channel, "start")
    # Into the second deal, for which the board is edited.
    await ClickingPlayer(ana, channel, accepts=is_modest).play(moves=16)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:

        async def health():
            async with http.get("/health") as answer:
                return answer.status, await answer.json()

        async def figures():
            async with http.get("/metrics") as answer:
                lines = (await answer.text()).splitlines()
            pairs = (line.split() for line in lines if line.startswith("fourhand_"))
            return {name.removeprefix("fourhand_"): float(value) for name, value in pairs}

        async def all_measured():
            seen = await figures()
            timed = ("click", "board_lag", "thinking")
            return seen["rate_limited_total"] and all(seen[f"{x}_seconds_count"] for x in timed)

        assert await health() == (200, {"ok": True, "discord": True, "database": True})
        await eventually(all_measured)
        assert (await figures())["live_tables"] == 1

        async def unwell():
            return await health() == (503, {"ok": False, "discord": False, "database": True})

        discord.gateway.drop(refuse_for=600)
        await eventually(unwell)

    listening = psutil.Process(bot.pid).net_connections()
    assert [each.laddr for each in listening if each.status == "LISTEN"] == [("127.0.0.1", port)]
    await bot.kill()
    entries = [json.loads(line) for line in bot.output.splitlines()]
    assert any("/oauth2/authorize" in entry["message"] for entry in entries)


async def eventually(condition):
    async with asyncio.timeout(30):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def test_an_entry_point_command_is_kept(discord, make_bot):
    discord.commands["launch"] = {"id": "5", "name": "launch", "type": 4, "handler": 2}
    bot = make_bot()
    await bot.start()
    assert {"launch", "spades"} <= discord.commands.keys()
    assert "WARNING" not in bot.output


async def test_a_failed_sync_stops_no_match(discord, make_bot):
    bot = make_bot()
    await bot.start()
    table = await Sitting(bot, "spades").start()
    await bot.kill()
    del discord.commands["help"]
    discord.faults.inject("PUT", "/applications/*/commands", status=400, code=30034)
    await bot.start()
    await table.decide()
    assert "did not take the slash commands (HTTP 400, code 30034" in bot.output


async def test_a_refusal_at_the_start_does_not_blame_the_network(discord, make_bot):
    discord.faults.inject("GET", "/users/@me", status=403, code=40333, times=None)
    sentence = await refusal(make_bot())
    assert "40333" in sentence
    assert "network" not in sentence
