"""The outline of a mesh seen along an axis. `seen` is as in `bake.geometry.rolling`."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import blocks
from bake.geometry.small_matrices import solve_positive
from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats

_AROUND = unit_circle(32)


@dataclass(frozen=True, eq=False)
class Circle:
    """`centre` is two radial coordinates. `error` is the most by which a point misses the circle."""

    centre: Floats
    radius: float
    error: float


def outline_of(seen: Floats) -> Floats:
    """Finds the farthest point in each of 32 directions, as columns of two radial coordinates."""
    _, u, v = seen
    reaches = np.full(len(_AROUND), -np.inf)
    farthest = np.zeros(len(_AROUND), np.intp)
    for block in blocks(len(u), 2048):
        along = _AROUND[:, :1] * u[block] + _AROUND[:, 1:] * v[block]
        most = along.max(axis=1)
        farthest = np.where(most > reaches, along.argmax(axis=1) + block.start, farthest)
        reaches = np.maximum(reaches, most)
    return seen[1:, farthest]


def roundness(outline: Floats) -> float:
    """Divides the least reach from the axis by the greatest: 1 for a circle, 0.87 for a hexagon, 0.71 for a square."""
    reaches = (_AROUND.T * outline).sum(axis=0)
    return float(reaches.min() / (np.sqrt((outline * outline).sum(axis=0)).max() or 1))


def circle_through(outline: Floats) -> Circle:
    """Finds the least-squares circle. Unlike a box's middle, it is exact for a polygon with an odd number of sides."""
    middle = outline.mean(axis=1)
    offsets = outline - middle[:, None]
    matrix = (offsets[:, None] * offsets).sum(axis=2)
    matrix += np.eye(2) * (1e-12 * matrix.trace() + 1e-100)
    centre = middle + solve_positive(matrix, (offsets * (offsets * offsets).sum(axis=0)).sum(axis=1) / 2)
    u, v = outline - centre[:, None]
    radii = np.sqrt(u * u + v * v)
    return Circle(centre, float(radii.mean()), float(np.abs(radii - radii.mean()).max()))
