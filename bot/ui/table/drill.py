"""The panel of a drill: a position as its player saw it, and after one tap the answer."""

from bot.ui.catalogue import SCREENS
from bot.ui.kit.components import Accent, Message, card, dotted, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.display import Display
from bot.ui.kit.house_rules import house_rule_names
from bot.ui.kit.ids import drill_table, page_id
from bot.ui.kit.words import Words
from bot.ui.table.lesson import LessonScreens
from bot.ui.table.scene import Scene
from engine.grading.drills import DAYS_UNTIL_AGAIN, KeptDrill
from engine.table.lesson_view import drill_view
from engine.table.state import Member


def drill_panel(
    kept: KeptDrill, member: Member, display: Display, tapped: str | None = None
) -> Message:
    drill, words = kept.drill, display.words
    scene = Scene(drill_view(drill, member, drill_table(drill.game, kept.id)), display)
    scene.kind = LessonScreens()
    head, said, controls, *_ = SCREENS[drill.game].drill(scene, drill, tapped)
    grade = button(words("button-grade"), page_id("grade", drill.game))
    if tapped is None:
        source = "drill-again" if kept.misses else "drill-own" if kept.own else "drill-experts"
        rules = house_rule_names(words, drill.game, scene.view.options.rules)
        title = text(small(dotted((words(source), rules))))
        # No answer is in the last row, where a doubled tap on Next would land.
        return card(Accent.YOUR_TURN, title, *head, text(said), *controls, *rows([grade]))
    again = "" if drill.is_right(tapped) else words("drill-comes-back", days=DAYS_UNTIL_AGAIN)
    onward = button(words("button-next"), page_id("drill", drill.game), Style.BLUE)
    return card(Accent.FELT, *head, text(said, small(again)), *rows([grade, onward]))


def no_drills(words: Words, game: str) -> Message:
    play = button(words("button-play"), page_id("play", game), Style.GREEN)
    return card(Accent.QUIET, text(words("drills-done")), *rows([play]))
