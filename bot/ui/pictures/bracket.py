"""A knockout's rounds from left to right. Teams go by their seeds, which the text names."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import WIDTH, encode, paint, rounded
from bot.ui.pictures.lettering import lettering
from bot.ui.pictures.paths import Point

# No wider than 11:7, which Discord's clients have trouble with.
_LEAST_HEIGHT = 408
_CELL = (60, 36)
_HEAT_HEIGHT = 2 * _CELL[1]
_MARGIN = 16


class Heat(NamedTuple):
    seeds: tuple[int, ...]
    through: tuple[int, ...] = ()


class BracketPicture(NamedTuple):
    rounds: tuple[tuple[Heat, ...], ...]

    def png(self) -> bytes:
        tallest = max(map(len, self.rounds)) * (_HEAT_HEIGHT + _MARGIN)
        image = Image.new("RGB", (WIDTH, max(tallest + _MARGIN, _LEAST_HEIGHT)), colours.SLATE)
        pen, last_seen = ImageDraw.Draw(image), dict[int, Point]()
        for column, heats in enumerate(self.rounds):
            x = WIDTH * (column + 0.5) / len(self.rounds)
            for row, heat in enumerate(heats):
                middle = image.height * (row + 0.5) / len(heats)
                for place, seed in enumerate(heat.seeds):
                    centre = _cell(heat, place, x, middle)
                    if seed in last_seen:
                        _join(pen, last_seen[seed], (x - _width(heat) / 2, centre[1]))
                    last_seen[seed] = (x + _width(heat) / 2, centre[1])
                _draw(image, heat, x, middle)
        return encode(image)


def _width(heat: Heat) -> int:
    return _CELL[0] * (1 if len(heat.seeds) <= 2 else 2)


def _cell(heat: Heat, place: int, x: float, y: float) -> Point:
    across, down = divmod(place, 2)
    return x + (across + 0.5) * _CELL[0] - _width(heat) / 2, y + (down - 0.5) * _CELL[1]


def _join(pen: ImageDraw.ImageDraw, start: Point, end: Point) -> None:
    bend = end[0] - 14
    pen.line([start, (bend, start[1]), (bend, end[1]), end], colours.SLATE_TEXT, 3)


def _draw(image: Image.Image, heat: Heat, x: float, y: float) -> None:
    paint(image, rounded(_width(heat) + 4, _HEAT_HEIGHT + 4, 9), colours.SLATE_GRID, (x, y))
    for place, seed in enumerate(heat.seeds):
        centre, won = _cell(heat, place, x, y), seed in heat.through
        ground = colours.GOLD if won else colours.SLATE_AREA
        paint(image, rounded(_CELL[0] - 4, _CELL[1] - 4, 6), ground, centre)
        paint(image, lettering(str(seed), 22, 48), colours.INK if won else colours.PAPER, centre)
