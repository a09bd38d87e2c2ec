"""The pages under an event's Standings button."""

from bot.ui.events.layouts import layout_of
from bot.ui.events.scene import EventScene
from bot.ui.kit.components import Accent, Message, card, rows, small, text
from bot.ui.kit.controls import button

_LINES_ON_A_PAGE = 16


def standings_page(scene: EventScene, page: int) -> Message:
    words, layout = scene.words, layout_of(scene)
    lines = layout.all_lines()
    pages = max(-(-len(lines) // _LINES_ON_A_PAGE), 1)
    page = min(max(page, 1), pages)
    shown = slice((page - 1) * _LINES_ON_A_PAGE, page * _LINES_ON_A_PAGE)
    turns = [
        button(words(key), scene.id(f"standings:{to}"), enabled=1 <= to <= pages)
        for key, to in (("button-previous", page - 1), ("button-next", page + 1))
        if pages > 1
    ]
    return card(
        Accent.FELT,
        text(f"### {scene.title}", *lines[shown], *layout.footnotes(shown)),
        text(small(words("page-of", page=page, pages=pages)) if pages > 1 else ""),
        *rows([*turns, scene.button("button-my-table", "table")]),
    )
