"""Where the columns of a coarse grid pass through a fine mesh.

Most triangles of a large track lie between the columns, and three integer look-ups dismiss each of them.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bake.geometry.arrays import Integers, ranges
from bake.geometry.types import Floats, Indices, Mask

_SLACK = 1e-6  # cells; a row's span errs on the wide side, and the exact test follows


class ColumnCrossings(NamedTuple):
    """`triangle` indexes the mesh's triangles; `cell` is row-major."""

    cell: Integers
    height: Floats
    triangle: Integers


def _straddles(coordinate: Floats, corners: tuple[Indices, ...]) -> Mask:
    """Tells whether each triangle reaches a whole number. The code is even on one, and odd between two."""
    code = (np.floor(coordinate) + np.ceil(coordinate)).astype(np.int16)
    a, b, c = (code.take(corner) for corner in corners)
    return np.asarray(((a ^ b) | (a ^ c) | (~a & 1)) != 0)


def _whole_span(low: Floats, high: Floats, size: int) -> tuple[Integers, Integers]:
    """Returns the first whole number from `low` to `high` that is inside the grid, and how many there are."""
    first = np.clip(np.ceil(low), 0, size).astype(np.intp)
    return first, np.maximum(np.clip(np.floor(high), -1, size - 1).astype(np.intp) + 1 - first, 0)


def _row_span(u: Floats, v: Floats) -> tuple[Floats, Floats]:
    """Finds where triangles, as (3, n) corners, cross the line v = 0."""
    next_u, next_v = u[[1, 2, 0]], v[[1, 2, 0]]
    crosses = (np.minimum(v, next_v) <= 0) & (np.maximum(v, next_v) >= 0) & (v != next_v)
    at = u + (next_u - u) * (v / np.where(crosses, v - next_v, 1.0))
    return np.where(crosses, at, np.inf).min(0) - _SLACK, np.where(crosses, at, -np.inf).max(0) + _SLACK


def crossings(u: Floats, v: Floats, height: Floats, triangles: Indices, size: int) -> Iterator[ColumnCrossings]:
    """Yields the crossings of columns at whole numbers from 0 to `size` − 1. `u` and `v` are in cells.

    A column on an edge crosses the triangles on both sides: the edge test gives opposite values there, so none leaks.
    """
    corners = tuple(triangles.T)
    kept = np.flatnonzero(_straddles(v, corners))
    kept = kept[_straddles(u, tuple(corner[kept] for corner in corners))]
    corner_u, corner_v, corner_height = (values[triangles[kept].T] for values in (u, v, height))
    for triangle, row in ranges(*_whole_span(corner_v.min(0), corner_v.max(0), size)):
        row_u, row_v = corner_u[:, triangle], corner_v[:, triangle] - row
        for span, column in ranges(*_whole_span(*_row_span(row_u, row_v), size)):
            (au, bu, cu), (av, bv, cv) = row_u[:, span] - column, row_v[:, span]
            weights = np.array([bu * cv - bv * cu, cu * av - cv * au, au * bv - av * bu])
            total = weights[0] + weights[1] + weights[2]
            inside = ((weights >= 0).all(0) | (weights <= 0).all(0)) & (total != 0)
            crossed = triangle[span[inside]]
            (a, b, c), (_, to_b, to_c) = corner_height[:, crossed], weights[:, inside] / total[inside]
            yield ColumnCrossings(
                (row[span] * size + column)[inside], a + to_b * (b - a) + to_c * (c - a), kept[crossed]
            )
