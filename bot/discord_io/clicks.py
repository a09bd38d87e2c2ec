"""What is read of a click's payload."""

from typing import Any, NamedTuple

import discord

from bot.discord_io.bodies import COMPONENTS_V2, EPHEMERAL

LAST_MESSAGE, PRESSED = "last_message_id", "pressed"
"""The keys that `trim_interactions` adds to an interaction's data."""


def trim_interactions(client: discord.Client) -> None:
    """Inner API: the payload of a click, before discord.py makes objects of it.

    It would build the whole pressed message, of which only the id and flags are read, and would
    drop the channel's latest message, which tells whether people have chatted.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def trimmed(payload: Any) -> None:
        data = payload.setdefault("data", {})
        data[LAST_MESSAGE] = payload.get("channel", {}).get("last_message_id")
        if data.get("custom_id", "").startswith("fh") and "message" in payload:
            message = (payload := dict(payload)).pop("message")
            data[PRESSED] = int(message["id"]), message.get("flags", 0)
        parse(payload)

    parsers["INTERACTION_CREATE"] = trimmed


def values_in(interaction: discord.Interaction) -> list[str]:
    """What was chosen in a menu, or typed in a form."""
    data: Any = interaction.data or {}
    typed = [field["component"].get("value") or "" for field in data.get("components", ())]
    return [str(value) for value in data.get("values") or typed]


class Pressed(NamedTuple):
    """The message that holds a button."""

    id: int | None
    private: bool
    laid_out: bool


def pressed_in(interaction: discord.Interaction) -> Pressed:
    data: Any = interaction.data or {}
    whole = interaction.message
    message_id, flags = (whole.id, whole.flags.value) if whole else data.get(PRESSED, (None, 0))
    return Pressed(message_id, bool(flags & EPHEMERAL), bool(flags & COMPONENTS_V2))
