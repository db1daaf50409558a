"""Simple figures to draw with: unit solids, and the lines of circles and boxes."""

import itertools
import math
from functools import cache

import numpy as np

from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats, Vec3
from viewport.overlays import polyline
from viewport.shape import Shape

_CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
_BOX_FACES = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]])


def matrix_along(origin_m: Vec3 | Floats, axis_m: Vec3 | Floats, radius_m: float) -> Floats:
    """Returns the matrix that takes the unit X vector to `axis_m`, and unit Y and Z to `radius_m` across it."""
    x, y, z = np.divide(axis_m, math.hypot(*axis_m)).tolist()
    # Two unit vectors across (x, y, z), with no special case near any axis.
    sign = math.copysign(1, z)
    a = -1 / (sign + z)
    b = x * y * a
    side, up = (1 + sign * x * x * a, sign * b, -sign * x), (b, sign + y * y * a, -y)
    matrix = np.eye(4)
    matrix[:3] = np.array([axis_m, side, up, origin_m]).T * (1, radius_m, radius_m, 1)
    return matrix


def _revolve_profile(profile: list[tuple[float, float]], sides: int) -> Shape:
    """Makes a closed solid about X, from (x, radius) pairs that start and end on the axis."""
    x, radius = np.array(profile).T
    rings = np.dstack([np.repeat(x[:, None], sides, axis=1), radius[:, None, None] * unit_circle(sides)])
    index = np.arange(len(x) * sides).reshape(-1, sides)
    index[[0, -1]] = index[[0, -1], :1]
    a, b = index[:-1], np.roll(index[:-1], -1, axis=1)
    c, d = np.roll(index[1:], -1, axis=1), index[1:]
    triangles = [np.dstack([a, b, c])[1:], np.dstack([a, c, d])[:-1]]
    return Shape.of(rings, np.concatenate(triangles))


@cache
def cylinder(sides: int = 96) -> Shape:
    """Makes a cylinder of radius 1, from x = −1 to 1."""
    return _revolve_profile([(-1, 0), (-1, 1), (1, 1), (1, 0)], sides)


@cache
def cone() -> Shape:
    """Makes a cone of radius 1 at x = 0, with its tip at x = 1."""
    return _revolve_profile([(0, 0), (0, 1), (0.97, 0.03), (1, 0)], 20)


@cache
def box() -> Shape:
    """Makes a box from −1 to 1 on each axis."""
    return Shape.of(_CORNERS, _BOX_FACES[:, [0, 1, 2, 0, 2, 3]])


@cache
def circle() -> Floats:
    """Returns the segments of the unit circle about X."""
    return polyline(np.insert(unit_circle(96), 0, 0, axis=1), closed=True)
