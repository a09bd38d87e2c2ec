"""A rating over matches, as a line."""

from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.pictures import colours
from bot.ui.pictures.canvas import OVERSAMPLE, WIDTH, disc, encode, large_stencil, paint, stroke
from bot.ui.pictures.lettering import lettering
from bot.ui.pictures.paths import Point

HEIGHT = 320
_LEFT, _TOP, _RIGHT, _BOTTOM = 100, 28, WIDTH - 40, HEIGHT - 52
_FIGURE_HEIGHT = 21
_LEAST_SPAN = 4
_MOST_DOTS = 30


class RatingChart(NamedTuple):
    """Ratings from oldest to newest. The lower axis counts matches from `first_match`."""

    ratings: tuple[int, ...]
    first_match: int = 1

    def png(self) -> bytes:
        if not self.ratings:
            raise ValueError("a rating chart needs at least one rating")
        levels = rating_axis(min(self.ratings), max(self.ratings))
        last = len(self.ratings) - 1

        def x_of(index: int) -> float:
            return _LEFT + (_RIGHT - _LEFT) * (index / last if last else 0.5)

        def y_of(rating: int) -> float:
            return _BOTTOM - (_BOTTOM - _TOP) * (rating - levels[0]) / (levels[-1] - levels[0])

        points = [(x_of(index), y_of(rating)) for index, rating in enumerate(self.ratings)]
        image = Image.new("RGB", (WIDTH, HEIGHT), colours.SLATE)
        pen = ImageDraw.Draw(image)
        if last:
            pen.polygon([*points, (_RIGHT, _BOTTOM), (_LEFT, _BOTTOM)], colours.SLATE_AREA)
        for level in levels:
            y = round(y_of(level))
            pen.rectangle((_LEFT, y - 1, _RIGHT, y), colours.SLATE_GRID)
            figure = _figure(level)
            paint(image, figure, colours.SLATE_TEXT, (_LEFT - 16 - figure.width / 2, y))
        for match in match_axis(self.first_match, self.first_match + last):
            centre = (x_of(match - self.first_match), _BOTTOM + 28)
            paint(image, _figure(match), colours.SLATE_TEXT, centre)
        _draw_line(image, points)
        return encode(image)


def rating_axis(lowest: int, highest: int) -> range:
    """A few round numbers that enclose the ratings."""
    if highest - lowest < _LEAST_SPAN:
        lowest, highest = lowest - _LEAST_SPAN // 2, highest + _LEAST_SPAN // 2
    step = _round_step(highest - lowest, 4)
    return range(lowest // step * step, highest + step, step)


def match_axis(first: int, last: int) -> range:
    """A few round numbers from the first match to the last."""
    step = _round_step(last - first, 6)
    return range(first + -first % step, last + 1, step)


def _round_step(span: int, most_steps: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= span))


def _figure(number: int) -> Image.Image:
    return lettering(str(number), _FIGURE_HEIGHT, 76, 0.14)


def _draw_line(image: Image.Image, points: list[Point]) -> None:
    stencil = large_stencil(WIDTH, HEIGHT)
    width = 5 if len(points) < 200 else 3
    stroke(stencil, [(x * OVERSAMPLE, y * OVERSAMPLE) for x, y in points], width * OVERSAMPLE)
    image.paste(colours.GOLD, mask=stencil.reduce(OVERSAMPLE))
    if len(points) <= _MOST_DOTS:
        for point in points:
            paint(image, disc(12), colours.GOLD, point)
    paint(image, disc(22), colours.GOLD, points[-1])
    paint(image, disc(12), colours.PAPER, points[-1])
