"""The colours of every picture."""

from typing import TypeAlias

Colour: TypeAlias = str

PAPER = "#ffffff"
PAPER_EDGE = "#8d929c"
INK = "#16181d"
GOLD = "#ffcf40"
AMBER = "#e89412"
WON = "#2fb86b"
PALE_GOLD = "#ffeeb0"
NIGHT = "#232a5c"
NIGHT_LINE = "#5a66b8"

FELT = "#17694a"
FELT_LIGHT = "#1d7853"
FELT_DARK = "#125a3f"
FELT_DEEP = "#0a3626"
FELT_LINE = "#4c9c7b"
RAIL = "#4a2f20"

SLATE = "#1f2733"
SLATE_GRID = "#414d60"
SLATE_TEXT = "#c3ccd9"
SLATE_AREA = "#2a3545"

# Each side's colour, as in 🟧 🟪 🟦 🟨, and the ink that is readable on it.
SIDES = (("#f4900c", INK), ("#9266cc", PAPER), ("#55acee", INK), ("#fdcb58", INK))

_RED = "#d3172b"
_TWO_COLOURS = {"S": INK, "H": _RED, "C": INK, "D": _RED}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#0a7d35", "D": "#1259d6"}


def suit_colour(suit: str, four_colours: bool) -> Colour:
    return (_FOUR_COLOURS if four_colours else _TWO_COLOURS)[suit]
