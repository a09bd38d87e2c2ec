"""The board of a person who plays alone. It holds nothing that changes within a deal."""

from bot.ui.kit.components import Accent, Message, card, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.kit.display import Display
from bot.ui.kit.house_rules import house_rule_names
from bot.ui.table import status, takeover
from bot.ui.table.scene import Scene
from engine.table.view import TableView


def summary(view: TableView, display: Display) -> Message:
    scene, words = Scene(view, display), display.words
    title = dotted((f"**{words(f'{view.game}-name')}**", *scene.kind.whereabouts(scene, view.deal)))
    hand = scene.button(words("button-hand"), "hand", Style.BLUE)
    leave = scene.button(words("button-leave"), "leave")
    review = [scene.review_button(view.deal - 1)] if view.deal > 1 else []
    return card(
        Accent.FELT if view.closes_at is None else Accent.QUIET,
        text(title, small(house_rule_names(words, view.game, view.options.rules))),
        text(*(status.score_line(scene, side) for side in range(scene.side_count))),
        text(*status.notices(scene)),
        *rows([hand, *review]),
        *rows([*takeover.sit_buttons(scene), leave]),
        *takeover.claim(scene),
    )
