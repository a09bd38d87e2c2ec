"""The simulated server: one channel and four members, and what was posted there before."""

import logging
import time
from pathlib import Path

import discord
import simcord
from pydantic import BaseModel, ConfigDict, ValidationError
from simcord.backend.models import Channel, GuildEmoji, Message

MEMBERS = ("Alex", "Sam", "Noor", "Kim")
_MESSAGES_KEPT = 100

log = logging.getLogger(__name__)


class _Posted(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    emoji: list[GuildEmoji]
    threads: list[Channel]
    messages: list[Message]
    files: dict[str, bytes]


class Server:
    """Build it before the bot starts, which then finds it as a real one would after a restart."""

    def __init__(self, env: simcord.Env, file: Path) -> None:
        self._backend, self._file = env.backend, file
        env.backend.bot_user.name = "Fourhand"
        # SimCord's clock starts at a fixed time, so this order fixes the ids that the database
        # holds. Add things only at the end.
        self.guild = guild = env.create_guild("Fourhand demo")
        self.channel = guild.create_text_channel("cards", topic="Type /spades start, or /help")
        powers = discord.Permissions(manage_guild=True, manage_roles=True)
        managers = guild.create_role("Managers", permissions=powers)
        self.members = [guild.add_member(env.create_user(n), roles=[managers]) for n in MEMBERS]
        guild.create_role("Champion")
        # Later ids come from the real time, so none repeats one of an earlier run.
        env.backend.advance_clock(max(time.time() - env.backend.clock.now().timestamp(), 0))
        self._restore()

    @property
    def is_empty(self) -> bool:
        return not self._backend.messages.get(self.channel.id)

    def save(self) -> None:
        """Private messages are left out, as Discord drops them when its client restarts."""
        backend = self._backend
        messages = [
            message
            for channel in backend.messages.values()
            for message in [m for m in channel.values() if not m.is_ephemeral][-_MESSAGES_KEPT:]
        ]
        urls = [attachment["url"] for message in messages for attachment in message.attachments]
        posted = _Posted.model_construct(
            emoji=list(backend.application_emojis.values()),
            threads=[channel for channel in backend.channels.values() if channel.is_thread],
            messages=messages,
            files={url: blob for url in urls if (blob := backend.cdn.get(url)) is not None},
        )
        draft = self._file.with_suffix(".new")
        try:
            draft.write_text(posted.model_dump_json(warnings=False), encoding="utf-8")
            draft.replace(self._file)
        except OSError as error:
            log.warning("The demo's messages cannot be saved (%s).", error.strerror)

    def _restore(self) -> None:
        try:
            posted = _Posted.model_validate_json(self._file.read_bytes())
        except FileNotFoundError:
            return
        except (OSError, ValidationError):
            log.warning("%s cannot be read, so the channel starts empty.", self._file)
            return
        backend = self._backend
        backend.application_emojis.update({emoji.id: emoji for emoji in posted.emoji})
        for thread in posted.threads:
            backend.channels[thread.id], backend.messages[thread.id] = thread, {}
            backend.guilds[self.guild.id].thread_ids.append(thread.id)
        for message in posted.messages:
            if message.channel_id in backend.channels:
                backend.messages.setdefault(message.channel_id, {})[message.id] = message
                backend.channels[message.channel_id].last_message_id = message.id
        backend.cdn._blobs.update(posted.files)
