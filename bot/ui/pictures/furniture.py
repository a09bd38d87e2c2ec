"""What surrounds the cards: the felt, seat badges and the winner's crown."""

from functools import lru_cache

from PIL import Image

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import WIDTH, blank, disc, middle, paint, rounded
from bot.ui.pictures.lettering import lettering
from bot.ui.pictures.shapes import shape

BADGE = 46


def felt(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), colours.FELT)


@lru_cache(maxsize=64)
def badge(number: int, side: int | None) -> Image.Image:
    """A number on a square of the side's colour, or on a dark disc if it is not a seat's."""
    image = blank(BADGE, BADGE)
    if side is None:
        ink = colours.PAPER
        paint(image, disc(BADGE), colours.FELT_DEEP, middle(image))
    else:
        ground, ink = colours.SIDES[side]
        paint(image, rounded(BADGE, BADGE, 11), colours.FELT_DEEP, middle(image))
        paint(image, rounded(BADGE - 4, BADGE - 4, 9), ground, middle(image))
    paint(image, lettering(str(number), 28, 32), ink, middle(image))
    return image


@lru_cache(maxsize=4)
def crown(size: int) -> Image.Image:
    """Dark on light in a dark ring, so that it stands out on felt, on a card and in greyscale."""
    image = blank(size, size)
    paint(image, disc(size), colours.INK, middle(image))
    paint(image, disc(size - 2 * round(size / 16)), colours.GOLD, middle(image))
    paint(image, shape("crown", 2 * round(size * 0.3)), colours.INK, middle(image))
    return image
