"""`doctor --live`: sending Discord every screen, to see what it refuses."""

import asyncio
import platform
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from functools import partial
from importlib.metadata import version
from typing import NamedTuple, TypeVar

import discord

from bot.base.version import VERSION
from bot.discord_io.channel import Channel
from bot.discord_io.clock import SystemClock
from bot.discord_io.emoji import find_emoji
from bot.discord_io.failures import FAILURES, MESSAGE_GONE, code_of, discords_words, is_passing
from bot.discord_io.pacer import Limits, Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.threads import Parent, find_channel, start_thread
from bot.ui.kit.components import Message, sentence
from bot.ui.kit.words import LANGUAGES
from bot.ui.samples import kind_of, samples
from bot.values.findings import Finding, Verdict

Answer = TypeVar("Answer")

_TRIES = 3
_WHOLE_ALLOWANCE = Limits(per_channel=5)
_TITLE = "Fourhand check"


class Screen(NamedTuple):
    name: str
    message: Message


class _Refused(Exception):
    """A request failed for good, and that has been reported."""


def kinds_of_screen(emoji: Mapping[str, int]) -> list[list[Screen]]:
    """Every sample, each in the language in which it is longest, grouped by kind."""
    longest: dict[str, Screen] = {}
    for language in LANGUAGES:
        for name, message in samples(language, emoji=emoji, now=time.time()):
            if name not in longest or _length(message) > _length(longest[name].message):
                silent = message._replace(ping=None, pings=(), role=None)
                longest[name] = Screen(f"{name} ({language})", silent)
    kinds: dict[tuple[str, bool], list[Screen]] = {}
    for name, screen in longest.items():
        # A message cannot be edited from a layout to plain text.
        kinds.setdefault((kind_of(name), bool(screen.message.content)), []).append(screen)
    return list(kinds.values())


def _length(message: Message) -> int:
    return len(message.content) + len(str(message.components))


class LiveCheck:
    """One run. Nothing is called ok until it is too late for it to be refused."""

    def __init__(self, client: discord.Client, channel: int) -> None:
        clock = SystemClock()
        self._client, self._channel = client, Channel(client, channel)
        self._pacer, self._painter = Pacer(clock, _WHOLE_ALLOWANCE), Painter(clock)
        self._found: asyncio.Queue[Finding | None] = asyncio.Queue()
        self._taken = 0
        self._worked: set[str] = set()
        self._failed: set[str] = set()

    async def findings(self) -> AsyncIterator[Finding]:
        """Run the check, and yield each finding as soon as it is known."""
        checking = asyncio.create_task(self._check())
        checking.add_done_callback(lambda _: self._found.put_nowait(None))
        try:
            while (finding := await self._found.get()) is not None:
                yield finding
            checking.result()
        finally:
            checking.cancel()
            await asyncio.wait([checking])
            self._painter.close()

    async def _check(self) -> None:
        self._report(
            "ok",
            "Versions",
            f"Fourhand {VERSION}, discord.py {version('discord.py')}, "
            f"Python {platform.python_version()}, {platform.system()}.",
        )
        if not await self._show(self._channel, [Screen("A plain message", sentence(_TITLE))]):
            text = (
                "No screen was sent; give the id of a text channel, from Copy Channel ID, "
                "where the bot may view and send."
            )
            self._report("fault", "Screens", text)
            return
        kinds = await asyncio.to_thread(kinds_of_screen, await self._deck())
        thread = await self._open_thread()
        places = [self._channel, *filter(None, [thread])]
        screens, self._taken = sum(map(len, kinds)), 0
        requests = sum(max(len(kind), 2) + 1 for kind in kinds)
        minutes = max(1, round(requests * self._pacer.spacing / len(places) / 60))
        self._report(
            "ok",
            "Live",
            f"Sending {screens} screens of {len(kinds)} kinds "
            f"takes about {minutes} min at Discord's pace; a refusal shows here at once.",
        )
        waiting = iter(kinds)
        try:
            async with asyncio.TaskGroup() as group:
                for place in places:
                    group.create_task(self._show_all(place, waiting))
        finally:
            if thread and await self._tried("The thread", "archiving", thread, thread.archive):
                self._report("ok", "Thread", "One was opened and archived.")
        for action in ("posting", "editing", "deleting"):
            if action in self._worked - self._failed:
                self._report("ok", action.capitalize(), "It works.")
        text = f"Discord took {self._taken} of {screens} screens."
        self._report("ok" if self._taken == screens else "fault", "Screens", text)

    async def _deck(self) -> dict[str, int]:
        deck: dict[str, int] = {}
        if not await find_emoji(self._client, self._pacer, deck, upload=False):
            text = "The cards' emoji are not checked, since the bot has yet to upload them."
            self._report("warning", "Emoji", text)
        return deck

    async def _open_thread(self) -> Channel | None:
        async def opening() -> int | None:
            parent = await find_channel(self._client, self._channel.id)
            if not isinstance(parent, Parent):
                return None
            return await start_thread(self._client, parent, _TITLE, _TITLE)

        try:
            # Once only, since a second try could open a second thread.
            made = await self._request("The thread", "opening", self._channel, opening, tries=1)
        except _Refused:
            return None
        return Channel(self._client, made) if made else None

    async def _show_all(self, place: Channel, waiting: Iterator[list[Screen]]) -> None:
        for kind in waiting:
            await self._show(place, kind)

    async def _show(self, place: Channel, kind: list[Screen]) -> bool:
        """Post the first screen, edit it into each other one, and delete it. False if none went."""
        posted = None
        try:
            for name, drawn in kind:
                message = await self._painter.finished(drawn)
                if posted is None:
                    post = partial(place.post, message, secrets.token_hex(12))
                    try:
                        posted = await self._request(name, "posting", place, post)
                    except _Refused:
                        continue
                    if name != kind[-1].name:
                        self._taken += 1
                        continue
                edit = partial(place.edit, posted, message)
                taken = await self._tried(name, "editing", place, edit)
                self._taken += taken
        finally:
            if posted is not None:
                await self._tried(name, "deleting", place, partial(_delete, place, posted))
        return posted is not None

    async def _tried(
        self, what: str, action: str, place: Channel, request: Callable[[], Awaitable[None]]
    ) -> bool:
        try:
            await self._request(what, action, place, request)
        except _Refused:
            return False
        return True

    async def _request(
        self,
        what: str,
        action: str,
        place: Channel,
        request: Callable[[], Awaitable[Answer]],
        tries: int = _TRIES,
    ) -> Answer:
        """Make a request, again after a passing failure, and report each. Raises _Refused."""
        for left in reversed(range(tries)):
            try:
                async with self._pacer.slot(place.id, urgent=False):
                    answer = await request()
            except FAILURES as error:
                again = left and is_passing(error)
                where = "" if place == self._channel or what == "The thread" else " in the thread"
                text = f"{what}, {action}{where}: {discords_words(error)}"
                self._report("warning" if again else "fault", "Refused", text)
                if not again:
                    break
                await asyncio.sleep(_WHOLE_ALLOWANCE.channel_seconds)
            else:
                self._worked.add(action)
                return answer
        self._failed.add(action)
        raise _Refused

    def _report(self, verdict: Verdict, subject: str, text: str) -> None:
        self._found.put_nowait(Finding(verdict, subject, text))


async def _delete(place: Channel, message: int) -> None:
    try:
        await place.delete(message)
    except discord.NotFound as error:
        # An earlier try worked, though its answer was lost.
        if code_of(error) != MESSAGE_GONE:
            raise
