"""Slash commands' descriptions and choices, in each language that Discord has too."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.ui.kit.words import DEFAULT_LANGUAGE, language_of, words_for


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(words_for(None)(key), key=key)


def choices_of(key: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """`key` has a `{}` for the value."""
    return [app_commands.Choice(name=described(key.format(each)), value=each) for each in values]


class Translator(app_commands.Translator):
    """Only what is `described` is translated, so every command keeps its name everywhere."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return words_for(language)(key) if key and language != DEFAULT_LANGUAGE else None
