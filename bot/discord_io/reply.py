"""The answer to one command or button press: given once, and in time."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

import discord

from bot.actions.caller import Caller
from bot.base.metrics import CLICK_SECONDS
from bot.discord_io.callers import caller_of
from bot.discord_io.clicks import LAST_MESSAGE, pressed_in
from bot.discord_io.contexts import access_of
from bot.discord_io.failures import (
    ANSWER_NOT_WANTED,
    FAILURES,
    NO_PERMISSION,
    NOT_EDITABLE,
    NOT_THE_MESSAGES_FAULT,
    is_passing,
)
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Reader, as_it_stands
from bot.discord_io.tokens import Token
from bot.ui.kit.components import Component, Message, sentence, without_files, without_pictures
from bot.ui.kit.display import Display
from bot.ui.kit.words import Words
from bot.values.choices import ServerSettings

# Discord allows three seconds, of which the network needs some.
_DEFER_AFTER_SECONDS = 1.8

Answer = TypeVar("Answer")


class Sent(NamedTuple):
    """A message that a token can edit."""

    token: Token
    id: int | None
    first: bool
    """Whether it is the token's first answer."""

    async def edit(self, message: Message) -> None:
        await self.token.edit(None if self.first else self.id, message)

    async def delete(self) -> None:
        await self.token.delete(None if self.first else self.id)


