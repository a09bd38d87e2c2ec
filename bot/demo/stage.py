"""A simulated server with one channel and four members, and the bot in it."""

import asyncio
import logging
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import Fourhand
from bot.demo.page import LivePage
from bot.discord_io.clock import SystemClock
from bot.discord_io.emoji import find_emoji
from bot.hosting.errors import HostError
from bot.hosting.logs import start_logging
from bot.hosting.tasks import Tasks
from bot.store import open_store
from bot.ui.pictures.emoji import emoji_png

VIEWERS = ("Alex", "Sam", "Noor", "Kim")


class StageClock(SystemClock):
    """Sleeps that end only when the page moves SimCord's time on.

    SimCord would otherwise hold back a click's answer until every computer had moved.
    """

    def attach(self, env: simcord.Env) -> None:
        self._env = env
        # SimCord looks whether the bot has settled every 50 ms, which would be most of a click.
        inner: Any = env
        inner._validate_idle = lambda _: 0.002

    async def sleep(self, seconds: float) -> None:
        await self._env.external_wait(asyncio.sleep(seconds), reason="a table's timer")


async def serve_demo(pace: float, port: int, *, open_browser: bool) -> None:
    start_logging(logging.WARNING)
    clock, chores = StageClock(), Tasks()
    with TemporaryDirectory(prefix="fourhand-demo-") as folder:
        async with open_store(str(Path(folder) / "demo.db")) as store:
            bot = Fourhand(store, pace=pace, limits=None, clock=clock)
            # Started outside SimCord, which would otherwise hold every click until it is done.
            chores.start(bot.thinker.warm_up(), "Warming up")
            try:
                async with simcord.run(bot, check_errors=False, settle_timeout=300) as env:
                    clock.attach(env)
                    await _show(env, port, open_browser=open_browser)
            finally:
                await chores.cancel_all()


async def _show(env: simcord.Env, port: int, *, open_browser: bool) -> None:
    env.backend.bot_user.name = "Fourhand"
    bot = cast(Fourhand, env.bot)
    await find_emoji(bot, bot.pacer, bot.readers.emoji, upload=True)
    # SimCord throws uploaded images away, so the page is handed them.
    deck = {name: emoji_png(name) for name in bot.readers.emoji}
    assets = {
        f"{CDN_BASE}/emojis/{emoji}.png": (f"{name}.png", deck[name])
        for name, emoji in bot.readers.emoji.items()
    }
    guild = env.create_guild("Fourhand demo")
    channel = guild.create_text_channel("cards", topic="Type /spades start, or /help")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    viewers = [guild.add_member(env.create_user(name), roles=[managers]) for name in VIEWERS]
    preview = env.preview(channel, viewers=viewers, layout="channel", port=port, assets=assets)
    page = LivePage(env, preview, deck)
    try:
        await page.open()
    except simcord.SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise HostError(
                f"Port {port} is taken or not allowed; choose another --port."
            ) from None
        raise HostError(f'The demo cannot start ({error}); run pip install ".[demo]".') from None
    print(f"The demo is at {page.url}")
    print("Type /spades start in its message box. Ctrl-C ends the demo.", flush=True)
    if open_browser:
        await asyncio.to_thread(webbrowser.open, page.url)
    await page.run()
