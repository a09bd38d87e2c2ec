"""A page in a panel's place: More, a question, a review, the score sheet."""

from collections.abc import Callable
from typing import TypeAlias

from bot.ui.kit.components import Accent, Component, Message, divider, rows, text
from bot.ui.kit.controls import Style
from bot.ui.table.scene import Scene

Page: TypeAlias = Callable[[Scene], Message]
"""Returns a `card`. It is called again whenever the table changes, until the reader moves on."""


def paged(scene: Scene, page: Page, refusal: str = "") -> Message:
    """The page with a way back, under a warning for as long as the reader's clock runs."""
    view, message = scene.view, page(scene)
    [container] = message.components
    parts, accent = list(container["components"]), container["accent_color"]
    warnings, my_turn = [refusal] if refusal else [], False
    if view.reader is not None and view.reader in view.waiting:
        my_turn, accent = True, int(Accent.YOUR_TURN)
        warnings.append(scene.words("page-your-turn", when=scene.countdown(view.reader)).strip())
    if warnings:
        parts[:0] = [text(*warnings), divider()]
    seated = view.reader is not None and view.seats[view.reader].held
    if seated and not _holds(parts, scene.id("hand")):
        label = scene.words("button-hand" if view.ending is None else "button-previous")
        parts += rows([scene.button(label, "hand", Style.BLUE if my_turn else Style.GREY)])
    return message._replace(components=[{**container, "accent_color": accent, "components": parts}])


def _holds(parts: list[Component], custom_id: str) -> bool:
    controls = (control for part in parts for control in part.get("components", ()))
    return any(control.get("custom_id") == custom_id for control in controls)
