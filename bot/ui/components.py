"""Discord's message components, as the JSON that it takes. Equal screens compare equal."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

Component: TypeAlias = dict[str, Any]

BUTTONS_IN_A_ROW = 4
"""Discord allows five, but a phone wraps the fifth."""


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Accent(IntEnum):
    """The stripe down a message's side."""

    FELT = 0x2E8B57
    YOUR_TURN = 0xF0B232
    QUIET = 0x80848E


class Message(NamedTuple):
    components: list[Component]
    content: str = ""
    """Only for a plain sentence: a message laid out with containers cannot have any."""
    ping: int | None = None
    """The one member who may be notified."""


def sentence(content: str, *buttons: Component, ping: int | None = None) -> Message:
    return Message(rows(buttons), content, ping)


def card(accent: Accent, *parts: Component) -> Message:
    """A message of one container."""
    return Message([{"type": 17, "accent_color": int(accent), "components": list(parts)}])


def text(*lines: str) -> Component:
    return {"type": 10, "content": "\n".join(filter(None, lines))}


def divider() -> Component:
    return {"type": 14}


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


def rows(buttons: Sequence[Component]) -> list[Component]:
    return [
        {"type": 1, "components": list(buttons[start : start + BUTTONS_IN_A_ROW])}
        for start in range(0, len(buttons), BUTTONS_IN_A_ROW)
    ]


def small(line: str) -> str:
    return f"-# {line}" if line else ""


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
