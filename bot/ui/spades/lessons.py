"""A Spades lesson on the panel, without what has not been taught yet."""

from bot.ui.interface import LessonParts
from bot.ui.kit.cards import card_text
from bot.ui.kit.components import divider, dotted, text
from bot.ui.spades.bidding import bid_rows
from bot.ui.spades.position import seat_lines
from bot.ui.spades.sides import side_lines
from bot.ui.table.scene import Scene
from engine.lesson import Lesson
from engine.spades.lessons import WholeDeal
from engine.spades.view import View


def plainer(scene: Scene[View], lesson: Lesson, parts: LessonParts) -> LessonParts:
    view, deal = scene.match, scene.match.deal
    if view.sheets:
        return parts._replace(beside_more=[])
    if isinstance(lesson, WholeDeal):
        return parts._replace(hint=_hint(scene))
    # The finished trick stays in its place, beside what is said of it.
    shown = deal._replace(trick=deal.done[-1]) if deal.done else deal
    score = [text(*side_lines(scene, deal)), divider()] if lesson.optional else []
    controls = bid_rows(scene) if deal.bidding else parts.controls
    head = [*score, text(*seat_lines(scene, shown))]
    return parts._replace(head=head, controls=controls, beside_more=[])


def _hint(scene: Scene[View]) -> str:
    if (advice := scene.view.advice) is None or advice.hint is None:
        return ""
    card = card_text(scene.display, advice.hint.action.partition(":")[2])
    return dotted((f"💡 {card}", scene.words(f"spades-thumb-{advice.hint.reason}")))
