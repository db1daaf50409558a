"""Which pixels a triangle covers, and what its corners' values come to there."""

from collections.abc import Iterator

import numpy as np

from bake.geometry.arrays import Integers, ranges
from bake.geometry.types import Floats


def _first_pixel(at: Floats, size: int) -> Integers:
    return np.ceil(np.clip(at - 0.5, 0, size)).astype(np.intp)


def covered_pixels(x: Floats, y: Floats, width: int, height: int) -> Iterator[tuple[Integers, Integers, Integers]]:
    """Yields blocks of triangle, column and row for (3, n) corners. Neighbours never cover the same pixel."""
    top, bottom = _first_pixel(y.min(axis=0), height), _first_pixel(y.max(axis=0), height)
    seen = np.flatnonzero((bottom > top) & (_first_pixel(x.max(axis=0), width) > _first_pixel(x.min(axis=0), width)))
    order = y[:, seen].argsort(axis=0)
    (x0, x1, x2), (y0, y1, y2) = (np.take_along_axis(each[:, seen], order, axis=0) for each in (x, y))
    long, upper, lower = (
        run / np.maximum(rise, 1e-12) for run, rise in ((x2 - x0, y2 - y0), (x1 - x0, y1 - y0), (x2 - x1, y2 - y1))
    )
    for owners, rows in ranges(top[seen], bottom[seen] - top[seen]):
        below_top, below_middle = rows + 0.5 - y0[owners], rows + 0.5 - y1[owners]
        a = x0[owners] + long[owners] * below_top
        b = np.where(
            below_middle < 0, x0[owners] + upper[owners] * below_top, x1[owners] + lower[owners] * below_middle
        )
        left, right = _first_pixel(np.minimum(a, b), width), _first_pixel(np.maximum(a, b), width)
        triangles = seen[owners]
        for spans, columns in ranges(left, right - left):
            yield triangles[spans], columns, rows[spans]


def twice_area(x: Floats, y: Floats) -> Floats:
    """Computes twice each triangle's signed area: negative if it faces the viewer, as rows count downwards."""
    return np.asarray((x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]))


class Slope:
    """Spreads a value that is given at each of (3, n) corners evenly over the screen between them."""

    def __init__(self, x: Floats, y: Floats, values: Floats) -> None:
        area = twice_area(x, y)
        area = np.where(area == 0, np.inf, area)
        first, second = values[1] - values[0], values[2] - values[0]
        self.across = (first * (y[2] - y[0]) - second * (y[1] - y[0])) / area
        self.down = (second * (x[1] - x[0]) - first * (x[2] - x[0])) / area
        self.origin = values[0] + self.across * (0.5 - x[0]) + self.down * (0.5 - y[0])

    def at(self, triangles: Integers, columns: Integers, rows: Integers) -> Floats:
        slanted = self.across.take(triangles) * columns + self.down.take(triangles) * rows
        return np.asarray(self.origin.take(triangles) + slanted)
