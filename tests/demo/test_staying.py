"""What the demo keeps between runs, its threads, and its menus."""

import subprocess

import pytest

from tests.demo.browser import CHROMIUM, running_demo, start_demo, visit

PHONE = {"width": 360, "height": 740}


def open_hazaris_menu(visitor):
    visitor.command("hazari start")
    visitor.press("Start")
    visitor.cards.first.wait_for()
    # A hand with one good split has no menu.
    while not (menu := visitor.panel.get_by_role("combobox")).count():
        hand = visitor.cards.evaluate_all("cards => cards.map(card => card.firstChild.innerHTML)")
        visitor.press("Up")
        while visitor.cards.count() < 13 or hand == visitor.cards.evaluate_all(
            "cards => cards.map(card => card.firstChild.innerHTML)"
        ):
            visitor.page.wait_for_timeout(100)
    menu.click()
    visitor.page.wait_for_timeout(300)
    box = visitor.panel.get_by_role("option").first.bounding_box()
    assert 0 <= box["y"] < PHONE["height"] - box["height"]
    visitor.page.keyboard.press("Escape")


def hand_of(visitor):
    visitor.press("My hand")
    visitor.cards.first.wait_for()
    return visitor.cards.locator("img").evaluate_all("cards => cards.map(card => card.alt)")


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")
def test_a_match_and_an_events_thread_are_there_next_time(tmp_path, monkeypatch):
    monkeypatch.setenv("FOURHAND_DATABASE", str(tmp_path / "real.db"))
    with running_demo(tmp_path, 0) as url, visit(url, PHONE) as visitor:
        open_hazaris_menu(visitor)
        hand = hand_of(visitor)
        visitor.view_as("Sam")
        visitor.command("event create", "Spades", "night")
        for name in ("Noor", "Kim", "Sam"):
            visitor.view_as(name)
            visitor.press("Join")
        visitor.press("Begin")
        [thread] = visitor.threads()
        number = visitor.page.locator("#thread-picker option").last.get_attribute("value")
        visitor.page.locator("#channel-composer-input").fill(f"See <#{number}>")
        visitor.page.keyboard.press("Enter")
        visitor.messages.locator("[data-channel]").last.click()
        visitor.wait_until_in(thread)
        visitor.command("spades rules")
        visitor.panel.get_by_text("Two teams of two").wait_for()
        visitor.leave_thread()

    with running_demo(tmp_path, 0) as url, visit(url, PHONE) as visitor:
        assert hand_of(visitor) == hand
        visitor.view_as("Sam")
        visitor.messages.locator("a[href*='discord.com/channels']").first.click()
        visitor.wait_until_in(thread)
        visitor.leave_thread()
        visitor.enter_thread(thread)
        visitor.press("My hand")
        visitor.button("Show cards").wait_for()
    assert not (tmp_path / "real.db").exists()


def test_a_second_demo_is_refused_and_fresh_starts_over(tmp_path):
    old = tmp_path / "fourhand" / "demo" / "demo.db"
    old.parent.mkdir(parents=True)
    old.write_text("no database " * 100)

    def refusal(*flags):
        process = start_demo(tmp_path, 0, *flags, stderr=subprocess.PIPE)
        _, said = process.communicate(timeout=120)
        assert process.returncode != 0
        return said

    assert "cannot be opened; add --fresh" in refusal()
    with running_demo(tmp_path, 0, "--fresh"):
        assert "already running" in refusal("--fresh")
        assert old.read_bytes().startswith(b"SQLite")
