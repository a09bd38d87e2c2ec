"""The review of a whole match, and the page that says why a computer partner played as it did."""

from collections.abc import Sequence

from bot.ui.catalogue import SCREENS
from bot.ui.kit.components import Accent, Message, Part, card, rows, small, text
from bot.ui.kit.controls import Style
from bot.ui.table.frame import review
from bot.ui.table.paging import Page
from bot.ui.table.scene import Scene
from engine.game import Slip


def review_page(slips: Sequence[Slip] | None) -> Page:
    """The page of Review. With None, as for a bystander, the last deal's hands."""
    if slips is None:
        return lambda scene: review(scene.view, scene.display, scene.view.deals_scored, None)
    return lambda scene: _costliest(scene, slips)


def _costliest(scene: Scene, slips: Sequence[Slip]) -> Message:
    view, words = scene.view, scene.words
    parts: list[Part] = []
    for slip in slips:
        action = f"again:{slip.deal}:{slip.decision}"
        again = scene.button(words("button-try-again"), action, Style.BLUE)
        parts += [text(*SCREENS[view.game].slip(scene, slip)), *rows([again])]
    last = view.deals_scored
    onward = scene.button(words("button-last-deal"), f"review:{last}")
    if scene.kind.one_deal:
        onward = scene.button(words("button-all-hands"), f"review:{last}:hands")
    held = view.reader is not None and view.seats[view.reader].held
    return card(
        Accent.QUIET,
        text(f"**{words('review-match-title')}**" if slips else words("review-match-clean")),
        *parts,
        text(small(words("review-basis")) if len(slips) < 3 else ""),
        *rows([*[scene.hand_button()] * held, onward]),
    )


def why_page(scene: Scene) -> Message:
    answers = SCREENS[scene.view.game].why(scene) or [text(scene.words("why-nothing"))]
    return card(Accent.QUIET, text(f"**{scene.words('why-title')}**"), *answers)
