"""Outlines written in a subset of SVG's path syntax: absolute M, L and C, and O for a circle."""

import math
import re
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

_CURVE_STEPS = 16
_CIRCLE_STEPS = 64


def trace(path: str) -> list[list[Point]]:
    """The path as runs of points. `O x y radius` is a run of its own."""
    runs: list[list[Point]] = []
    for command, arguments in re.findall(r"([MLCO])([^MLCO]*)", path):
        numbers = [float(number) for number in arguments.split()]
        if command == "O":
            runs.append(_circle(*numbers))
            continue
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            runs.append(points)
        elif command == "L":
            runs[-1] += points
        else:
            runs[-1] += _curve(runs[-1][-1], *points)
    return runs


def _circle(x: float, y: float, radius: float) -> list[Point]:
    angles = (math.tau * step / _CIRCLE_STEPS for step in range(_CIRCLE_STEPS + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _curve(a: Point, b: Point, c: Point, d: Point) -> list[Point]:
    def along(axis: int, t: float) -> float:
        u = 1 - t
        return u**3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t**3 * d[axis]

    steps = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    return [(along(0, t), along(1, t)) for t in steps]
