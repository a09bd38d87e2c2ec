"""A whole night in the demo at a phone's width, for the README's picture of an event.

python -m tests.demo.night docs/event.png
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.demo.browser import running_demo, visit
from tests.demo.screenshots import side_by_side

ENTRANTS = ("Sam", "Noor", "Kim")
ROUNDS = DEALS = 4


def play_round(visitor, number):
    visitor.page.locator("#thread-picker option", has_text=f"Round {number}").wait_for(
        state="attached"
    )
    for name in ENTRANTS * DEALS:
        visitor.view_as(name)
        if visitor.page.locator("#channel-name").inner_text() == "cards":
            visitor.enter_thread(visitor.threads()[0])
        if not visitor.button("Up").count():
            visitor.press("My hand")
        visitor.press("Up")
    for name in ENTRANTS:
        visitor.view_as(name)
        if visitor.page.locator("#channel-name").inner_text() != "cards":
            visitor.leave_thread()


def photographs(visitor, folder):
    def shoot(message, saying):
        message.get_by_text(saying).first.wait_for()
        visitor.page.locator("#channel-timeline").dispatch_event("wheel")
        path = folder / f"{saying}.png"
        message.locator(".component-container").screenshot(path=path)
        return path

    sign = visitor.messages.first
    visitor.command("event create", "Hazari", "night")
    for name in ENTRANTS:
        visitor.view_as(name)
        visitor.press("Join")
    yield shoot(sign, "Joined")
    visitor.view_as("Alex")
    visitor.press("Begin")
    for number in range(1, ROUNDS + 1):
        if number == 2:
            yield shoot(sign, "Round 2")
            visitor.press("My table")
            yield shoot(visitor.panel, "Table 1")
        play_round(visitor, number)
    yield shoot(sign, "🏆")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as home,
        running_demo(home, 0) as url,
        visit(url, {"width": 360, "height": 740}) as visitor,
    ):
        side_by_side(list(photographs(visitor, Path(home))), sys.argv[1])
