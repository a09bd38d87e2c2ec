"""A trick on a table seen from above, with seat 0 at the bottom and play going clockwise."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import WIDTH, disc, encode, middle, paint, place, rounded
from bot.ui.pictures.colours import Colour
from bot.ui.pictures.deck import Face, card_sprite
from bot.ui.pictures.furniture import BADGE, badge, crown
from bot.ui.pictures.lettering import NIL_SIGN, lettering
from bot.ui.pictures.paths import Point
from bot.ui.pictures.shapes import shape
from engine.cards import Card
from engine.spades.rules import NIL, Bid

HEIGHT = 320
CARD_SIZE = (92, 126)
CARD_CENTRES = ((320, 232), (216, 160), (320, 88), (424, 160))
LAST_TRICK_CENTRES = ((90, 88), (42, 64), (90, 40), (138, 64))
_LAST_CARD_SIZE = (44, 44)

# A seat's plate is a tab that sticks out from under its card.
PLATE_CENTRES = ((196, 262), (100, 160), (444, 58), (540, 160))
_PLATE_SIZE = (180, 58)
_OUTWARDS = (-1, -1, 1, 1)
_TALLY_HEIGHT, _TALLY_WIDTH = 32, 92


class Seat(NamedTuple):
    """A seat in the picture. `side` picks its colour (🟧 🟪 🟦 🟨), and `number` is its badge."""

    number: int
    side: int
    card: Card | None = None
    tricks: int = 0
    bid: Bid | None = None


class LastTrick(NamedTuple):
    """The cards by seat, and the seat that took them."""

    cards: tuple[Card, ...]
    winner: int


class TrickPicture(NamedTuple):
    """A picture of a trick. `winner` and `turn` are places in `seats`."""

    seats: tuple[Seat, ...]
    winner: int | None = None
    turn: int | None = None
    last: LastTrick | None = None
    four_colours: bool = True

    def png(self) -> bytes:
        image = _table().copy()
        if self.last:
            _draw_last_trick(image, self.last, self.four_colours)
        for index, (seat, centre) in enumerate(zip(self.seats, CARD_CENTRES, strict=True)):
            _draw_plate(image, index, seat, index == self.turn)
            if seat.card is None:
                _draw_space(image, index, index == self.turn)
                continue
            if index == self.winner:
                _draw_frame(image, CARD_SIZE, centre, 7)
            place(image, card_sprite(seat.card, Face.FULL, CARD_SIZE, self.four_colours), centre)
        if self.winner is not None:
            x, y = CARD_CENTRES[self.winner]
            # On the corner furthest from the other cards, so that it cannot be taken for theirs.
            outwards = _OUTWARDS[self.winner]
            place(image, crown(46), (x + 38 * outwards, y - 54 * outwards))
        return encode(image)


@cache
def _table() -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), colours.RAIL)
    for inset, radius, colour in ((5, 22, colours.FELT_DEEP), (7, 20, colours.FELT)):
        cloth = rounded(WIDTH - 2 * inset, HEIGHT - 2 * inset, radius)
        paint(image, cloth, colour, middle(image))
    paint(image, rounded(400, 250, 125), colours.FELT_LIGHT, middle(image))
    return image


def _draw_frame(image: Image.Image, size: tuple[int, int], centre: Point, width: int) -> None:
    frame = rounded(size[0] + 2 * width, size[1] + 2 * width, size[0] // 8 + width)
    paint(image, frame, colours.GOLD, centre)


def _draw_space(image: Image.Image, index: int, on_turn: bool) -> None:
    """Draw where a card will go. The seat on turn has a bright rim and an arrow."""
    (width, height), centre = CARD_SIZE, CARD_CENTRES[index]
    rim, edge = (colours.PAPER, 5) if on_turn else (colours.FELT_LINE, 2)
    paint(image, rounded(width, height, 12), rim, centre)
    inside = rounded(width - 2 * edge, height - 2 * edge, 12 - edge)
    paint(image, inside, colours.FELT_DARK, centre)
    if on_turn:
        paint(image, shape("arrow", 48).rotate(-90 * index), colours.PAPER, centre)


def _draw_plate(image: Image.Image, index: int, seat: Seat, on_turn: bool) -> None:
    (x, y), outwards = PLATE_CENTRES[index], _OUTWARDS[index]
    ground, ink = (colours.PAPER, colours.INK) if on_turn else (colours.FELT_DEEP, colours.PAPER)
    paint(image, rounded(*_PLATE_SIZE, 15), ground, (x, y))
    place(
        image, badge(seat.number, seat.side), (x + outwards * ((_PLATE_SIZE[0] - BADGE) / 2 - 6), y)
    )
    _draw_tally(image, seat, (x - outwards * 12, y), ground, ink)


def _draw_tally(image: Image.Image, seat: Seat, centre: Point, ground: Colour, ink: Colour) -> None:
    """Pips, as in the text. Nil is a struck-out nought, or an eye if blind, beside any tricks."""
    if isinstance(seat.bid, str):
        (x, y), apart = centre, 24 if seat.tricks else 0
        nought = lettering(NIL_SIGN, _TALLY_HEIGHT, _TALLY_WIDTH, 0.16)
        paint(image, nought if seat.bid == NIL else shape("eye", 44), ink, (x - apart, y))
        if seat.tricks:
            taken = lettering(str(seat.tricks), _TALLY_HEIGHT, _TALLY_WIDTH // 2, 0.16)
            paint(image, taken, colours.AMBER, (x + apart, y))
        return
    bid = seat.tricks if seat.bid is None else seat.bid
    count = max(bid, seat.tricks)
    across, step = (5, 20) if count <= 10 else (7, 14)
    for pip in range(count):
        row, column = divmod(pip, across)
        at = (
            centre[0] + (column - (min(count, across) - 1) / 2) * step,
            centre[1] + (row - (count > across) / 2) * step,
        )
        if pip >= bid:
            paint(image, shape("D", step), colours.AMBER, at)
        elif pip < seat.tricks:
            paint(image, disc(step - 2), ink if seat.bid is None else colours.WON, at)
        else:
            paint(image, disc(step - 2), ink, at)
            paint(image, disc(step - 8), ground, at)


def _draw_last_trick(image: Image.Image, last: LastTrick, four_colours: bool) -> None:
    paint(image, rounded(156, 108, 14), colours.FELT_DARK, (90, 64))
    for index, (card, centre) in enumerate(zip(last.cards, LAST_TRICK_CENTRES, strict=True)):
        won = index == last.winner
        if won:
            _draw_frame(image, _LAST_CARD_SIZE, centre, 4)
        place(image, card_sprite(card, Face.TILE, _LAST_CARD_SIZE, four_colours), centre)
        if not won:
            paint(image, _veil(), colours.FELT_DARK, centre)


@cache
def _veil() -> Image.Image:
    """Dims a card that lost the last trick."""
    return rounded(*_LAST_CARD_SIZE, 6).point(lambda level: level // 4)
