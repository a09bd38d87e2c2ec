"""The deck's own pen-stroke lettering, so that pictures need no font."""

from functools import lru_cache

from PIL import Image

from bot.ui.pictures.canvas import OVERSAMPLE, large_stencil, stroke
from bot.ui.pictures.paths import trace

NIL_SIGN = "∅"

# Each character's width, and the path of the pen's centre from y = 0 at the top to 100.
_GLYPHS = {
    "0": (54, "M27 0 C8 0 0 20 0 50 C0 80 8 100 27 100 C46 100 54 80 54 50 C54 20 46 0 27 0"),
    "1": (22, "M0 16 L22 0 L22 100"),
    "2": (54, "M1 20 C5 6 15 0 27 0 C43 0 53 10 53 25 C53 50 20 68 1 100 L54 100"),
    "3": (
        54,
        "M2 13 C8 4 16 0 26 0 C41 0 51 9 51 23 C51 38 39 47 23 47"
        " C42 47 54 57 54 73 C54 90 42 100 26 100 C15 100 6 95 0 86",
    ),
    "4": (62, "M46 100 L46 0 L42 0 L0 72 L62 72"),
    "5": (
        54,
        "M49 0 L8 0 L4 45 C11 40 18 38 26 38 C43 38 54 50 54 68"
        " C54 88 42 100 25 100 C15 100 6 96 0 88",
    ),
    "6": (
        56,
        "M44 0 C16 2 0 30 0 66 C0 88 11 100 28 100 C45 100 56 88 56 70"
        " C56 52 45 42 29 42 C15 42 3 50 0 66",
    ),
    "7": (54, "M0 0 L54 0 L17 100"),
    "8": (
        56,
        "M28 46 C13 46 4 36 4 23 C4 9 14 0 28 0 C42 0 52 9 52 23 C52 36 43 46 28 46"
        " C11 46 0 57 0 73 C0 90 12 100 28 100 C44 100 56 90 56 73 C56 57 45 46 28 46",
    ),
    "9": (
        56,
        "M12 100 C40 98 56 70 56 34 C56 12 45 0 28 0 C11 0 0 12 0 30"
        " C0 48 11 58 27 58 C41 58 53 50 56 34",
    ),
    "A": (68, "M0 100 L32 0 L36 0 L68 100 M11 72 L57 72"),
    "J": (46, "M22 0 L46 0 L46 72 C46 90 38 100 23 100 C10 100 2 92 0 79"),
    "K": (58, "M0 0 L0 100 M54 0 L0 62 M21 41 L58 100"),
    "Q": (
        68,
        "M32 0 C11 0 0 19 0 47 C0 75 11 94 32 94 C53 94 64 75 64 47 C64 19 53 0 32 0"
        " M36 66 L68 100",
    ),
    "+": (52, "M0 52 L52 52 M26 26 L26 78"),
    "-": (36, "M0 54 L36 54"),
    "/": (26, "M26 0 L0 100"),
    NIL_SIGN: (88, "O44 50 43 M88 0 L0 100"),
}
_GAP = 12


@lru_cache(maxsize=512)
def lettering(text: str, height: int, max_width: int = 1000, weight: float = 0.18) -> Image.Image:
    """The stencil of some text, condensed to fit. Weight is the pen's share of the height."""
    pen = height * weight
    y_scale = (height - pen) / 100
    units = sum(_GLYPHS[character][0] for character in text) + _GAP * (len(text) - 1)
    x_scale = min(y_scale, max(max_width - pen * len(text), max_width / 2.5) / units)
    if x_scale < y_scale:
        # Condensed text gets a finer pen where the full one would close up its letters.
        pen = min(pen, (max_width - units * x_scale) / len(text))
        y_scale = (height - pen) / 100
    stencil = large_stencil(round(units * x_scale + pen * len(text)), height)
    left = pen / 2
    for character in text:
        width, path = _GLYPHS[character]
        for run in trace(path):
            points = [
                ((left + x * x_scale) * OVERSAMPLE, (pen / 2 + y * y_scale) * OVERSAMPLE)
                for x, y in run
            ]
            stroke(stencil, points, pen * OVERSAMPLE)
        left += (width + _GAP) * x_scale + pen
    return stencil.reduce(OVERSAMPLE)
