"""A Hazari drill: a few splits of one hand, to choose between."""

from bot.ui.hazari.arranging import split_summary
from bot.ui.interface import LessonParts
from bot.ui.kit.bidi import from_the_left
from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import Component, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.verdict import verdict_lines
from bot.ui.table.scene import Scene
from engine.grading.drills import Drill
from engine.hazari.grade import chances, habit, split_of
from engine.hazari.groups import tidy
from engine.hazari.splits import groups_of
from engine.hazari.view import View


def drill_parts(scene: Scene[View], drill: Drill, tapped: str | None) -> LessonParts:
    words, view = scene.words, scene.match
    numbers = {move: number for number, move in enumerate(drill.costs, 1)}
    if tapped is None:
        buttons = [scene.button(str(n), move, Style.BLUE) for move, n in numbers.items()]
        splits = [_split(scene, *each) for each in numbers.items()]
        return LessonParts(splits, words("drill-which-split"), rows(buttons))
    rival = drill.tempting if drill.is_right(tapped) else tapped
    own, best = (words("drill-split", number=numbers[move]) for move in (tapped, drill.best))
    why = words(f"drill-{habit(view, rival, drill.best)}", number=numbers[rival])
    shown = [_split(scene, m, n, odds=True) for m, n in numbers.items() if m in (drill.best, rival)]
    lines = [*verdict_lines(words, drill, tapped, own, best), why]
    return LessonParts(shown, "\n".join(lines), [])


def _split(scene: Scene[View], move: str, number: int, *, odds: bool = False) -> Component:
    split, display, words = split_of(scene.match, move), scene.display, scene.words
    groups = [cards_text(display, tidy(group)) for group in groups_of(split)]
    # Two groups are as many as a phone's line holds.
    cards = [from_the_left(" · ".join(pair)) for pair in (groups[:2], groups[2:])]
    title = f"**{words('drill-split', number=number)}**"
    if not odds:
        return text(title, *(split_summary(display, split) if display.text_only else cards))
    each = dotted(f"{round(100 * chance)}%" for chance in chances(scene.match, split))
    names = map(small, split_summary(display, split))
    return text(title, *names, small(words("drill-chances", chances=each)))
