"""Real discord.py processes work against the loopback, and the harness controls them."""

import asyncio
import signal
import sys

import psutil
import pytest

from tests.benchmarks.idle_bot import loopback_url
from tests.wire.errors import Rule
from tests.wire.player import ClickingPlayer
from tests.wire.process import BotExited
from tests.wire.slash import NotPossible

IDLE_BOT = (sys.executable, "-m", "tests.benchmarks.idle_bot")
TOY_BOT = (sys.executable, "-m", "tests.wire.toy_bot")


@pytest.fixture
async def toy_bot(make_bot, channel):
    process = make_bot(command=TOY_BOT)
    await process.start()
    yield process
    assert "Traceback" not in process.output


async def test_the_idle_bot_answers_across_a_kill(discord, make_bot, ana, channel):
    bot = make_bot(command=IDLE_BOT)
    await bot.start()
    panel = (await ana.press_raw(channel, "again")).message
    first_pid = bot.pid
    await bot.restart()
    assert not psutil.pid_exists(first_pid)
    assert (await ana.click(panel, "again")).answered
    assert bot.rss > 10_000_000
    assert await bot.terminate() == -signal.SIGTERM


async def test_a_click_during_a_drop_is_replayed(discord, make_bot, ana, channel):
    discord.interactions.answer_seconds = 10  # discord.py may back off before it reconnects
    await make_bot(command=IDLE_BOT).start()
    await ana.press_raw(channel, "before")
    discord.gateway.drop()
    assert (await ana.press_raw(channel, "during")).answered
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_a_wrong_token_is_refused(discord, make_bot):
    with pytest.raises(BotExited, match="LoginFailure"):
        await make_bot(command=IDLE_BOT, env={"DISCORD_TOKEN": "wrong"}).start()
    assert discord.take_violations() == [Rule.BAD_LOGIN]


async def test_the_urls_cannot_be_overridden(make_bot):
    bot = make_bot(command=(sys.executable, "-c", ""), env={"fourhand_api_url": ""})
    with pytest.raises(ValueError, match="loopback"):
        await bot.launch()


@pytest.mark.parametrize("value", ["", "not a url"])
def test_the_idle_bot_insists_on_loopback_urls(monkeypatch, value):
    monkeypatch.setenv("FOURHAND_API_URL", value)
    with pytest.raises(SystemExit, match="FOURHAND_API_URL"):
        loopback_url("FOURHAND_API_URL")


async def test_a_worker_does_not_outlive_the_bot(make_bot):
    bot = make_bot(command=("sh", "-c", "sleep 60 & echo $!"))
    await bot.launch()
    await bot.wait_for_exit()
    await asyncio.sleep(0.1)
    try:
        status = psutil.Process(int(bot.output)).status()
    except psutil.NoSuchProcess:
        status = psutil.STATUS_DEAD
    assert status in (psutil.STATUS_DEAD, psutil.STATUS_ZOMBIE)


async def test_the_clicking_player_finishes_a_match(toy_bot, ana, channel):
    with pytest.raises(NotPossible):
        await ana.slash(channel, "toy start", cards=14)
    await ana.slash(channel, "toy start", cards=4)
    player = ClickingPlayer(ana, channel)
    await player.play(within=10)
    assert player.moves == 4
    assert player.hand_presses >= 1
    assert channel.messages[-1].text == "Over"


async def test_discord_py_understands_every_payload(discord, toy_bot, guild, ana, channel):
    discord.schema = None  # the library's own views and uploads give ids as numbers, not strings
    ben = guild.add_member("Ben")
    panel = (await ana.slash(channel, "toy tour", guest=ben)).message
    await channel.until(lambda: panel.controls)
    assert (await ana.select(panel, "menu", "Ace")).message.text == "Ace"
    thread = next(each for each in guild.channels.values() if each.parent)
    (upload,) = thread.messages
    assert (upload.form.files[0].data, upload.pinged) == (b"score", {ben.id})

    assert thread.is_at_bottom(upload)
    thread.bury(ben, 2)
    assert not thread.is_at_bottom(upload)
    thread.delete_message(upload)
    thread.archive()
    channel.deny("send_messages")
    channel.delete()
    guild.kick_bot()
    guild.invite_bot()
    # Events arrive in order, so this answer comes after all of them were read.
    await ana.slash(guild.add_channel(), "toy start", cards=1)
    heard = set(toy_bot.output.split())
    assert {"MESSAGE_CREATE", "MESSAGE_DELETE", "THREAD_UPDATE", "THREAD_DELETE"} <= heard
    assert {"CHANNEL_UPDATE", "CHANNEL_DELETE", "GUILD_DELETE"} <= heard
