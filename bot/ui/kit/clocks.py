"""A clock's length in words, and the menu of clocks."""

from bot.ui.kit.components import Component
from bot.ui.kit.controls import Option, menu
from bot.ui.kit.words import Words
from bot.values.choices import CLOCKS_OFFERED
from engine.table.lobby import LONGEST_CHANNEL_CLOCK


def clock_name(words: Words, seconds: int) -> str:
    if seconds % 3600 == 0:
        length = words("hours", count=seconds // 3600)
    elif seconds % 60 == 0:
        length = words("minutes", count=seconds // 60)
    else:
        length = words("seconds", count=seconds)
    return words("clock-per-move", time=length)


def clock_menu(
    words: Words, custom_id: str, chosen: int, *, slow_ones: bool, as_default: bool = False
) -> Component:
    """The menu of clocks. `as_default` is for a server, whose channels take no slow clock."""
    options = [
        Option(
            clock_name(words, seconds),
            str(seconds),
            words("clock-in-threads-only")
            if as_default and seconds > LONGEST_CHANNEL_CLOCK
            else "",
            seconds == chosen,
        )
        for seconds in sorted({*CLOCKS_OFFERED, chosen})
        if slow_ones or seconds <= LONGEST_CHANNEL_CLOCK
    ]
    return menu(custom_id, words("menu-clock"), options)
