"""A page in a panel's place: More, a question, a review, the score sheet."""

from collections.abc import Callable
from typing import Any, TypeAlias

from bot.ui.kit.components import Accent, Component, Message, rows, text, without_pictures
from bot.ui.table.scene import Scene

Page: TypeAlias = Callable[[Scene[Any]], Message]
"""Returns a `card`. It is called again whenever the table changes, until the reader moves on."""


def paged(scene: Scene, page: Page, refusal: str = "") -> Message:
    """The page with a way back, under a warning for as long as the reader's clock runs."""
    view, message = scene.view, without_pictures(page(scene))
    [container] = message.components
    parts, accent = list(container["components"]), container["accent_color"]
    warnings = [refusal] if refusal else []
    if view.reader is not None and view.reader in view.waiting:
        accent = int(Accent.YOUR_TURN)
        warnings += [scene.words("page-your-turn"), scene.clock_line(view.reader)]
    if warnings:
        parts.insert(0, text(*warnings))
    seated = view.reader is not None and view.seats[view.reader].held
    if seated and not _holds(parts, scene.id("hand")):
        parts += rows([scene.hand_button()])
    return message._replace(components=[{**container, "accent_color": accent, "components": parts}])


def _holds(parts: list[Component], custom_id: str) -> bool:
    controls = (control for part in parts for control in part.get("components", ()))
    return any(control.get("custom_id") == custom_id for control in controls)
