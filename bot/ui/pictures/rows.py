"""Rows of cards, for whole hands and for examples."""

from typing import NamedTuple

from PIL import Image

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import WIDTH, encode, paint, place, rounded
from bot.ui.pictures.deck import Face, card_sprite
from bot.ui.pictures.furniture import BADGE, badge, felt
from bot.ui.pictures.paths import Point
from engine.cards import Card

MOST_CARDS = 13
MARGIN = 10
_CARD_WIDTH, _CARD_HEIGHT = 64, 86
_LIFT = 12
ROW_HEIGHT = _CARD_HEIGHT + _LIFT + 6
_SPACING = 8
_GAP = 22
_ALL_SLIM_GAPS = 48
_FAN_STEP = 46


class Row(NamedTuple):
    """Up to 13 cards, after a badge if there is a `number`, in a seat's colour if a `side`.

    `marked` cards are raised and gilded. `gaps` are the places of cards that start a new group.
    """

    cards: tuple[Card, ...]
    number: int | None = None
    side: int | None = None
    marked: tuple[Card, ...] = ()
    gaps: tuple[int, ...] = ()


class RowsPicture(NamedTuple):
    rows: tuple[Row, ...]
    four_colours: bool = True

    def png(self) -> bytes:
        if not self.rows or any(len(row.cards) > MOST_CARDS for row in self.rows):
            raise ValueError(f"a picture needs one or more rows of at most {MOST_CARDS} cards")
        indent = BADGE + _SPACING if any(row.number is not None for row in self.rows) else 0
        layouts = [_lay_out(row, WIDTH - 2 * MARGIN - indent) for row in self.rows]
        left = (WIDTH - indent - max(layout.width for layout in layouts)) / 2
        image = felt(len(self.rows) * ROW_HEIGHT + 2 * MARGIN)
        for index, (row, layout) in enumerate(zip(self.rows, layouts, strict=True)):
            y = MARGIN + index * ROW_HEIGHT + _LIFT + _CARD_HEIGHT / 2
            if row.number is not None:
                place(image, badge(row.number, row.side), (left + BADGE / 2, y))
            _draw_cards(image, row, layout, (left + indent, y), self.four_colours)
        return encode(image)


class _Layout(NamedTuple):
    face: Face
    size: tuple[int, int]
    lefts: list[int]

    @property
    def width(self) -> int:
        return max(self.lefts, default=0) + self.size[0]


def _lay_out(row: Row, room: int) -> _Layout:
    """Whole cards if they fit, else a fan, else slim cards, which leave room for the gaps."""
    count = len(row.cards)
    gaps = {gap for gap in row.gaps if 0 < gap < count}
    if count * (_CARD_WIDTH + _SPACING) + len(gaps) * _GAP <= room:
        face, width, step, gap_width = Face.FULL, _CARD_WIDTH, _CARD_WIDTH + _SPACING, _GAP
    elif gaps:
        gap_width = min(_GAP, _ALL_SLIM_GAPS // len(gaps))
        step = min(_CARD_WIDTH, (room - len(gaps) * gap_width) // count)
        face, width = Face.SLIM, step
    else:
        step = min(_FAN_STEP, (room - _CARD_WIDTH) // (count - 1))
        face, width, gap_width = Face.FAN, _CARD_WIDTH, 0
    lefts = [i * step + gap_width * sum(gap <= i for gap in gaps) for i in range(count)]
    return _Layout(face, (width, _CARD_HEIGHT), lefts)


def _draw_cards(
    image: Image.Image, row: Row, layout: _Layout, start: Point, four_colours: bool
) -> None:
    width, height = layout.size
    for card, left in zip(row.cards, layout.lefts, strict=True):
        marked = card in row.marked
        centre = (start[0] + left + width / 2, start[1] - _LIFT * marked)
        if marked:
            paint(image, rounded(width + 6, height + 6, 11), colours.GOLD, centre)
        place(image, card_sprite(card, layout.face, layout.size, four_colours, marked), centre)
