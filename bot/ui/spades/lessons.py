"""Spades in five pages."""

from bot.ui.kit.components import Part
from bot.ui.kit.display import Display
from bot.ui.kit.lesson import example, lesson


def lessons(display: Display) -> list[list[Part]]:
    words = display.words
    return [
        lesson(
            display,
            words("spades-lesson-tricks"),
            (example("9H KH 4H AC", "KH"), words("spades-example-follow")),
            (example("AD 5D 2S KD", "2S"), words("spades-example-trump")),
        ),
        lesson(
            display,
            words("spades-lesson-bidding"),
            (
                example("AS KS 4S AH 8H 3H 9C 6C 2C KD 7D 5D 3D", "AS KS AH KD"),
                words("spades-example-bid"),
            ),
        ),
        lesson(
            display,
            words("spades-lesson-nil"),
            (example("5S 2S 9H 6H 3H 2H 8C 4C 3C TD 6D 4D 2D"), words("spades-example-nil")),
        ),
        lesson(display, words("spades-lesson-panel")),
        lesson(display, words("spades-lesson-score")),
    ]
