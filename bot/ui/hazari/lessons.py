"""Hazari in five pages."""

from bot.ui.hazari.groups import group_name
from bot.ui.kit.components import Part
from bot.ui.kit.display import Display
from bot.ui.kit.lesson import example, lesson
from bot.ui.pictures.rows import Row


def lessons(display: Display) -> list[list[Part]]:
    words = display.words

    def named(*groups: str) -> list[tuple[Row, str]]:
        return [(row, group_name(display, row.cards)) for row in map(example, groups)]

    hand = example("9S 9H 9D 8C 7C 6C KH JH 2H 5S 5D TC 3D")._replace(gaps=(3, 6, 9))
    return [
        lesson(display, words("hazari-lesson-arranging"), (hand, words("hazari-example-split"))),
        lesson(display, words("hazari-lesson-strong"), *named("QS QH QD", "9C 8C 7C", "JH TS 9D")),
        lesson(display, words("hazari-lesson-weak"), *named("KH JH 2H", "5S 5D QC", "AD 9S 4C")),
        lesson(display, words("hazari-lesson-panel")),
        lesson(
            display,
            words("hazari-lesson-rounds"),
            (example("AH KH QH"), words("hazari-example-first")),
            (example("AD KD QD", "AD KD QD"), words("hazari-example-later")),
        ),
    ]
