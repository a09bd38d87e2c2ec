"""Screenshots of the main screens, from the demo.

python -m tests.demo.screenshots FOLDER [--language de] [--desktop]
"""

import argparse
import tempfile
from pathlib import Path

from PIL import Image

from bot.ui.kit.words import LANGUAGES, words_for
from tests.demo.browser import DESKTOP, SMALL_PHONE, running_demo, visit

PACE_SECONDS = 0.8


class Tour:
    def __init__(self, visitor, language, folder):
        self.visitor, self.words, self.folder = visitor, words_for(language), folder
        self.language = language
        self.shots = []

    def shoot(self, name, message):
        self.visitor.page.mouse.move(0, 0)
        self.visitor.page.wait_for_timeout(700)
        self.shots.append(self.folder / f"{self.language}-{name}.png")
        # Not the element's own screenshot: the page may redraw the message at any moment.
        self.visitor.page.locator("#channel-timeline").dispatch_event("wheel")
        message.evaluate("message => message.scrollIntoView()")
        box = message.evaluate("message => message.getBoundingClientRect().toJSON()")
        self.visitor.page.screenshot(path=self.shots[-1], clip=box)

    def press(self, key):
        self.visitor.press(self.words(key))

    def pages(self):
        visitor = self.visitor
        visitor.command("preferences")
        visitor.choose(self.language)
        self.shoot("preferences", visitor.panel)
        visitor.command("settings")
        visitor.choose(self.language)
        self.shoot("settings", visitor.panel)
        visitor.command("help")
        self.shoot("help", visitor.panel)
        self.press("spades-learn")
        self.shoot("lesson", visitor.panel)
        visitor.command("daily")
        self.shoot("daily", visitor.board)

    def spades(self):
        visitor = self.visitor
        visitor.command("spades start")
        self.shoot("lobby", visitor.board)
        self.press("button-options")
        visitor.choose("300", menu=3)
        self.shoot("options", visitor.panel)
        self.press("button-start")
        visitor.button(self.words("button-blind-nil")).wait_for()
        self.shoot("face-down", visitor.panel)
        self.press("button-look")
        self.shoot("bid", visitor.panel)
        visitor.press("3")
        for trick in range(12):
            visitor.cards.first.wait_for()
            if trick == 3:
                self.shoot("spades-board", visitor.board)
                self.shoot("spades-panel", visitor.panel)
            if trick == 5:
                self.press("button-hint")
                visitor.panel.get_by_text("💡").wait_for()
                self.press("button-hint")
                self.shoot("hint", visitor.panel)
            visitor.play_a_card()
        visitor.button(self.words("button-blind-nil")).wait_for()
        self.shoot("score", visitor.messages.filter(has_text=" = ").last)
        self.press("button-review")
        visitor.panel.get_by_text(self.words("review-basis")).wait_for()
        self.shoot("review", visitor.panel)
        visitor.command("spades stop")

    def hazari(self):
        visitor = self.visitor
        visitor.command("hazari start")
        self.press("button-options")
        visitor.choose("360", menu=2)
        visitor.choose("300", menu=3)
        self.press("button-start")
        visitor.cards.first.wait_for()
        self.shoot("hazari-panel", visitor.panel)
        self.press("button-up")
        visitor.board.get_by_text("👑").wait_for()
        self.shoot("hazari-round", visitor.board)
        up = visitor.button(self.words("button-up"))
        rematch = visitor.panel.get_by_role("button", name=self.words("button-rematch"))
        while up.or_(rematch).first.wait_for() or not rematch.count():
            self.press("button-up")
            visitor.page.wait_for_timeout(1000)
        self.shoot("result", visitor.board)
        visitor.command("leaderboard")
        self.shoot("leaderboard", visitor.board)


def side_by_side(paths, target):
    images = [Image.open(path).convert("RGB") for path in paths]
    size = sum(image.width for image in images), max(image.height for image in images)
    sheet, left = Image.new("RGB", size, images[0].getpixel((2, images[0].height - 2))), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width
    sheet.quantize(192, dither=Image.Dither.NONE).save(target, optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--desktop", action="store_true", help="1280 px wide instead of 360")
    arguments = parser.parse_args()
    folder, language = arguments.folder, arguments.language
    folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as home,
        running_demo(home, PACE_SECONDS) as url,
        visit(url, DESKTOP if arguments.desktop else SMALL_PHONE) as visitor,
    ):
        tour = Tour(visitor, language, folder)
        tour.pages()
        tour.spades()
        tour.hazari()
    for first in range(0, len(tour.shots), 5):
        side_by_side(
            tour.shots[first : first + 5], folder / f"{language}-sheet{first // 5 + 1}.png"
        )
    best = ("spades-board", "spades-panel", "hazari-panel")
    side_by_side([folder / f"{language}-{name}.png" for name in best], folder / f"{language}.png")


if __name__ == "__main__":
    main()
