"""A member's own grade over their latest deals. It is always private."""

from bot.ui.kit.components import Accent, Message, card, divider, dotted, rows, small, text
from bot.ui.kit.controls import Style, button
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import Words
from bot.ui.pages.learn import drill_buttons
from engine.games import GAMES
from engine.grading.form import Form, placed


def grade_page(words: Words, game: str, form: Form | None) -> Message:
    title = "### " + words("grade-title", game=words(f"{game}-name"))
    others = (name for name, each in GAMES.items() if name != game and each.usual_grades)
    buttons = [button(words(f"{name}-name"), page_id("grade", name)) for name in others]
    controls = rows([*buttons, *drill_buttons(words, game, Style.BLUE)])
    if form is None:
        return card(Accent.QUIET, text(title, words("grade-none")), *controls)
    levels = (f"{_level(words, name)} {n}" for name, n in GAMES[game].usual_grades.items())
    return card(
        Accent.FELT,
        text(title, words("grade-lately", count=form.points), _doubt(words, form)),
        divider(),
        text(_place(words, game, form), small(dotted(levels))),
        text(_trend(words, form), _habit(words, form)),
        text(small(words("grade-about"))),
        *controls,
    )


def _level(words: Words, level: str) -> str:
    return words(f"level-{level}")


def _doubt(words: Words, form: Form) -> str:
    if form.doubt is None:
        return words("grade-too-few", deals=form.deals)
    low, high = max(form.points - form.doubt, 0), form.points + form.doubt
    return words("grade-doubt", deals=form.deals, low=low, high=high)


def _place(words: Words, game: str, form: Form) -> str:
    if form.doubt is None:
        return ""
    better, worse = placed(GAMES[game], form)
    if better == worse or not worse:
        return words("grade-like" if worse else "grade-behind", level=_level(words, better))
    return words("grade-between", better=_level(words, better), worse=_level(words, worse))


def _trend(words: Words, form: Form) -> str:
    before, now = form.halves
    return words(f"grade-trend-{form.trend}", before=before, now=now) if form.doubt else ""


def _habit(words: Words, form: Form) -> str:
    if form.habit is None:
        return ""
    return words("grade-habit", habit=words(f"habit-{form.habit[0]}"), count=form.habit[1])