class Reply:
    """The answer to an interaction. It defers by itself when work runs long, so no click fails."""

    reader: Reader
    """Who will read it. Set by the router, before any cog sees the reply."""

    def __init__(self, interaction: discord.Interaction, now: float, painter: Painter) -> None:
        self._access = access_of(interaction)
        self.token = Token(interaction, now, guest=self._access == "tokens")
        self.channel = interaction.channel_id or 0
        self.last_message = int(str(dict(interaction.data or {}).get(LAST_MESSAGE) or 0))
        """The channel's newest message, or 0 if Discord did not say."""
        self.sent_in_private: list[int] = []
        self._painter = painter
        self._interaction = interaction
        self.pressed, self.pressed_in_private, self._pressed_is_laid_out = pressed_in(interaction)
        """The first is the message that holds the button; None for a command."""

        self._received = time.perf_counter()
        self.answered = False
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS, self._defer)

    @property
    def display(self) -> Display:
        return self.reader.display

    @property
    def words(self) -> Words:
        return self.reader.display.words

    @cached_property
    def caller(self) -> Caller:
        return caller_of(self._interaction, self.reader)

    @property
    def bot_id(self) -> int:
        user = self._interaction.client.user
        return user.id if user else self._interaction.application_id

    def chosen_member(self, values: list[str]) -> tuple[int, str] | None:
        """The id and name of the one person chosen in a menu of members."""
        resolved: Any = dict(self._interaction.data or {}).get("resolved") or {}
        user = resolved.get("users", {}).get(values[0]) if len(values) == 1 else None
        if user is None or user.get("bot"):
            return None
        nickname = resolved.get("members", {}).get(values[0], {}).get("nick")
        return int(values[0]), nickname or user.get("global_name") or user["username"]

    def as_it_stands(self, settings: ServerSettings) -> ServerSettings:
        return as_it_stands(settings, self._interaction.guild)

    def held_role(self, role: int | None) -> int | None:
        """The role, if the caller has it."""
        user = self._interaction.user
        return role if role and isinstance(user, discord.Member) and user.get_role(role) else None

    def can_see(self, channel_id: int) -> bool:
        """Whether the caller can. Who is in a private thread is not known."""
        guild, user = self._interaction.guild, self._interaction.user
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if channel_id == self.channel or channel is None or not isinstance(user, discord.Member):
            return channel_id == self.channel
        if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
            return False
        return channel.permissions_for(user).view_channel

    async def say(self, key: str, **details: str | int) -> None:
        """One private sentence."""
        await self.private(sentence(self.words(key, **details)))

    async def private(self, message: Message) -> Sent:
        sent = await self._with_what_files_it_may(partial(self._send, private=True), message)
        self.sent_in_private += filter(None, [sent.id])
        return sent

    async def public(self, message: Message) -> Sent:
        """Raises MadePrivate where the server lets the bot answer only in private."""
        return await self._with_what_files_it_may(partial(self._send, private=False), message)

    async def private_in_place(self, message: Message) -> Sent:
        """Replace the private message that was pressed, or else send a new private one."""
        if self.pressed_in_private and self._pressed_is_laid_out != bool(message.content):
            try:
                return await self.in_place(message)
            except discord.HTTPException as error:
                # It moved down the channel just as it was pressed, or is too old to edit at once.
                if error.code not in NOT_EDITABLE:
                    raise
        return await self.private(message)

    async def in_place(self, message: Message) -> Sent:
        return await self._with_what_files_it_may(self._replace_pressed, message)

    async def ask(self, form: Component) -> None:
        """Open a form. Only a first answer can, so after a slow start they must press again."""
        if await self._take_first_answer():
            await self._first(self.token.answer_with_form(form))
        else:
            await self.say("form-too-late")

    async def acknowledge(self) -> None:
        """Answer without showing anything, unless there has been an answer."""
        if await self._take_first_answer():
            await self._first(self.token.answer_later(button=self.pressed is not None))

    async def keep_pressed(self) -> Sent:
        """Answer a press so that this token can edit the pressed message later."""
        await self.acknowledge()
        return Sent(self.token, self.pressed, first=True)

    async def withdraw(self, message_id: int | None) -> None:
        with suppress(*FAILURES):
            await self.token.delete(message_id)

    async def _with_what_files_it_may(
        self, send: Callable[[Message], Awaitable[Sent]], message: Message
    ) -> Sent:
        """Send a message. Where uploads are refused it goes without them, and says what is lost."""
        message = await self._finished(message)
        try:
            return await send(message)
        except discord.HTTPException as error:
            blameless = error.code in NOT_THE_MESSAGES_FAULT and error.code not in NO_PERMISSION
            if not message.files or blameless or is_passing(error):
                raise
        return await send(without_files(message, self.words("upload-refused")))

    async def _replace_pressed(self, message: Message) -> Sent:
        if await self._take_first_answer():
            await self._first(self.token.answer_in_place(message))
        else:
            await self.token.edit(None, message)
        return Sent(self.token, self.pressed, first=True)

    async def _send(self, message: Message, *, private: bool) -> Sent:
        if await self._take_first_answer():
            sent = await self._first(self.token.answer(message, private=private))
            return Sent(self.token, sent, first=True)
        if self._thinking:
            # The placeholder is private, and the next follow-up would take its place.
            await self.token.edit(
                None, message if private else sentence(self.words("posted-below"))
            )
            self._thinking = False
            if private:
                return Sent(self.token, None, first=True)
        return Sent(self.token, await self.token.follow_up(message, private=private), first=False)

    async def _finished(self, message: Message) -> Message:
        if not message.files:
            return message
        if not self._interaction.app_permissions.attach_files:
            return without_pictures(message)
        return await self._painter.finished(message)

    async def _take_first_answer(self) -> bool:
        self._watchdog.cancel()
        if self._deferral is not None:
            await self._deferral
        first, self.answered = not self.answered, True
        return first

    async def _first(self, request: Awaitable[Answer]) -> Answer:
        try:
            answer = await request
        except discord.HTTPException as error:
            # An answer that was refused leaves room for another.
            self.answered = is_passing(error) or error.code in ANSWER_NOT_WANTED
            raise
        CLICK_SECONDS.observe(time.perf_counter() - self._received)
        return answer

    def _defer(self) -> None:
        self.answered = True
        self._thinking = self.pressed is None
        self._deferral = asyncio.create_task(self._answer_later())

    async def _answer_later(self) -> None:
        # If this fails, so will the real answer, which reports it.
        with suppress(*FAILURES):
            await self._first(self.token.answer_later(button=self.pressed is not None))
