"""The suits and other signs, as stencils."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.ui.pictures.canvas import OVERSAMPLE, large_stencil
from bot.ui.pictures.paths import trace

# Each shape fills a square of 100. The spade is narrow and sharp and the club's leaves stand
# well apart, because those two are the first to be confused when small.
_OUTLINES = {
    "S": "M50 0 C60 20 93 38 93 62 C93 84 66 90 55 72 C56 86 61 94 70 100 L30 100"
    " C39 94 44 86 45 72 C34 90 7 84 7 62 C7 38 40 20 50 0",
    "H": "M50 98 C38 78 1 58 1 30 C1 -2 42 -5 50 25 C58 -5 99 -2 99 30 C99 58 62 78 50 98",
    "C": "O50 22 22 O22 62 22 O78 62 22 M43 40 L57 40 L62 54 L62 65 L54 64"
    " C54 82 58 93 68 100 L32 100 C42 93 46 82 46 64 L38 65 L38 54",
    "D": "M50 0 C62 19 76 35 93 50 C76 65 62 81 50 100 C38 81 24 65 7 50 C24 35 38 19 50 0",
    "star": "M50 2 L64 34 L99 38 L73 62 L80 97 L50 79 L20 97 L27 62 L1 38 L36 34",
    "cap": "M25 82 C28 64 24 48 8 58 C4 30 28 26 40 48 C36 22 46 0 74 9 C58 14 58 32 61 48"
    " C72 26 96 30 92 58 C76 48 72 64 75 82 O9 67 9 O91 67 9 O79 12 9"
    " M23 87 L77 87 L77 99 L23 99",
    "crown": "M2 20 L29 44 L50 6 L71 44 L98 20 L86 86 L14 86",
    "arrow": "M50 4 L96 54 L66 54 L66 96 L34 96 L34 54 L4 54",
    "eye": "M0 50 C24 2 76 2 100 50 C76 98 24 98 0 50",
}
# What is cut out of a shape, and then what is put back on top.
_DETAILS = {
    "eye": ("M13 50 C32 16 68 16 87 50 C68 84 32 84 13 50", "O50 50 16 M86 3 L95 12 L14 97 L5 88")
}


@lru_cache(maxsize=128)
def shape(name: str, size: int) -> Image.Image:
    stencil = large_stencil(size, size)
    pen = ImageDraw.Draw(stencil)
    scale = (size * OVERSAMPLE - 1) / 100
    cut, added = _DETAILS.get(name, ("", ""))
    for path, fill in ((_OUTLINES[name], 255), (cut, 0), (added, 255)):
        for run in trace(path):
            pen.polygon([(x * scale, y * scale) for x, y in run], fill)
    return stencil.reduce(OVERSAMPLE)
