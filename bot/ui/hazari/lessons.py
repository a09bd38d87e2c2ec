"""A Hazari lesson on the panel, without what has not been taught yet."""

from collections.abc import Callable, Sequence

from bot.ui.hazari import arranging, rounds
from bot.ui.hazari.groups import group_name
from bot.ui.interface import LessonParts
from bot.ui.kit.cards import card_button
from bot.ui.kit.components import Component, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.table.scene import Scene
from engine.cards import Cards
from engine.hazari.lessons import OneSwap, Ranking
from engine.hazari.moves import pick_move
from engine.hazari.view import View
from engine.lesson import Attempt, Lesson, cards


def plainer(
    scene: Scene[View], lesson: Lesson, attempt: Attempt, panel: Callable[[], LessonParts]
) -> LessonParts:
    """`panel` gives the whole panel, which only a whole deal has."""
    view = scene.match
    if isinstance(lesson, Ranking):
        return _ranking(scene, lesson, attempt)
    if isinstance(lesson, OneSwap):
        prompt = arranging.arranging_prompt(scene) if view.picked else ""
        return LessonParts([], prompt, arranging.groups_as_buttons(scene))
    if view.sheets:
        # As one text, which leaves room for what is said of them.
        shown = text(*(each["content"] for each in rounds.all_rounds(scene, view.deal)))
        return LessonParts([shown], "", [])
    whole = panel()
    # At first, the lesson's own sentence says what to press.
    return whole._replace(head=[], prompt=whole.prompt if attempt.taps else "")


def _ranking(scene: Scene[View], lesson: Ranking, attempt: Attempt) -> LessonParts:
    over = attempt.outcome != "open"
    if len(lesson.groups) == 2:
        # Their names would give the answer away.
        groups = list(map(cards, lesson.groups))
        names = [group_name(scene.display, group) if attempt.remark else "" for group in groups]
        return LessonParts([], scene.words("hazari-tap-stronger"), _rows(scene, groups, names))
    groups, placed = lesson.rows(attempt), len(lesson.groups) if over else len(attempt.taps)
    names = [
        dotted((f"**{place + 1}**" if place < placed else "", group_name(scene.display, group)))
        for place, group in enumerate(groups)
    ]
    return LessonParts([], scene.words("hazari-tap-strongest"), _rows(scene, groups, names))


def _rows(scene: Scene[View], groups: Sequence[Cards], names: Sequence[str]) -> list[Component]:
    parts = []
    for place, (group, name) in enumerate(zip(groups, names, strict=True), 1):
        buttons = [
            card_button(
                scene.display,
                card,
                scene.id(pick_move(card)),
                enabled=pick_move(card) in scene.view.actions,
                lit=Style.GREY,
            )
            for card in group
        ]
        parts += [text(small(name or scene.words("hazari-group", number=place))), *rows(buttons)]
    return parts
