"""The deck. A card has a face for each amount of room that it may get."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial

from PIL import Image, ImageDraw

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import OVERSAMPLE, blank, disc, large_stencil, middle, paint, rounded
from bot.ui.pictures.colours import Colour
from bot.ui.pictures.lettering import lettering
from bot.ui.pictures.names import BACK, check_card
from bot.ui.pictures.shapes import shape
from engine.cards import BIG_JOKER, JOKERS, Card


class Face(Enum):
    FULL = auto()  # upright: an index and a large suit
    FAN = auto()  # upright and partly covered: the index alone
    SLIM = auto()  # upright and narrow: the index, centred
    TILE = auto()  # square and tiny: rank and suit on the diagonal, where both can be largest
    WIDE = auto()  # low: rank beside suit


def draw_card(
    card: Card, face: Face, size: tuple[int, int], four_colours: bool, tinted: bool = False
) -> Image.Image:
    check_card(card)
    if card == BACK:
        return _back(*size)
    if card == BIG_JOKER:
        image, ink = _stock(*size, colours.NIGHT, colours.GOLD, 2), colours.GOLD
    else:
        image = _stock(*size, colours.PALE_GOLD if tinted else colours.PAPER, colours.PAPER_EDGE)
        ink = colours.NIGHT if card in JOKERS else colours.suit_colour(card[1], four_colours)
    _LAYOUTS[face](image, card, ink)
    return image


card_sprite = lru_cache(maxsize=384)(draw_card)


def draw_suit(suit: str, size: int, four_colours: bool) -> Image.Image:
    """A suit on a white disc, which keeps black suits visible on a dark theme."""
    image = blank(size, size)
    paint(image, disc(size), colours.PAPER_EDGE, middle(image))
    paint(image, disc(size - 2 * _edge(size)), colours.PAPER, middle(image))
    # A heart is widest at the top and a club at the bottom, so each moves to clear the rim.
    y = size * {"H": 0.54, "D": 0.5}.get(suit, 0.46)
    ink = colours.suit_colour(suit, four_colours)
    paint(image, shape(suit, round(size * (0.8 if suit == "D" else 0.7))), ink, (size / 2, y))
    return image


def _edge(side: int) -> int:
    return max(1, side // 42)


def _stock(width: int, height: int, paper: Colour, rim: Colour, rims: int = 1) -> Image.Image:
    image = blank(width, height)
    side = min(width, height)
    radius, edge = round(side * 0.13), _edge(side) * rims
    paint(image, rounded(width, height, radius), rim, middle(image))
    paint(image, rounded(width - 2 * edge, height - 2 * edge, radius - edge), paper, middle(image))
    return image


def _back(width: int, height: int) -> Image.Image:
    """A lattice behind a gold medallion."""
    image = _stock(width, height, colours.PAPER, colours.PAPER_EDGE)
    side = min(width, height)
    margin = 2 * round(side * 0.07)
    panel = rounded(width - margin, height - margin, round(side * 0.08))
    paint(image, panel, colours.NIGHT, middle(image))
    paint(image, _lattice(panel, side / 4), colours.NIGHT_LINE, middle(image))
    for share, colour in ((0.28, colours.GOLD), (0.25, colours.NIGHT)):
        paint(image, disc(2 * round(side * share)), colour, middle(image))
    x, y = middle(image)
    reach = round(side * 0.1)
    for dx, dy in ((0, -reach), (reach, 0), (0, reach), (-reach, 0)):
        paint(image, shape("D", 2 * reach), colours.GOLD, (x + dx, y + dy))
    return image


def _lattice(panel: Image.Image, spacing: float) -> Image.Image:
    lines = large_stencil(*panel.size)
    pen = ImageDraw.Draw(lines)
    half = lines.height / 2
    for step in range(-8, 9):
        x = lines.width / 2 + step * spacing * OVERSAMPLE
        for lean in (half, -half):
            pen.line((x - lean, 0, x + lean, lines.height), 255, round(spacing * OVERSAMPLE / 9))
    return Image.composite(lines.reduce(OVERSAMPLE), Image.new("L", panel.size), panel)


def _rank(card: Card, height: float, max_width: float, weight: float = 0.18) -> Image.Image:
    """Jokers have a star, since a J would be read as a jack."""
    if card in JOKERS:
        return shape("star", round(min(height, max_width) * 0.9))
    return lettering("10" if card[0] == "T" else card[0], round(height), round(max_width), weight)


def _suit(card: Card, size: float) -> Image.Image:
    return shape("cap" if card in JOKERS else card[1], round(size))


def _full(image: Image.Image, card: Card, ink: Colour) -> None:
    width, height = image.size
    rank = _rank(card, height * 0.39, width * 0.56)
    paint(image, rank, ink, (width * 0.1 + rank.width / 2, height * 0.27))
    paint(image, _suit(card, width * 0.58), ink, (width * 0.62, height * 0.72))


def _index(image: Image.Image, card: Card, ink: Colour, share: float) -> None:
    """Rank over suit, in a share of the width at the left."""
    strip, height = image.width * share, image.height
    paint(image, _rank(card, height * 0.38, strip * 0.84), ink, (strip / 2, height * 0.28))
    paint(image, _suit(card, min(strip * 0.8, height * 0.4)), ink, (strip / 2, height * 0.73))


def _tile(image: Image.Image, card: Card, ink: Colour) -> None:
    side = image.width
    # The ten, the heart and the cap are wide, so they shrink to stay clear of their neighbours.
    height, width = (0.5, 0.58) if card[0] == "T" else (0.6, 0.47)
    suit = 0.43 if card[1] == "H" or card in JOKERS else 0.48
    rank = _rank(card, side * height, side * width, 0.2)
    left = side * 0.07 + max(rank.width, side * 0.4) / 2
    paint(image, rank, ink, (left, side * 0.07 + rank.height / 2))
    centre = side * (0.945 - suit / 2)
    paint(image, _suit(card, side * suit), ink, (centre, centre))


def _wide(image: Image.Image, card: Card, ink: Colour) -> None:
    width, height = image.size
    paint(image, _rank(card, height * 0.68, width * 0.42), ink, (width * 0.28, height / 2))
    paint(image, _suit(card, height * 0.68), ink, (width * 0.73, height / 2))


_LAYOUTS: dict[Face, Callable[[Image.Image, Card, Colour], None]] = {
    Face.FULL: _full,
    Face.FAN: partial(_index, share=0.64),
    Face.SLIM: partial(_index, share=1),
    Face.TILE: _tile,
    Face.WIDE: _wide,
}
