"""Discord's message components, as the JSON that it takes. Equal screens compare equal."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, TypeAlias

from bot.ui.kit.bidi import joined, whole_lines

Component: TypeAlias = dict[str, Any]

_GALLERY, _FILE = 12, 13
# Markdown takes the line after a list for part of its last item.
_LAST_ITEM = re.compile(r"^(?:-|\d+\.) .*\n(?!- |\d+\. |\n)", re.MULTILINE)

BUTTONS_IN_A_ROW = 4
"""Discord allows five, but a phone wraps the fifth."""


class Accent(IntEnum):
    """The stripe down a message's side."""

    FELT = 0x2E8B57
    YOUR_TURN = 0xF0B232
    QUIET = 0x80848E


class Drawing(Protocol):
    """A picture as plain data, drawn only if it is sent."""

    def png(self) -> bytes: ...


class File(NamedTuple):
    name: str
    content: bytes | Drawing


class Picture(NamedTuple):
    """A part of a card. All that it shows must be in the text too, since it may be left out."""

    drawing: Drawing
    alt: str


class Attachment(NamedTuple):
    """A part of a card: a file to download."""

    name: str
    content: bytes


Part: TypeAlias = Component | Picture | Attachment


class Message(NamedTuple):
    components: list[Component]
    content: str = ""
    """The text of a plain sentence. A message laid out with containers cannot have any."""
    ping: int | None = None
    """The one member who may be notified."""
    files: tuple[File, ...] = ()
    pings: tuple[int, ...] = ()
    """More members, and a role, who have asked to be notified."""
    role: int | None = None


def sentence(content: str, *buttons: Component, ping: int | None = None) -> Message:
    return Message(rows(buttons), content, ping)


def card(accent: Accent, *parts: Part) -> Message:
    """A message of one container."""
    inner: list[Component] = []
    files: list[File] = []
    for part in parts:
        if isinstance(part, dict):
            if part.get("content") != "":
                inner.append(part)
        elif isinstance(part, Picture):
            files.append(File(f"picture{len(files) + 1}.png", part.drawing))
            media = {"url": f"attachment://{files[-1].name}"}
            inner.append({"type": _GALLERY, "items": [{"media": media, "description": part.alt}]})
        else:
            files.append(File(*part))
            inner.append({"type": _FILE, "file": {"url": f"attachment://{part.name}"}})
    container = {"type": 17, "accent_color": int(accent), "components": inner}
    return Message([container], files=tuple(files))


def confirmation(words: Component, go: Component, back: Component) -> Message:
    """A question before a step that cannot be undone.

    A chat grows upward, so a doubled tap on the button that led here lands on the last row.
    """
    return card(Accent.QUIET, words, *rows([go]), *rows([back]))


def without_pictures(message: Message) -> Message:
    if not message.files:
        return message
    [container] = message.components
    inner = [part for part in container["components"] if part["type"] != _GALLERY]
    files = tuple(file for file in message.files if isinstance(file.content, bytes))
    return message._replace(components=[{**container, "components": inner}], files=files)


def without_files(message: Message, instead: str) -> Message:
    """A message with nothing to upload. The line `instead` stands where a download was."""
    [container] = without_pictures(message).components
    inner = [text(instead) if part["type"] == _FILE else part for part in container["components"]]
    return message._replace(components=[{**container, "components": inner}], files=())


def text(*lines: str) -> Component:
    content = whole_lines("\n".join(filter(None, lines)))
    if "\n- " in content or "\n2. " in content:
        content = _LAST_ITEM.sub("\\g<0>\n", content)
    return {"type": 10, "content": content}


def divider() -> Component:
    return {"type": 14}


def rows(buttons: Sequence[Component]) -> list[Component]:
    if len(buttons) <= BUTTONS_IN_A_ROW:
        return [{"type": 1, "components": [*buttons]}] if buttons else []
    return [
        {"type": 1, "components": list(buttons[start : start + BUTTONS_IN_A_ROW])}
        for start in range(0, len(buttons), BUTTONS_IN_A_ROW)
    ]


def small(line: str) -> str:
    return f"-# {line}" if line else ""


def dotted(parts: Iterable[str]) -> str:
    return joined(parts, " · ")
