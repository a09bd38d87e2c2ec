"""Every string that a player sees, from the Fluent files in bot/locales."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from threading import Lock
from typing import TypeVar, cast

from fluent.runtime import FluentBundle, FluentResource

from bot.ui.kit.bidi import keep_in_order, without_isolates
from bot.ui.kit.dialects import DIALECTS, Rewording

DEFAULT_LANGUAGE = "en"
_RIGHT_TO_LEFT = ("ar",)
_LOCALES = files("bot") / "locales"
_BOARD_BUTTONS = ("button-hand", "button-join", "button-start", "button-options", "button-rematch")
_STAND_IN = "\x00"
"""No name can hold it."""
WORD_FOLDERS = [_LOCALES]
_NAME = r"-?[a-zA-Z][a-zA-Z0-9_-]*"
_START_OF_AN_ENTRY = re.compile(rf"^(?=({_NAME}) *=)", re.MULTILINE)

Method = TypeVar("Method", bound=Callable[..., str])


def _remembered(method: Method) -> Method:
    """Formatting is the slowest part of drawing a screen, and most lines repeat."""
    return cast(Method, lru_cache(maxsize=30_000)(method))


class Words:
    """Call it with a message's key and variables. Pass ids as strings, or they get commas."""

    def __init__(self, language: str, dialect: str | None = None) -> None:
        self.language = language
        self._right_to_left = language in _RIGHT_TO_LEFT
        self._bundle = FluentBundle([language], use_isolating=self._right_to_left)
        self._dialect, self._unparsed = dialect, _sources(language)
        self._parsing = Lock()

    @_remembered
    def __call__(self, key: str, /, **variables: str | int) -> str:
        with self._parsing:
            self._parse(key)
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise KeyError(key)
        formatted, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise ValueError(f"{self.language}: message {key}: {errors[0]}")
        return keep_in_order(str(formatted)) if self._right_to_left else str(formatted)

    def around(self, cards: str, key: str, /, **variables: str | int) -> str:
        """A message with `cards`, which seldom repeat, so that the rest of it is remembered."""
        if self.language in _RIGHT_TO_LEFT:
            return self(key, cards=cards, **variables)
        return self(key, cards=_STAND_IN, **variables).replace(_STAND_IN, cards)

    def in_dialect(self, dialect: str | None) -> "Words":
        if dialect is None or (self.language, dialect) not in DIALECTS:
            return self
        return _in_dialect(words_for(self.language), dialect)

    def _parse(self, key: str) -> None:
        """One message at a time: a whole language would hold up every table."""
        for source in self._unparsed.pop(key, ()):
            resource = FluentResource(source)
            if self._dialect is not None:
                Rewording(self.language, self._dialect).visit(resource)
            self._bundle.add_resource(resource)
            for name in re.findall(_NAME, source.partition("{")[2]):
                self._parse(name)


def _sources(language: str) -> dict[str, list[str]]:
    """Each key's Fluent sources. English is last, for what a host's own translation lacks."""
    sources: dict[str, list[str]] = {}
    for name, root in product(dict.fromkeys((language, DEFAULT_LANGUAGE)), WORD_FOLDERS):
        for file in (root / name).iterdir() if (root / name).is_dir() else ():
            if file.name.endswith(".ftl"):
                _, *parts = _START_OF_AN_ENTRY.split(file.read_text(encoding="utf-8-sig"))
                for key, source in zip(parts[::2], parts[1::2], strict=True):
                    sources.setdefault(key, []).append(source)
    return sources


class WordsBesideBoard(Words):
    """A reader's words, in which the board's buttons go by the names that they have there."""

    def __init__(self, own: Words, board: Words) -> None:
        self.language, self._own, self._board = own.language, own, board
        self._renamed = [
            (f"**{without_isolates(own(key))}**", f"**{board(key)}**") for key in _BOARD_BUTTONS
        ]

    def __call__(self, key: str, /, **variables: str | int) -> str:
        said = self._own(key, **variables)
        # A variable may be a member's name, which stays as it is.
        for own, board in self._renamed if "**" in said and "name" not in variables else ():
            said = said.replace(own, board)
        return said

    def in_dialect(self, dialect: str | None) -> Words:
        return beside_board(self._own.in_dialect(dialect), self._board)


LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))


def language_of(*locales: str | None) -> str:
    """The first of these languages or Discord locales that Fourhand speaks, or else English."""
    for locale in filter(None, locales):
        for language in (locale, locale.split("-")[0]):
            if language in LANGUAGES:
                return language
    return DEFAULT_LANGUAGE


@cache
def words_for(locale: str | None) -> Words:
    language = language_of(locale)
    return Words(language) if locale == language else words_for(language)


@cache
def _in_dialect(plain: Words, dialect: str) -> Words:
    return Words(plain.language, dialect)


@lru_cache(maxsize=128)
def beside_board(own: Words, board: Words) -> Words:
    return own if own is board else WordsBesideBoard(own, board)
