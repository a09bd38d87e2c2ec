"""The bot in a simulated server, and the page that shows it."""

import asyncio
import logging
import webbrowser
from contextlib import AsyncExitStack
from typing import Any, cast

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.base.advice import launch
from bot.base.errors import HostError
from bot.base.logs import start_logging
from bot.base.tasks import Tasks
from bot.client import Fourhand
from bot.demo.folder import demo_folder
from bot.demo.page import LivePage
from bot.demo.server import Server
from bot.discord_io.channel import Channel
from bot.discord_io.clock import SystemClock
from bot.discord_io.emoji import find_emoji
from bot.store import open_store
from bot.ui.kit.words import words_for
from bot.ui.pages.learn import welcome
from bot.ui.pictures.emoji import emoji_png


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


async def serve_demo(pace: float, port: int, *, open_browser: bool, fresh: bool = False) -> None:
    start_logging(logging.WARNING)
    clock, chores = StageClock(), Tasks()
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(demo_folder(fresh=fresh))
        try:
            store = await stack.enter_async_context(open_store(str(folder / "demo.db")))
        except HostError:
            raise HostError(
                f"The demo's data in {folder} cannot be opened; add --fresh to start over."
            ) from None
        bot = Fourhand(store, pace=pace, limits=None, clock=clock)
        # Started outside SimCord, which would otherwise hold every click until it is done.
        chores.start(bot.thinker.warm_up(), "Warming up")
        stack.push_async_callback(chores.cancel_all)
        env = simcord.Env(bot, check_errors=False, settle_timeout=300)
        server = Server(env, folder / "server.json")
        clock.attach(env)
        stack.callback(server.save)
        await env.start()
        stack.enter_context(env.time_context())
        stack.push_async_callback(env.shutdown)
        await _show(env, server, port, open_browser=open_browser)


async def _show(env: simcord.Env, server: Server, port: int, *, open_browser: bool) -> None:
    bot = cast(Fourhand, env.bot)
    await find_emoji(bot, bot.pacer, bot.readers.emoji, upload=True)
    # SimCord throws uploaded images away, so the page is handed them.
    deck = {name: emoji_png(name) for name in bot.readers.emoji}
    assets = {
        f"{CDN_BASE}/emojis/{emoji}.png": (f"{name}.png", deck[name])
        for name, emoji in bot.readers.emoji.items()
    }
    if server.is_empty:
        await Channel(bot, server.channel.id).post(welcome(words_for(None)), "welcome")
    preview = env.preview(
        server.channel, viewers=server.members, layout="channel", port=port, assets=assets
    )
    page = LivePage(env, server, preview, deck)
    try:
        await page.open()
    except simcord.SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise HostError(
                f"Port {port} is taken or not allowed; choose another --port."
            ) from None
        install = launch().to_install("demo")
        raise HostError(f"The demo cannot start ({error}); {install}.") from None
    print(f"The demo is at {page.url}")
    print("Press Learn or Play there. Ctrl-C ends the demo.", flush=True)
    if open_browser:
        await asyncio.to_thread(webbrowser.open, page.url)
    await page.run()
