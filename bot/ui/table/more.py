"""More, and the pages behind it and beside it: Hint's question, the rules, the shuffle."""

from bot.ui.catalogue import SCREENS
from bot.ui.kit.components import (
    Accent,
    Message,
    card,
    confirmation,
    divider,
    dotted,
    rows,
    small,
    text,
)
from bot.ui.kit.controls import Style
from bot.ui.kit.house_rules import house_rule_names
from bot.ui.kit.page_breaks import in_pages
from bot.ui.pages.help import rules_lines
from bot.ui.table import ending, status
from bot.ui.table.scene import Scene


def more_page(scene: Scene) -> Message:
    """What ends a match is furthest from where More was."""
    view, words = scene.view, scene.words
    title = dotted((f"**{words(f'{view.game}-name')}**", *scene.whereabouts()))
    looking_back = [scene.button(words("button-sheet"), "sheet")]
    if view.deals_scored and not (scene.kind.one_deal or view.deals_alone):
        looking_back.append(scene.review_button(view.deals_scored))
    why = [scene.button(words("button-why"), "why")] * SCREENS[view.game].may_ask_why(scene)
    return card(
        Accent.QUIET,
        text(
            title,
            small(house_rule_names(words, view.game, view.options.rules)),
            status.time_left(scene),
            scene.hash_line(),
        ),
        *rows(ending.more_buttons(scene)),
        divider(),
        *rows([scene.shuffle_button()] if scene.kind.shows_shuffle else []),
        *rows(looking_back),
        *rows([*scene.hint_buttons(), *why, scene.button(words("button-table-rules"), "rules")]),
    )


def hint_question(scene: Scene) -> Message:
    words, view = scene.words, scene.view
    yes = scene.button(
        words("button-hint"), "hint:confirm", Style.BLUE, enabled=view.reader in view.waiting
    )
    back = scene.button(words("button-previous"), "hand")
    return confirmation(text(words("hint-warning")), yes, back)


def rules_page(scene: Scene, number: int) -> Message:
    words, options = scene.words, scene.view.options
    lines = rules_lines(scene.view.game, options.rules, words, options.minutes, scene.view.kind)
    pages = in_pages(lines)
    number = min(max(number, 1), len(pages))
    onward = scene.button(words("button-next"), f"rules:{number % len(pages) + 1}")
    return card(
        Accent.QUIET,
        text(*pages[number - 1], small(words("page-of", page=number, pages=len(pages)))),
        *rows([scene.hand_button(), onward]),
    )


def shuffle_page(scene: Scene) -> Message:
    view, words = scene.view, scene.words
    lines = [words("shuffle-hash", hash=view.commitment)]
    if view.salt is not None:
        lines.append(words("shuffle-salt", salt=view.salt))
    if view.seed is not None and view.next_commitment is not None:
        lines.append(words("shuffle-seed", seed=view.seed))
        lines += [words("shuffle-next-hash", hash=view.next_commitment)] * view.rematch
    return card(Accent.QUIET, text(words("shuffle-about")), text(*map(small, lines)))
