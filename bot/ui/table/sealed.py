"""The board of a table whose cards another table holds too: who plays, and nothing of how."""

from bot.ui.kit.components import Accent, Message, card, dotted, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.table import status
from bot.ui.table.scene import Scene


def sealed_board(scene: Scene) -> Message:
    view, words = scene.view, scene.words
    title = dotted((f"**{words(f'{view.game}-name')}**", *scene.kind.whereabouts(scene, view.deal)))
    sides = text(*(scene.mark(side) + scene.side_name(side) for side in range(scene.side_count)))
    if view.ending is not None:
        ending = text(scene.kind.ending(scene))
        return card(Accent.QUIET, text(title), sides, ending, *rows(scene.kind.afterwards(scene)))
    hand = scene.button(words("button-hand"), "hand", Style.BLUE)
    return card(
        Accent.FELT if view.closes_at is None else Accent.QUIET,
        text(title),
        sides,
        text(*status.notices(scene), small(words("duplicate-sealed"))),
        *rows([hand, scene.button(words("button-leave"), "leave")]),
    )
