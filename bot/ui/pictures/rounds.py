"""One round of Hazari: a row for each player's group, in the order thrown."""

from typing import NamedTuple

from PIL import Image

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import WIDTH, encode, paint, place, rounded
from bot.ui.pictures.deck import Face, card_sprite
from bot.ui.pictures.furniture import badge, felt
from bot.ui.pictures.lettering import lettering
from bot.ui.pictures.shapes import shape
from engine.cards import Card

ROW_HEIGHT = 60
MARGIN = 6
_CARD_SIZE = (88, 48)
# The fourth card is the spare, and stands apart.
_CARD_COLUMNS = (114, 206, 298, 408)


class Throw(NamedTuple):
    """A seat's group with any spare card last, or no cards if it is not thrown yet."""

    number: int
    side: int
    cards: tuple[Card, ...] = ()


class RoundsPicture(NamedTuple):
    """A picture of a round's groups. `winner` is a place in `throws`, and takes `points`."""

    throws: tuple[Throw, ...]
    winner: int | None = None
    points: int | None = None
    four_colours: bool = True

    def png(self) -> bytes:
        image = felt(len(self.throws) * ROW_HEIGHT + 2 * MARGIN)
        for index, throw in enumerate(self.throws):
            y = MARGIN + (index + 0.5) * ROW_HEIGHT
            won = index == self.winner
            band = rounded(WIDTH - 2 * MARGIN, ROW_HEIGHT - 4, 12)
            paint(image, band, colours.GOLD if won else colours.FELT_DARK, (WIDTH / 2, y))
            place(image, badge(throw.number, throw.side), (36, y))
            _draw_group(image, throw.cards, y, self.four_colours)
            if won:
                _draw_prize(image, self.points, y)
        return encode(image)


def _draw_group(image: Image.Image, cards: tuple[Card, ...], y: float, four_colours: bool) -> None:
    if not cards:
        for x in _CARD_COLUMNS[:3]:
            paint(image, rounded(*_CARD_SIZE, 6), colours.FELT_DEEP, (x, y))
    for card, x in zip(cards, _CARD_COLUMNS[: len(cards)], strict=True):
        place(image, card_sprite(card, Face.WIDE, _CARD_SIZE, four_colours), (x, y))


def _draw_prize(image: Image.Image, points: int | None, y: float) -> None:
    paint(image, shape("crown", 42), colours.INK, (488, y))
    if points is not None:
        paint(image, lettering(f"+{points}", 36, 104), colours.INK, (570, y))
