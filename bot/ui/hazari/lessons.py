"""Hazari in four pages."""

from bot.pictures.rows import Row
from bot.ui.components import Part
from bot.ui.hazari.groups import group_name
from bot.ui.lesson import example, lesson
from bot.ui.look import Look


def lessons(look: Look) -> list[list[Part]]:
    words = look.words

    def named(*groups: str) -> list[tuple[Row, str]]:
        return [(row, group_name(look, row.cards)) for row in map(example, groups)]

    hand = example("9S 9H 9D 8C 7C 6C KH JH 2H 5S 5D TC 3D")._replace(gaps=(3, 6, 9))
    return [
        lesson(look, words("hazari-lesson-arranging"), (hand, words("hazari-example-split"))),
        lesson(look, words("hazari-lesson-strong"), *named("QS QH QD", "9C 8C 7C", "JH TS 9D")),
        lesson(look, words("hazari-lesson-weak"), *named("KH JH 2H", "5S 5D QC", "AD 9S 4C")),
        lesson(
            look,
            words("hazari-lesson-rounds"),
            (example("AH KH QH"), words("hazari-example-first")),
            (example("AD KD QD", "AD KD QD"), words("hazari-example-later")),
        ),
    ]
