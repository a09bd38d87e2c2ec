"""`fourhand demo`, in a real browser."""

import re

import pytest

from tests.demo.browser import CHROMIUM, PHONE, running_demo, visit

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")


def test_a_visitor_plays_a_whole_deal(tmp_path):
    with running_demo(tmp_path, pace=0) as url, visit(url, PHONE) as visitor:
        visitor.command("spades start")
        visitor.press("Start")
        countdown = visitor.panel.locator("time.discord-timestamp")
        visitor.press("Show cards")
        first = countdown.inner_text()
        assert re.fullmatch(r"in \d+ seconds", first)
        countdown.filter(has_not_text=first).wait_for()

        visitor.press("1")
        for _ in range(12):
            visitor.play_a_card()
        visitor.panel.get_by_text("Deal 2").wait_for()
        assert visitor.messages.get_by_text(re.compile(r"bid \d+, took \d+")).count() >= 1

        visitor.view_as("Sam")
        visitor.press("My hand")
        assert "no seat" in visitor.panel.inner_text()
