"""A switch, as a button on a row of its own."""

from bot.ui.kit.components import Component, Style, button, rows
from bot.ui.kit.words import Words


def toggle(words: Words, label: str, id_stem: str, *, on: bool) -> Component:
    """Its id ends in the state that it sets, so a doubled press does not undo itself."""
    shown = words("toggle-on" if on else "toggle-off", label=label)
    style = Style.GREEN if on else Style.GREY
    return rows([button(shown, f"{id_stem}:{'off' if on else 'on'}", style)])[0]
