"""`fourhand demo`, in a real browser, on a small phone."""

import re

import pytest

from tests.demo.browser import CHROMIUM, SMALL_PHONE, running_demo, visit

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")

_MEASURE = """panel => ({
  height: panel.getBoundingClientRect().height,
  right: Math.max(...[...panel.querySelectorAll(".component-button")].map(
    button => button.getBoundingClientRect().right)),
  cards: [...panel.querySelectorAll("button:has(img[alt^='card_'])")].map(card => {
    const {x, y, bottom} = card.getBoundingClientRect();
    return [Math.round(x), Math.round(y), Math.round(bottom)];
  }),
})"""


def card_places(visitor):
    """Where the cards are on the screen, once the panel has been seen to fit."""
    visitor.page.evaluate("() => new Promise(r => requestAnimationFrame(() => setTimeout(r, 50)))")
    panel = visitor.panel.evaluate(_MEASURE)
    assert panel["height"] <= SMALL_PHONE["height"]
    assert panel["right"] <= SMALL_PHONE["width"]
    assert all(top >= 0 and bottom <= SMALL_PHONE["height"] for _, top, bottom in panel["cards"])
    return panel["cards"]


def assert_unmoved(visitor, before):
    """To the pixel by which a browser rounds its scrolling."""
    for now, then in zip(card_places(visitor), before, strict=True):
        assert now == pytest.approx(then, abs=1)


def think(visitor):
    """Until the countdown has changed."""
    countdown = visitor.panel.locator("time.discord-timestamp")
    first = countdown.inner_text()
    assert re.fullmatch(r"in \d+ (second|minute)s?", first)
    if "second" in first:
        countdown.filter(has_not_text=first).wait_for()


def play_a_spades_deal(visitor):
    card_places(visitor)
    visitor.press("Show cards")
    card_places(visitor)
    visitor.press("1")
    for trick in range(12):
        visitor.cards.first.wait_for()
        at_the_start = card_places(visitor)
        assert len(at_the_start) == 13 - trick
        if trick % 4 == 0:
            think(visitor)
        assert_unmoved(visitor, at_the_start)
        visitor.play_a_card()


def play_a_hazari_deal(visitor):
    visitor.cards.first.wait_for()
    at_the_start = card_places(visitor)
    assert len(at_the_start) == 13
    for place in (0, 12, 0, 12):
        before = visitor.panel.inner_html()
        visitor.cards.nth(place).click()
        visitor.settle()
        assert visitor.panel.inner_html() != before
        assert_unmoved(visitor, at_the_start)
    visitor.press("Up")


def test_a_deal_of_each_game_fits_a_small_phone_and_no_card_moves(tmp_path):
    with running_demo(tmp_path, pace=0) as url, visit(url, SMALL_PHONE) as visitor:
        for label in ("Learn", "Learn Spades"):
            visitor.press(label)
        card_places(visitor)
        visitor.play_a_card()
        visitor.button("Next").wait_for()

        visitor.command("spades start")
        visitor.press("Start")
        visitor.button("Show cards").wait_for()
        play_a_spades_deal(visitor)
        visitor.panel.get_by_text("Deal 2").wait_for()
        assert re.search(r"Bid \d+, took", visitor.panel.inner_text())
        card_places(visitor)
        for label in ("More", "Leave", "Leave and lose"):
            visitor.panel.get_by_role("button", name=label, exact=True).click()
            visitor.settle()
            card_places(visitor)

        visitor.command("hazari start")
        visitor.press("Start")
        play_a_hazari_deal(visitor)
        visitor.panel.get_by_text("Last deal: you took").wait_for()
        card_places(visitor)
        visitor.press("Last deal")
        assert "Round 4" in visitor.panel.inner_text()
        card_places(visitor)

        visitor.page.set_viewport_size({"width": 1280, "height": 900})
        visitor.view_as("Sam")
        visitor.press("My hand")
        assert "no seat" in visitor.panel.inner_text()
