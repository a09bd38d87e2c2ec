"""Pips, and what stands where a card will go: as emoji, or as text while those are missing."""

from functools import cache

from bot.ui.kit.cards import emoji_text
from bot.ui.kit.display import Display
from bot.ui.pictures.emoji import SEAT, SEAT_ON_TURN, pips_emoji

_PLAIN_PIPS = str.maketrans("wox", "●○◆")


def pips(display: Display, won: int, bid: int) -> str:
    """A bid's tricks as pips, filled as they are won, with another shape for each one over."""
    plain, names = _pips(won, bid)
    return "".join([emoji_text(display, name) for name in names]) if display.emoji else plain


@cache
def _pips(won: int, bid: int) -> tuple[str, list[str]]:
    row = "w" * min(won, bid) + "o" * (bid - won) + "x" * (won - bid)
    # Two to an emoji, so that a long bid stays on its line.
    return row.translate(_PLAIN_PIPS), [pips_emoji(row[n : n + 2]) for n in range(0, len(row), 2)]


def empty_place(display: Display, *, on_turn: bool) -> str:
    if not display.emoji:
        return "⏳" if on_turn else "▫️"
    return emoji_text(display, SEAT_ON_TURN if on_turn else SEAT)
