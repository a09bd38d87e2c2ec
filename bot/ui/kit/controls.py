"""Buttons, menus and switches."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from bot.ui.kit.components import Component, rows
from bot.ui.kit.words import Words

MOST_OPTIONS = 25
_PICKERS = {"user": 5, "role": 6, "channel": 8}
LONGEST_OPTION = 100


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False


def button(
    label: str, custom_id: str, style: Style = Style.GREY, *, enabled: bool = True
) -> Component:
    return {
        "type": 2,
        "style": int(style),
        "label": label,
        "custom_id": custom_id,
        "disabled": not enabled,
    }


def menu(
    custom_id: str, placeholder: str, options: Sequence[Option], *, several: bool = False
) -> Component:
    """A row with a menu. What is chosen arrives as the button's argument, joined by commas."""
    listed = [
        {"label": label, "value": value, "default": chosen}
        | ({"description": description} if description else {})
        for label, value, description, chosen in options
    ]
    return _menu_row(3, custom_id, placeholder, len(options) if several else 0, options=listed)


def link_button(label: str, url: str) -> Component:
    return {"type": 2, "style": 5, "label": label, "url": url}


def picker(
    kind: Literal["user", "role", "channel"],
    custom_id: str,
    placeholder: str,
    chosen: Sequence[int],
    most: int = MOST_OPTIONS,
) -> Component:
    """A row with a menu of the server's members, roles or text channels. None need be chosen."""
    fields: dict[str, Any] = {"channel_types": [0, 2, 5, 15]} if kind == "channel" else {}
    if chosen:
        fields["default_values"] = [{"id": str(each), "type": kind} for each in chosen]
    return _menu_row(_PICKERS[kind], custom_id, placeholder, most, **fields)


def _menu_row(kind: int, custom_id: str, placeholder: str, most: int, **fields: Any) -> Component:
    counts = {"min_values": 0 if most else 1, "max_values": most or 1}
    select = {"type": kind, "custom_id": custom_id, "placeholder": placeholder, **counts, **fields}
    return {"type": 1, "components": [select]}


def toggle(words: Words, label: str, id_stem: str, *, on: bool) -> Component:
    """Its id ends in the state that it sets, so a doubled press does not undo itself."""
    shown = words("toggle-on" if on else "toggle-off", label=label)
    style = Style.GREEN if on else Style.GREY
    return rows([button(shown, f"{id_stem}:{'off' if on else 'on'}", style)])[0]
