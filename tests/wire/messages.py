"""A message of the bot's, as a member reads it and as the API returns it."""

import itertools
from datetime import UTC, datetime
from typing import NamedTuple

from tests.wire import components as kind
from tests.wire.ids import BOT_USER, new_id
from tests.wire.message_limits import check_message

_revisions = itertools.count(1)


class File(NamedTuple):
    id: int
    name: str
    data: bytes


class Form(NamedTuple):
    """The part of a message that an edit can change."""

    content: str = ""
    embeds: tuple = ()
    components: tuple = ()
    files: tuple = ()
    flags: int = 0

    def patched(self, body, uploads):
        files = self.files
        if body.get("attachments") is not None:
            kept = {str(attachment["id"]) for attachment in body["attachments"]}
            files = [file for file in files if str(file.id) in kept]
        # A V2 message stays V2, and no edit changes who sees a message.
        flags = (self.flags & kind.COMPONENTS_V2) | ((body.get("flags") or 0) & ~kind.EPHEMERAL)
        return Form(
            content=body.get("content", self.content) or "",
            embeds=body.get("embeds", self.embeds) or (),
            components=body.get("components", self.components) or (),
            files=(*files, *uploads),
            flags=flags,
        )


class Message:
    def __init__(self, channel, viewer=None):
        self.id = new_id()
        self.channel = channel
        self.viewer = viewer  # the one member who sees it, if it is ephemeral
        self.form = Form(flags=kind.LOADING)
        self.text = ""
        self.controls = {}  # buttons and menus, by custom_id
        self.revision = next(_revisions)  # orders writes across all messages
        self.pinged = set()
        self.nonce = None
        self.deleted = self.dismissed = False
        self._timestamp = datetime.now(UTC).isoformat()

    def __repr__(self):
        return f"<Message {self.id} {self.text!r} {list(self.controls)}>"

    @property
    def ephemeral(self):
        return self.viewer is not None

    @property
    def loading(self):
        return bool(self.form.flags & kind.LOADING)

    @property
    def enabled_ids(self):
        return [key for key, control in self.controls.items() if not control.get("disabled")]

    def write(self, body, uploads):
        """Applies a request's body, or raises and changes nothing."""
        form = self.form.patched(body, uploads)
        flat = kind.flatten(form.components)
        check_message(form, flat, self.channel.discord.emojis)
        for number, component in enumerate(flat, 1):
            component.setdefault("id", number)
        texts = [each["content"] for each in flat if each["type"] == kind.TEXT]
        self.form = form
        self.text = form.content or "\n".join(texts)
        self.controls = {each["custom_id"]: each for each in flat if "custom_id" in each}
        self.revision = next(_revisions)

    def payload(self):
        form = self.form
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            **({"guild_id": str(guild)} if (guild := self.channel.guild.id) else {}),
            "type": 0,
            "author": BOT_USER,
            "content": form.content,
            "embeds": form.embeds,
            "components": form.components,
            "attachments": [self._attachment(file) for file in form.files],
            "flags": form.flags | (kind.EPHEMERAL if self.ephemeral else 0),
            "timestamp": self._timestamp,
            "edited_timestamp": None,
            "mentions": (),
            "mention_roles": (),
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _attachment(self, file):
        url = f"{self.channel.discord.api_url}/attachments/{file.id}/{file.name}"
        size = len(file.data)
        return {
            "id": str(file.id),
            "filename": file.name,
            "size": size,
            "url": url,
            "proxy_url": url,
        }
