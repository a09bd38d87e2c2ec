"""How a running bot is, for its owner."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sized

import discord

from bot.base.advice import launch
from bot.base.logs import RECENT, masked, printable
from bot.settings import Settings
from bot.store.daily_backups import DailyBackups
from bot.values.findings import Finding, Status
from engine.errors import Refused

_PATIENCE_SECONDS = 30


class Health:
    def __init__(
        self, is_owner: Callable[[discord.User], Awaitable[bool]], tables: Sized, now: float
    ) -> None:
        self._is_owner = is_owner
        self._tables = tables
        self._started = now
        self._settings: Settings | None = None
        self._checks: Callable[[], AsyncIterator[Finding]] | None = None

    def hosted(self, settings: Settings, checks: Callable[[], AsyncIterator[Finding]]) -> None:
        """Under a simulated Discord there is no set-up to check."""
        self._settings, self._checks = settings, checks

    async def status(self, asker: discord.User) -> Status:
        """Raises Refused."""
        if not await self._is_owner(asker):
            raise Refused("owner-only")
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
        )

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
