"""The emoji that are not plain cards: the winning card, pips, a seat and a gap."""

from PIL import Image

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import blank, disc, middle, paint, rounded
from bot.ui.pictures.deck import Face, draw_card
from bot.ui.pictures.shapes import shape
from engine.cards import Card


def draw_winning_card(card: Card, size: int, four_colours: bool) -> Image.Image:
    """Framed in gold, and crowned so that it does not rest on colour."""
    image = blank(size, size)
    paint(image, rounded(size, size, size // 7), colours.AMBER, middle(image))
    rim = size // 12
    face = draw_card(card, Face.TILE, (size - 2 * rim,) * 2, four_colours, tinted=True)
    image.alpha_composite(face, (rim, rim))
    corner = (size * 0.79, size * 0.21)
    paint(image, rounded(*(round(size * 0.42),) * 2, size // 7), colours.AMBER, corner)
    paint(image, shape("crown", round(size * 0.32)), colours.PAPER, corner)
    return image


def draw_seat(size: int, *, on_turn: bool) -> Image.Image:
    """Felt where a card will go."""
    image, rim = blank(size, size), size // (12 if on_turn else 32)
    edge = colours.AMBER if on_turn else colours.FELT_LINE
    paint(image, rounded(size, size, size // 7), edge, middle(image))
    paint(image, rounded(size - 2 * rim, size - 2 * rim, size // 10), colours.FELT, middle(image))
    for share in (0.28, 0.5, 0.72) if on_turn else ():
        paint(image, disc(size // 7), colours.GOLD, (size * share, size / 2))
    return image


def draw_gap(size: int) -> Image.Image:
    image = blank(size, size)
    paint(image, disc(size // 8), colours.PAPER_EDGE, middle(image))
    return image


def draw_pips(pips: str, size: int) -> Image.Image:
    """One or two side by side: `w` is a disc, `o` a ring, and `x` a diamond."""
    image, width = blank(size, size), round(size * 0.42)
    for place, pip in enumerate(pips):
        centre = (size * (0.25 + place / 2), size / 2)
        if pip == "x":
            paint(image, shape("D", size // 2), colours.AMBER, centre)
        else:
            paint(image, disc(width), colours.WON if pip == "w" else colours.PAPER_EDGE, centre)
        if pip == "o":
            paint(image, disc(width - size // 7), colours.PAPER_EDGE + "00", centre)
    return image
