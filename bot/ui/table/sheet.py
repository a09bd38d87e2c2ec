"""The score sheet: the totals after each deal, and one deal in full."""

from bot.ui.catalogue import RETROSPECTS, SCREENS
from bot.ui.kit.bidi import in_the_order_of
from bot.ui.kit.components import Accent, Message, card, dotted, rows, small, text
from bot.ui.table.scene import Scene, number

_DEALS_IN_A_PANEL = 12


def sheet_lines(scene: Scene, most: int) -> list[str]:
    """The last `most` deals, under lines that say what the columns are."""
    view, sides = scene.view, scene.sides_in_order
    deals = range(max(view.deals_scored - most, 0) + 1, view.deals_scored + 1)
    a_row = scene.words("deal", number=1)
    columns = dotted(in_the_order_of(a_row, scene.side_label(side)) for side in sides)
    about = scene.words("duplicate-scores" if view.deals_alone else "history-scores")
    lines = [small(about), "" if scene.display.text_only else columns]
    for deal in deals:
        totals = RETROSPECTS[view.game].totals(scene, deal)
        if scene.display.text_only:
            shown = [scene.side_total(side, totals[side]) for side in sides]
        else:
            shown = [f"**{number(totals[side])}**" for side in sides]
        lines.append(small(dotted((scene.words("deal", number=deal), *shown))))
    return lines if deals else []


def sheet_page(scene: Scene) -> Message:
    words, last = scene.words, scene.view.deals_scored
    lines = sheet_lines(scene, _DEALS_IN_A_PANEL) or [words("history-no-deals")]
    latest = [scene.button(words("button-last-deal"), f"sheet:{last}")] if last else []
    return card(Accent.QUIET, text(f"### {words('button-sheet')}", *lines), *rows(latest))


def deal_page(scene: Scene, deal: int) -> Message:
    view, words = scene.view, scene.words
    if not 1 <= deal <= view.deals_scored:
        return sheet_page(scene)
    earlier = [scene.button(words("deal", number=deal - 1), f"sheet:{deal - 1}")] * (deal > 1)
    return card(
        Accent.QUIET,
        text(small(words("deal", number=deal))),
        *SCREENS[view.game].deal_in_full(scene, deal),
        *rows([scene.hand_button(), *earlier]),
    )
