"""How near to the X axis a surface comes, and how far from it it reaches, in each thin slab across that axis."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, ranges
from bake.geometry.rolling import radii
from bake.geometry.types import Floats

_TINY = 1e-30


@dataclass(frozen=True, eq=False)
class Spans:
    """Holds the points nearest to and farthest from the axis of each piece of a triangle in a slab, as (3, n).

    Along the line from `near` to `far`, which lies in the piece, the radius only grows.
    """

    slabs: Integers
    near: Floats
    far: Floats


def _nearer_points(a: Floats, b: Floats) -> Floats:
    return np.where(radii(a) <= radii(b), a, b)


def _farther_points(a: Floats, b: Floats) -> Floats:
    return np.where(radii(a) >= radii(b), a, b)


def _nearest_on_segment(start: Floats, end: Floats) -> Floats:
    step = end - start
    share = -(start[1:] * step[1:]).sum(axis=0) / ((step[1:] ** 2).sum(axis=0) + _TINY)
    return np.asarray(start + step * share.clip(0, 1))


def nearest_to_axis(corners: Floats) -> Floats:
    """Finds each triangle's point nearest to the X axis. `corners` are indexed [axis, corner, triangle]."""
    a, b, c = corners.transpose(1, 0, 2)
    on_edge = _nearer_points(
        _nearer_points(_nearest_on_segment(a, b), _nearest_on_segment(b, c)), _nearest_on_segment(c, a)
    )
    weights = np.array([p[1] * q[2] - p[2] * q[1] for p, q in ((b, c), (c, a), (a, b))])
    is_pierced = (weights > 0).all(axis=0) | (weights < 0).all(axis=0)
    pierced = (corners * weights).sum(axis=1) / np.where(is_pierced, weights.sum(axis=0), 1)
    return np.where(is_pierced, pierced, on_edge)


def _at_x(start: Floats, end: Floats, x: Floats) -> Floats:
    share = (x - start[0]) / (end[0] - start[0] + _TINY)
    return np.asarray(start + (end - start) * share.clip(0, 1))


def _section(low: Floats, middle: Floats, high: Floats, x: Floats) -> tuple[Floats, Floats]:
    """Returns the ends of the line in which a plane across the axis cuts each triangle. Corners are in order of X."""
    is_below = x < middle[0]
    return _at_x(low, high, x), _at_x(np.where(is_below, low, middle), np.where(is_below, middle, high), x)


def radial_spans(corners: Floats, start: float, thickness: float, count: int) -> Iterator[Spans]:
    """Yields the spans in `count` slabs from X = `start`. `corners` are indexed [axis, corner, triangle]."""
    corners = np.take_along_axis(corners, corners[0].argsort(axis=0)[None], axis=1)
    corner_slabs = np.floor((corners[0] - start) / thickness).clip(-1, count).astype(np.intp)
    first = np.maximum(corner_slabs[0], 0)
    last = np.minimum(corner_slabs[2], count - 1)
    nearest = nearest_to_axis(corners)
    for owners, slabs in ranges(first, np.maximum(last - first + 1, 0)):
        low, middle, high = corners.take(owners, axis=2).transpose(1, 0, 2)
        floor = (start + slabs * thickness).clip(low[0], high[0])
        ceiling = (start + (slabs + 1) * thickness).clip(low[0], high[0])
        lower = _section(low, middle, high, floor)
        upper = _section(low, middle, high, ceiling)
        far = _farther_points(_farther_points(*lower), _farther_points(*upper))
        for corner, slab in zip((low, middle, high), corner_slabs.take(owners, axis=1), strict=True):
            far = np.where(slab == slabs, _farther_points(far, corner), far)
        # The distance from the axis is convex, so it is least on the side that faces the triangle's own nearest point.
        near = nearest.take(owners, axis=1)
        near = np.where(near[0] < floor, _nearest_on_segment(*lower), near)
        near = np.where(near[0] > ceiling, _nearest_on_segment(*upper), near)
        yield Spans(slabs, near, far)
