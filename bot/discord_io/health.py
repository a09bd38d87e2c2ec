"""How a running bot is, for its owner."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sized
from typing import cast

import discord

from bot.base.advice import launch
from bot.base.logs import RECENT, masked, printable
from bot.discord_io.channel import Channel
from bot.discord_io.pacer import Pacer
from bot.discord_io.painter import Painter
from bot.discord_io.reply import Reply
from bot.discord_io.self_test import SelfTest
from bot.settings import Settings
from bot.store.daily_backups import DailyBackups
from bot.tables.thinker import Thinker
from bot.values.findings import Finding, Status
from engine.errors import Refused

_PATIENCE_SECONDS = 30


class Health:
    """What `/status` shows and does, for the application's owner alone."""

    def __init__(
        self,
        is_owner: Callable[[discord.User], Awaitable[bool]],
        channels: Callable[[int], Channel],
        pacer: Pacer,
        painter: Painter,
        tables: Sized,
        thinker: Thinker,
        now: float,
    ) -> None:
        self._is_owner = is_owner
        self._channels, self._pacer, self._painter = channels, pacer, painter
        self._tables, self._thinker = tables, thinker
        self._started = now
        self._settings: Settings | None = None
        self._checks: Callable[[], AsyncIterator[Finding]] | None = None

    def hosted(self, settings: Settings, checks: Callable[[], AsyncIterator[Finding]]) -> None:
        """Give it the host's set-up to check. Under a simulated Discord there is none."""
        self._settings, self._checks = settings, checks

    async def status(self, asker: int) -> Status:
        """How the bot is now. Raises Refused."""
        await self._require_owner(asker)
        backups, secrets = [], set[str]()
        if (settings := self._settings) is not None:
            backups = DailyBackups(settings.database, settings.backup_folder).kept()
            secrets = settings.secrets
        return Status(
            len(self._tables),
            self._started,
            backups[-1].stat().st_mtime if backups else None,
            [
                each._replace(text=printable(masked(each.text, secrets)))
                for each in await self._findings()
            ],
            list(RECENT.lines),
            self._thinker.short_of_processor,
        )

    async def self_test(self, reply: Reply) -> None:
        """Answer a press by running the self-test where it was made. Raises Refused."""
        await self._require_owner(reply.caller.id)
        await SelfTest(reply, self._channels(reply.channel), self._pacer, self._painter).run()

    async def _require_owner(self, member: int) -> None:
        # Only its id is read.
        if not await self._is_owner(cast(discord.User, discord.Object(member))):
            raise Refused("owner-only")

    async def _findings(self) -> list[Finding]:
        found: list[Finding] = []
        if self._checks is None:
            return found
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                async for finding in self._checks():
                    found.append(finding)
        except TimeoutError:
            text = f"It took too long; {launch().to_run('doctor')}."
            found.append(Finding("warning", "The rest", text))
        return found
