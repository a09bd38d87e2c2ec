"""Every string that a player sees, from the Fluent files in bot/locales."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

DEFAULT_LANGUAGE = "en"
_LOCALES = files("bot") / "locales"


class Words:
    """Call it with a message's key and variables. Pass ids as strings, or they get commas."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in (_LOCALES / language).iterdir():
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Formatting is the slowest part of drawing a screen, and most lines repeat.
        self._cached = lru_cache(maxsize=16384)(self._format)

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._cached(key, **variables)

    def _format(self, key: str, /, **variables: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise KeyError(key)
        formatted, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise ValueError(f"{self.language}: message {key}: {errors[0]}")
        return str(formatted)


@cache
def words_for(locale: str | None) -> Words:
    """The words for a Discord locale such as en-GB, or English if there are none."""
    language = (locale or DEFAULT_LANGUAGE).split("-")[0]
    if not (_LOCALES / language).is_dir():
        language = DEFAULT_LANGUAGE
    return _loaded(language)


@cache
def _loaded(language: str) -> Words:
    return Words(language)
