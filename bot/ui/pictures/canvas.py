"""Smooth-edged stencils, painting through them, and saving the result.

Cached images are shared between threads, so nothing may draw on one.
"""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.ui.pictures.colours import Colour
from bot.ui.pictures.paths import Point

# Every picture has this width, so that Discord shows them all at one scale.
WIDTH = 640
# Pillow draws jagged edges, so stencils are drawn this much larger and then reduced.
OVERSAMPLE = 4


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def large_stencil(width: int, height: int) -> Image.Image:
    return Image.new("L", (width * OVERSAMPLE, height * OVERSAMPLE))


def stroke(stencil: Image.Image, points: Sequence[Point], width: float) -> None:
    """A line with round ends and corners."""
    pen = ImageDraw.Draw(stencil)
    pen.line(points, fill=255, width=round(width))
    radius = (width - 1) / 2
    for x, y in points:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=255)


@lru_cache(maxsize=96)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    """The stencil of a rounded rectangle."""
    stencil = large_stencil(width, height)
    box = (0, 0, stencil.width - 1, stencil.height - 1)
    ImageDraw.Draw(stencil).rounded_rectangle(box, radius * OVERSAMPLE, fill=255)
    return stencil.reduce(OVERSAMPLE)


def disc(diameter: int) -> Image.Image:
    return rounded(diameter, diameter, diameter // 2)


def paint(image: Image.Image, stencil: Image.Image, colour: Colour, centre: Point) -> None:
    image.paste(colour, _corner(stencil, centre), stencil)


def place(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    """Put a sprite on an opaque picture."""
    image.paste(sprite, _corner(sprite, centre), sprite)


def middle(image: Image.Image) -> Point:
    return image.width / 2, image.height / 2


def encode(image: Image.Image) -> bytes:
    """A PNG with a palette, which is smaller and quicker to write than one in full colour."""
    file = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _corner(image: Image.Image, centre: Point) -> tuple[int, int]:
    return int((centre[0] - image.width / 2) // 1), int((centre[1] - image.height / 2) // 1)
