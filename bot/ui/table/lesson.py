"""The panel of a lesson: a sentence, the position as a match shows it, and what came of a tap."""

from bot.ui.catalogue import SCREENS
from bot.ui.kit.components import Accent, Component, Message, card, divider, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.display import Display
from bot.ui.kit.ids import lesson_table, page_id
from bot.ui.pages.learn import first_match_button
from bot.ui.table.kinds import KindScreens
from bot.ui.table.scene import Scene
from engine.course import Standing
from engine.table.lesson_view import lesson_view
from engine.table.state import Member


class LessonScreens(KindScreens):
    one_deal = teaches = True

    def whereabouts(self, scene: Scene, deal: int) -> list[str]:
        return []

    def deadline(self, scene: Scene, seat: int) -> str:
        return ""


def lesson_panel(at: Standing, member: Member, display: Display, refusal: str = "") -> Message:
    game, lesson, attempt = at
    words, screens, key = display.words, SCREENS[game.name], f"{game.name}-lesson-{lesson.name}"
    table = lesson_table(game.name, lesson.name)
    scene = Scene(lesson_view(game, attempt, member, table, lesson.step(attempt)), display)
    scene.kind = LessonScreens()
    parts, is_open = screens.lesson_parts(scene, lesson, attempt), attempt.outcome == "open"
    said = ""
    if (remark := attempt.remark) is not None:
        mark = {"open": "❌ ", "passed": "✅ ", "missed": ""}[attempt.outcome]
        said = mark + screens.remark(scene, lesson, remark)
    if is_open:
        wrong = f"{said} {words('lesson-try-again')}" if said else ""
        said = "\n".join(filter(None, (refusal, wrong, parts.prompt.strip(), parts.hint)))
    # A whole deal needs the room, and says all that is left to say in its hints.
    opening = words(key) if is_open and not (attempt.hint and attempt.taps) else ""
    more = button(words("button-more"), page_id("lessons", game.name))
    count = small(_count(at, display)) if opening and not attempt.hint else ""
    head = [*[divider()] * bool(opening), *parts.head, divider()] if parts.head else []
    if attempt.hint or scene.view.deals_scored or (is_open and remark):
        head = [part for part in head if part != divider()]
    return card(
        Accent.YOUR_TURN if is_open else Accent.FELT,
        text(count, opening),
        *head,
        text(said),
        *parts.controls,
        *(rows([more, *parts.beside_more]) if is_open else _onward(at, display, more)),
    )


def _count(at: Standing, display: Display) -> str:
    alike = [each for each in at.game.lessons if each.optional == at.lesson.optional]
    return display.words("lesson-of", number=alike.index(at.lesson) + 1, total=len(alike))


def _onward(at: Standing, display: Display, more: Component) -> list[Component]:
    words, game, following = display.words, at.game.name, at.following
    if at.attempt.outcome == "missed":
        again = page_id("learn-next", game, at.lesson.name)
        return [
            *rows([button(words("button-play-deal-again"), again, Style.BLUE)]),
            *rows([more, first_match_button(words, game, Style.GREY)]),
        ]
    onward = page_id("learn-next", game, following.name) if following else ""
    if not at.ends_a_part:
        return rows([more, button(words("button-next"), onward, Style.BLUE)])
    extras = [button(words("button-more-lessons"), onward)] if following else []
    return [*rows(extras), *rows([more, first_match_button(words, game, Style.BLUE)])]
