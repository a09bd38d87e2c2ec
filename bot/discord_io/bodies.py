"""A message as the body of a request.

discord.py's public API takes a message only as a View, and returns a Message. Plain JSON through
its HTTP layer, an inner API, keeps a click cheap and leaves nothing in memory.
"""

import json
from io import BytesIO
from typing import Any

import discord

from bot.ui.kit.components import Message

EPHEMERAL = 1 << 6
COMPONENTS_V2 = 1 << 15


def body_of(
    message: Message, *, private: bool = False, callback: int | None = None, **fields: object
) -> dict[str, Any]:
    allowed = {"parse": [], "users": [*map(str, filter(None, (message.ping, *message.pings)))]}
    if message.role:
        allowed["roles"] = [str(message.role)]
    payload = fields | {
        "components": message.components,
        "allowed_mentions": allowed,
        "flags": (EPHEMERAL if private else 0) | (0 if message.content else COMPONENTS_V2),
        # Even when empty: an edit keeps every earlier file unless it lists the ones it wants.
        "attachments": (attachments := []),
    }
    if message.content:
        payload["content"] = message.content
    if callback is not None:
        payload = {"type": callback, "data": payload}
    if not message.files:
        return {"payload": payload}
    files, form = [], list[dict[str, Any]]()
    for number, (name, content) in enumerate(message.files):
        if not isinstance(content, bytes):
            raise TypeError("a picture must go through the painter before it is sent")
        attachments.append({"id": str(number), "filename": name})
        files.append(discord.File(BytesIO(content), name))
        form.append({"name": f"files[{number}]", "value": files[-1].fp, "filename": name})
    return {
        "multipart": [{"name": "payload_json", "value": json.dumps(payload)}, *form],
        "files": files,
    }
