"""Every kind of screen at a phone's width, as the demo draws it. Names any panel that is too tall.

python -m tests.demo.screenshots FOLDER [--language de ...] [--only panel] [--text-only] [--plain]
"""

import argparse
import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

import simcord
from PIL import Image
from playwright.async_api import Error as BrowserError
from playwright.async_api import async_playwright
from simcord.backend.cdn import CDN_BASE

from bot.client import Fourhand
from bot.demo.page import LivePage
from bot.demo.server import Server
from bot.discord_io.channel import Channel
from bot.discord_io.emoji import find_emoji
from bot.store import open_store
from bot.ui.kit.words import LANGUAGES
from bot.ui.pictures.emoji import emoji_png
from bot.ui.samples import NAMES, samples
from tests.demo.browser import CHROMIUM, OFFLINE, SMALL_PHONE

README_PICTURE = ("welcome", "spades-lesson-3-panel", "spades-playing-panel")
README_PICTURE += ("hazari-arranging-panel",)
CHALLENGE_PICTURE = ("challenge-3", "spades-challenge-played-panel", "challenge-result-1")
CHALLENGE_PICTURE += ("challenge-compare",)
AROUND_A_PANEL = 60
"""The author's line, "Only you can see this" and the margins, in pixels."""
NOW = 1_800_000_000
ON_A_SHEET = 8
SCALE = 1.5


async def photograph(env, server, arguments):
    bot, channel = env.bot, server.channel
    await find_emoji(bot, bot.pacer, bot.readers.emoji, upload=True)
    emoji = bot.readers.emoji
    deck = {name: emoji_png(name) for name in emoji}
    assets = {f"{CDN_BASE}/emojis/{emoji[n]}.png": (f"{n}.png", png) for n, png in deck.items()}
    preview = env.preview(channel, viewers=server.members, layout="channel", assets=assets)
    await LivePage(env, server, preview, deck).open()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        size = {**SMALL_PHONE, "height": 1500}
        page = await browser.new_page(viewport=size, device_scale_factor=SCALE)
        await page.clock.set_fixed_time(NOW + 5)
        await page.goto(str(preview.url))
        for language in arguments.language:
            shots = {}
            listed = samples(
                language,
                emoji=None if arguments.plain else emoji,
                text_only=arguments.text_only,
                names=arguments.names,
                now=NOW,
            )
            chosen = [each for each in listed if any(part in each[0] for part in arguments.only)]
            for first in range(0, len(chosen), 12):
                batch, outlet = chosen[first : first + 12], Channel(bot, channel.id)
                posted = [await outlet.post(await bot.painter.finished(m), None) for _, m in batch]
                await preview.refresh()
                for (name, _), message in zip(batch, posted, strict=True):
                    shots[name] = arguments.folder / f"{language}-{name}.png"
                    height = await shoot(page, message, shots[name]) + AROUND_A_PANEL
                    if name.endswith("panel") and height > arguments.tallest:
                        print(f"{language} {name}: {height:.0f} px")
                for message in posted:
                    await outlet.delete(message)
            make_sheets(shots, arguments.folder, language)
        await browser.close()
    await preview.close()


async def shoot(page, message, path):
    shown = page.locator(f"article.channel-message[data-message-id='{message}']")
    await shown.wait_for()
    card = shown.locator(".component-container")
    subject = card if await card.count() else shown
    # A redraw of the page scrolls it, so shoot until the message has kept still.
    for _ in range(10):
        await page.locator("#channel-timeline").dispatch_event("wheel")
        await shown.evaluate("message => message.scrollIntoView()")
        await page.wait_for_function("() => [...document.images].every(image => image.complete)")
        if box := await subject.bounding_box():
            clip = {"x": 62, "y": box["y"] - 4, "width": 292, "height": box["height"] + 8}
            with suppress(BrowserError):
                await page.screenshot(path=path, clip=clip)
                if box == await subject.bounding_box():
                    return box["height"]
    raise AssertionError(f"{path.name} never kept still")


def make_sheets(shots, folder, language):
    paths = list(shots.values())
    for number, first in enumerate(range(0, len(paths), ON_A_SHEET), 1):
        side_by_side(paths[first : first + ON_A_SHEET], folder / f"{language}-sheet{number}.png")
    if shots.keys() >= set(README_PICTURE):
        side_by_side([shots[name] for name in README_PICTURE], folder / f"{language}.png")
    if shots.keys() >= set(CHALLENGE_PICTURE):
        side_by_side(
            [shots[name] for name in CHALLENGE_PICTURE], folder / f"{language}-challenge.png"
        )


def side_by_side(paths, target):
    images = [Image.open(path).convert("RGB") for path in paths]
    size = sum(image.width for image in images), max(image.height for image in images)
    sheet, left = Image.new("RGB", size, images[0].getpixel((1, 1))), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width
    sheet.quantize(192, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(target)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", nargs="+", choices=LANGUAGES, default=["en"])
    parser.add_argument("--only", nargs="+", default=[""], help="parts of the screens' names")
    parser.add_argument("--names", nargs="+", default=NAMES, help="up to three players")
    parser.add_argument("--tallest", type=int, default=SMALL_PHONE["height"])
    parser.add_argument("--text-only", action="store_true")
    parser.add_argument("--plain", action="store_true", help="before the emoji are uploaded")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        async with open_store(f"{home}/samples.db") as store:
            env = simcord.Env(Fourhand(store, pace=0, limits=None))
            server = Server(env, Path(home) / "server.json")
            await env.start()
            await photograph(env, server, arguments)
            await env.shutdown()


if __name__ == "__main__":
    asyncio.run(main())
