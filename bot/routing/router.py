"""From a button's id to the cog that handles it, with one path for every error."""

import logging
from collections import ChainMap
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

import discord

from bot.actions.caller import Caller
from bot.actions.finding import TableFinder
from bot.actions.press_limit import BURST, PER_SECOND, PressLimit
from bot.base.clock import Clock
from bot.base.logs import about
from bot.base.tasks import origin_of
from bot.discord_io.clicks import values_in
from bot.discord_io.failures import FAILURES, MadePrivate, cause_of
from bot.discord_io.painter import Painter
from bot.discord_io.readers import Readers
from bot.discord_io.reply import Reply
from bot.store.database import StoreError
from bot.ui.kit.components import sentence
from bot.ui.kit.ids import (
    DRILL,
    ChallengeButton,
    EventButton,
    LessonButton,
    PageButton,
    TableButton,
    parse_id,
)
from bot.ui.kit.refusals import refusal_text
from bot.values.choices import ServerSettings
from engine.errors import Refused
from engine.table.state import Table

log = logging.getLogger(__name__)

_ONLY_WHILE_OPEN = ("hand", "join", "start", "leave")


class Press(NamedTuple):
    """A press of one of a table's buttons."""

    reply: Reply
    caller: Caller
    table: Table
    step: int | None
    action: str
    argument: str
    """From the button's id, or what was chosen in a menu."""


class EventPress(NamedTuple):
    reply: Reply
    caller: Caller
    event: str
    action: str
    argument: str
    values: list[str]
    """What was chosen in a menu, or typed in a form."""


Route: TypeAlias = tuple[Literal["table", "lesson", "event", "challenge", "page", "command"], str]
Handler: TypeAlias = Callable[..., Awaitable[None]]


@dataclass(eq=False)
class Router:
    _finding: TableFinder
    _clock: Clock
    _readers: Readers
    _painter: Painter
    _limit: PressLimit | None
    _refuse_in_panel: Callable[[Reply, Table, str], Awaitable[None]]
    _tidy_after: Callable[[Reply, Table], Awaitable[None]]
    _attending: Callable[[Reply], AbstractContextManager[None]]
    routes: ChainMap[Route, Handler] = field(default_factory=ChainMap)
    """One map for each cog that is loaded."""

    async def settings_at(self, interaction: discord.Interaction) -> ServerSettings:
        """For an autocomplete, which gets no Reply."""
        return (await self._readers.of(interaction)).server

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Count a command or a press against its member's limit, and refuse one that is over."""
        if self._limit is None or self._limit.allows(interaction.user.id):
            return True
        async with self.replying(interaction) as reply:
            await reply.say("refused-too-fast", burst=BURST, rate=PER_SECOND)
        return False

    @asynccontextmanager
    async def replying(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Every command and press runs in here, and whatever goes wrong, it gets an answer."""
        reply = Reply(interaction, self._clock.now(), self._painter)
        reply.reader = await self._readers.of(interaction)
        try:
            with self._attending(reply):
                try:
                    await self._readers.note_name(reply.caller)
                    yield reply
                except Refused as refusal:
                    await reply.private(sentence(_in_words(reply, refusal)))
                except StoreError as error:
                    log.error("The database failed: %s", error, extra=_about(interaction))
                    await reply.say("refused-not-saved")
        except MadePrivate:
            # It has been shown, though only to whoever asked, and is of use to them.
            return
        except FAILURES as error:
            log.warning("An answer was not taken: %s", cause_of(error), extra=_about(interaction))
            if not reply.answered:
                with suppress(*FAILURES):
                    await reply.say("refused-answer")
        except Exception as error:
            log.error("An interaction failed: %s", origin_of(error), extra=_about(interaction))
            with suppress(*FAILURES):
                await reply.say("refused-our-fault")

    async def press(self, interaction: discord.Interaction) -> None:
        data = dict(interaction.data or {})
        async with self.replying(interaction) as reply:
            button = parse_id(str(data.get("custom_id")))
            chosen = values_in(interaction)
            if isinstance(button, EventButton) and ("event", button.action) in self.routes:
                press = EventPress(reply, reply.caller, *button, chosen)
                await self.routes["event", button.action](press)
                return
            if isinstance(button, LessonButton):
                await self._lesson_press(reply, button, chosen)
                return
            if button is not None and chosen:
                button = button._replace(argument=",".join(chosen))
            if isinstance(button, TableButton) and ("table", button.action) in self.routes:
                await self._table_press(reply, button)
            elif (
                isinstance(button, ChallengeButton) and ("challenge", button.action) in self.routes
            ):
                handler = self.routes["challenge", button.action]
                await handler(reply, button.challenge, button.argument)
            elif isinstance(button, PageButton) and ("page", button.action) in self.routes:
                await self.routes["page", button.action](reply, button.argument)
            else:
                raise Refused("unknown-button")

    async def command(self, interaction: discord.Interaction, name: str, *options: object) -> None:
        """One of the subcommands that every game has."""
        async with self.replying(interaction) as reply:
            if ("command", name) not in self.routes:
                raise Refused("unknown-command")
            await self.routes["command", name](reply, *options)

    async def _lesson_press(self, reply: Reply, button: LessonButton, chosen: list[str]) -> None:
        route: Route = "lesson", "drill" if button.lesson.startswith(DRILL) else "tap"
        if route not in self.routes:
            raise Refused("unknown-button")
        move = ":".join((button.move, *chosen[:1]))
        await self.routes[route](reply, button._replace(move=move))
        if self._limit is not None:
            self._limit.refund_step(reply.caller.id)

    async def _table_press(self, reply: Reply, button: TableButton) -> None:
        # A rematch needs only the seats and options of the table that has ended.
        caller, replay = reply.caller, button.action != "rematch"
        table = await self._finding.arrive(caller, button.table, replay=replay)
        if table.ending is not None and button.action in _ONLY_WHILE_OPEN:
            await self._tidy_after(reply, table)
        try:
            await self.routes["table", button.action](Press(reply, caller, table, *button[1:]))
        except Refused as refusal:
            playing = table.match is not None and table.ending is None
            if not (playing and reply.pressed_in_private and table.is_held_by(caller.id)):
                raise
            # A message below the panel would push its cards up.
            await self._refuse_in_panel(reply, table, _in_words(reply, refusal))
            return
        if self._limit is not None:
            self._limit.refund(caller.id, table)


def _in_words(reply: Reply, refusal: Refused) -> str:
    return refusal_text(reply.words, refusal, in_dm=reply.caller.place.is_dm)


def _about(interaction: discord.Interaction) -> dict[str, str]:
    button = parse_id(str(dict(interaction.data or {}).get("custom_id")))
    return about(interaction.guild_id, button.table if isinstance(button, TableButton) else None)
