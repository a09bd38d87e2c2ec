"""Driving `fourhand demo` in a real Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
SMALL_PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 900}
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def start_demo(folder, pace, *flags, **pipes):
    """Its data goes under `folder`, never into the real data folder."""
    homes = dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(folder))
    return subprocess.Popen(
        [sys.executable, "-m", "bot.cli", "demo", "--no-browser", *flags],
        cwd=folder,
        env={**os.environ, **homes, "PYTHONPATH": str(ROOT), "FOURHAND_PACE_SECONDS": str(pace)},
        stdout=subprocess.PIPE,
        text=True,
        **pipes,
    )


@contextmanager
def running_demo(folder, pace, *flags):
    """Yields the page's address."""
    process = start_demo(folder, pace, *flags)
    with process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
    assert process.returncode == 0


@contextmanager
def visit(url, size):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = browser.new_page(viewport=size, device_scale_factor=2 if size != DESKTOP else 1)
        page.set_default_timeout(60_000)
        page.goto(url)
        yield Visitor(page)
        browser.close()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.panel = self.messages.filter(has_text="Only you can see this").last
        self.board = self.messages.filter(has_not_text="Only you can see this").last
        self.cards = self.panel.locator("button:enabled:has(img[alt^='card_'])")
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def command(self, name, *answers):
        """`answers` are typed into its required options, in order."""
        self.page.locator("#channel-composer-input").press_sequentially(f"/{name}")
        self.page.get_by_role("option").filter(has_text=name).first.wait_for()
        self.page.keyboard.press("Enter")
        self.settle()
        for answer in answers:
            self.page.keyboard.type(answer)
            self.page.get_by_role("option").filter(has_text=answer).first.click()
            self.settle()
        if answers:
            self.page.locator("#channel-composer button[type=submit]:visible").click()
        else:
            self.page.keyboard.press("Enter")
        self.settle()

    def button(self, label):
        """The lowest enabled button whose label is this text or matches this pattern."""
        return self.messages.get_by_role("button", name=label, exact=True, disabled=False).last

    def press(self, label):
        self.button(label).click()
        self.settle()

    def choose(self, value, menu=0):
        """Choose by value in one of the last private message's menus."""
        select = self.panel.locator(".preview-select").nth(menu)
        option = select.locator(f"[data-value='{value}']")
        # A redraw of the page closes the menu, so open it until the choice is made.
        for _ in range(10):
            if not option.is_visible():
                select.get_by_role("combobox").click()
            with suppress(BrowserTimeout):
                option.click(timeout=3000)
                break
        else:
            raise AssertionError(f"menu {menu} never offered {value}")
        self.settle()

    def play_a_card(self):
        before = self.cards.first.locator("img").get_attribute("alt")
        self.cards.first.click()
        self.panel.locator(f"button img[alt='{before}']").wait_for(state="detached")
        self.settle()

    def threads(self):
        """Their names, newest first, once there is one."""
        self.page.locator("#thread-picker").wait_for()
        return self.page.locator("#thread-picker option:not([hidden])").all_text_contents()

    def enter_thread(self, name):
        self.page.locator("#thread-picker").select_option(label=name)
        self.wait_until_in(name)

    def leave_thread(self):
        self.page.locator("#thread-back").click()
        self.wait_until_in("cards")

    def wait_until_in(self, name):
        self.page.locator("#channel-name").get_by_text(name, exact=True).wait_for()
        self.settle()

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name, force=True)
        self.settle()
