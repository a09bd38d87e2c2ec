"""A member's preferences."""

from bot.ui.kit.cards import cards_text
from bot.ui.kit.components import Accent, Component, Message, card, small, text
from bot.ui.kit.controls import Option, menu, toggle
from bot.ui.kit.display import Display
from bot.ui.kit.ids import page_id
from bot.ui.kit.words import LANGUAGES, Words, words_for
from bot.values.choices import Preferences
from engine.table.state import SPEEDS, Speed

SWITCHES = ("four-colours", "text-only", "pings", "auto-play")
AUTOMATIC = "auto"
_SAMPLE = ("AS", "KH", "QC", "JD")


def preferences_page(preferences: Preferences, display: Display) -> Message:
    words = display.words
    switches = [
        toggle(
            words,
            words(f"toggle-{name}"),
            page_id("prefer", name),
            on=getattr(preferences, name.replace("-", "_")),
        )
        for name in SWITCHES
    ]
    return card(
        Accent.FELT,
        text("### " + words("preferences-title"), small(words("preferences-how"))),
        language_menu(words, page_id("prefer-language"), preferences.language),
        _speed_menu(words, preferences.speed),
        *switches,
        text(cards_text(display, _SAMPLE)),
    )


def _speed_menu(words: Words, chosen: Speed) -> Component:
    options = [
        Option(
            words(f"speed-{each}"),
            each,
            "" if each == "normal" else words("speed-about"),
            each == chosen,
        )
        for each in SPEEDS
    ]
    return menu(page_id("prefer-speed"), words("menu-speed"), options)


def language_menu(words: Words, custom_id: str, chosen: str | None) -> Component:
    """The menu of languages, each named in itself so that anybody can find their way back."""
    options = [Option(words("language-automatic"), AUTOMATIC, chosen=chosen is None)]
    options += [
        Option(words_for(each)("language-name"), each, chosen=each == chosen) for each in LANGUAGES
    ]
    return menu(custom_id, words("menu-language"), options)
