"""A clock's length in words, and the menu of clocks."""

from bot.ui.kit.components import Component
from bot.ui.kit.controls import Option, menu
from bot.ui.kit.words import Words
from bot.values.choices import CLOCKS_OFFERED
from engine.games import GAMES
from engine.table.state import DAY_SECONDS, LONGEST_CHANNEL_CLOCK


def clock_name(words: Words, seconds: int) -> str:
    if seconds % 3600 == 0:
        length = words("hours", count=seconds // 3600)
    elif seconds % 60 == 0:
        length = words("minutes", count=seconds // 60)
    else:
        length = words("seconds", count=seconds)
    return words("clock-per-move", time=length)


def pace_menu(
    words: Words, custom_id: str, game: str, chosen: int, *, slow_ones: bool
) -> Component:
    """A table's three paces by their names, and any other clock that is in force."""
    paces = {GAMES[game].clock: "live", LONGEST_CHANNEL_CLOCK: "relaxed", DAY_SECONDS: "daily"}
    options = [
        Option(
            words(f"pace-{paces[seconds]}") if seconds in paces else clock_name(words, seconds),
            str(seconds),
            clock_name(words, seconds) if seconds in paces else "",
            seconds == chosen,
        )
        for seconds in sorted({*paces, chosen})
        if slow_ones or seconds <= max(chosen, LONGEST_CHANNEL_CLOCK)
    ]
    return menu(custom_id, words("menu-clock"), options)


def clock_menu(words: Words, custom_id: str, chosen: int, *, slow_ones: bool) -> Component:
    """The menu of clocks, for a server's default or an event."""
    options = [
        Option(clock_name(words, seconds), str(seconds), "", seconds == chosen)
        for seconds in sorted({*CLOCKS_OFFERED, chosen})
        if slow_ones or seconds <= LONGEST_CHANNEL_CLOCK
    ]
    return menu(custom_id, words("menu-clock"), options)
