"""Who is reading: their language, their preferences and the deck's emoji, as a Display."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import discord

from bot.actions.caller import Caller
from bot.store import Store
from bot.store.database import StoreError
from bot.ui.kit.display import Display
from bot.ui.kit.words import Words, beside_board, language_of, words_for
from bot.values.choices import Preferences, ServerSettings
from engine.errors import Refused

_USUAL = Preferences(), ServerSettings()


class Reader(NamedTuple):
    display: Display
    preferences: Preferences
    server: ServerSettings
    server_display: Display
    """For what the whole channel sees."""
    locales: tuple[str, str | None]
    """Discord's, for the member and for the server."""


class Readers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._words = lru_cache(maxsize=1024)(_words)
        self.emoji: dict[str, int] = {}
        """Filled in one step, once the whole deck has been uploaded."""

    async def of(self, interaction: discord.Interaction) -> Reader:
        preferences, server = _USUAL
        # With the database down there must still be words to say so.
        with suppress(StoreError):
            preferences = await self._store.preferences.of(interaction.user.id)
            if interaction.guild_id is not None:
                server = await self._store.servers.of(interaction.guild_id)
        server = as_it_stands(server, interaction.guild)
        guild_locale = interaction.guild_locale.value if interaction.guild_locale else None
        if interaction.guild_id is None:
            # A chat has no language of its own, so its boards are in that of whoever asks.
            guild_locale = preferences.language or interaction.locale.value
        return self.reader(preferences, server, (interaction.locale.value, guild_locale))

    async def note_name(self, caller: Caller) -> None:
        """Lists use the name that a member had when last seen."""
        with suppress(StoreError, Refused):
            await self._store.names.seen(caller.guild, caller.id, caller.member.name)

    def reader(
        self, preferences: Preferences, server: ServerSettings, locales: tuple[str, str | None]
    ) -> Reader:
        own, public = self._words(preferences.language, server.language, *locales)
        display = Display(own, preferences.four_colours, preferences.text_only, self.emoji)
        return Reader(display, preferences, server, Display(public, emoji=self.emoji), locales)

    def public(self, language: str) -> Display:
        return Display(words_for(language), emoji=self.emoji)


def _words(
    chosen: str | None, servers: str | None, locale: str, server_locale: str | None
) -> tuple[Words, Words]:
    """A member's, and the channel's."""
    public = language_of(servers, server_locale)
    own = language_of(chosen, servers, locale, public)
    return beside_board(words_for(own), words_for(public)), words_for(public)


def as_it_stands(settings: ServerSettings, guild: discord.Guild | None) -> ServerSettings:
    """A server's settings, without the allowed channels that have been deleted."""
    if not settings.channels or guild is None or guild.unavailable or guild.owner_id is None:
        return settings
    left = tuple(channel for channel in settings.channels if guild.get_channel(channel))
    return settings if left == settings.channels else settings.model_copy(update={"channels": left})
