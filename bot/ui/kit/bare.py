"""Any message as plain text over rows of buttons, for when Discord refuses its layout."""

from collections.abc import Iterator

from bot.ui.kit.components import Component, Message

_ROW, _BUTTON, _TEXT = 1, 2, 10
# Discord's limits for a message without containers.
_ROWS, _BUTTONS_IN_A_ROW, _CHARACTERS = 5, 5, 2000


def bare(message: Message) -> Message:
    if message.content:
        return message
    parts = list(_flattened(message.components))
    content = "\n".join(part["content"] for part in parts if part["type"] == _TEXT)
    buttons = [part for part in parts if part["type"] == _BUTTON]
    menus = [part for part in parts if part["type"] != _BUTTON and "custom_id" in part]
    if len(buttons) > _ROWS * _BUTTONS_IN_A_ROW:
        buttons = [button for button in buttons if not button.get("disabled")]
    groups = [buttons[n : n + _BUTTONS_IN_A_ROW] for n in range(0, len(buttons), _BUTTONS_IN_A_ROW)]
    groups += [[menu] for menu in menus]
    rows = [{"type": _ROW, "components": group} for group in groups[:_ROWS]]
    # The end is kept, since it says what to do now.
    return Message(rows, content[-_CHARACTERS:] or "…", message.ping)


def _flattened(components: list[Component]) -> Iterator[Component]:
    for part in components:
        yield part
        yield from _flattened(part.get("components", []))
        if "accessory" in part:
            yield part["accessory"]
