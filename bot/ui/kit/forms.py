"""A form, which Discord calls a modal: the one way to type text after pressing a button."""

from bot.ui.kit.components import Component

_LONGEST_HINT = 100


def form(custom_id: str, label: str, hint: str, *, longest: int, filled: str = "") -> Component:
    """A form of one line. What is typed arrives as a menu's choice does."""
    line = {"type": 4, "custom_id": "text", "style": 1, "max_length": longest, "required": True}
    field = {"type": 18, "label": label, "component": line | ({"value": filled} if filled else {})}
    described = field | ({"description": hint[:_LONGEST_HINT]} if hint else {})
    return {"custom_id": custom_id, "title": label, "components": [described]}
