"""Driving `fourhand demo` in a real Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def running_demo(folder, pace):
    """Yields the page's address."""
    process = subprocess.Popen(
        [sys.executable, "-m", "bot.cli", "demo", "--no-browser"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), "FOURHAND_PACE_SECONDS": str(pace)},
        stdout=subprocess.PIPE,
        text=True,
    )
    with process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
    assert process.returncode == 0


@contextmanager
def visit(url, size):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        page = browser.new_page(viewport=size, device_scale_factor=2 if size == PHONE else 1)
        page.set_default_timeout(60_000)
        page.goto(url)
        yield Visitor(page)
        browser.close()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.panel = self.messages.filter(has_text="Only you can see this").last
        self.settle()

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def command(self, name):
        self.page.locator("#channel-composer-input").press_sequentially(f"/{name}")
        self.page.get_by_role("option").filter(has_text=name).first.wait_for()
        self.page.keyboard.press("Enter")
        self.settle()
        self.page.keyboard.press("Enter")
        self.settle()

    def button(self, label):
        """The lowest enabled button whose label is this text or matches this pattern."""
        return self.messages.get_by_role("button", name=label, exact=True, disabled=False).last

    def press(self, label):
        self.button(label).click()
        self.settle()

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()
