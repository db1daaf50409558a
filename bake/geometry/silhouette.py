"""The shadow of a mesh along an axis, from its outline edges, by scanlines.

Each scanline is exact. The slabs that they stand for end at the outline's vertices, so a thin wing is not missed.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import Integers, ranges, run_starts
from bake.geometry.types import Floats, Indices

# For a view along each axis: the axis that scanlines run along, and the one that they are stacked along. Scanlines run
# along X wherever they can, which makes the centre of a mirror-symmetric shape exact.
PLANE_AXES = ((2, 1), (0, 2), (0, 1))
SLABS = 512
FEWEST_SLABS = 64
CROSSING_BUDGET = 1_000_000
_POSITION_BITS = 36
_NO_FACE = 8  # stands for the facing beyond an open edge

# The (2, n) edges at which the number of triangles over a point changes, and the signed change at each.
Outline = tuple[Indices, NDArray[np.int8]]


@dataclass(frozen=True, eq=False)
class Silhouette:
    """`strips` has rows of left, right, bottom and top: rectangles that tile the shadow, in `PLANE_AXES[axis]`."""

    axis: int
    strips: Floats

    def area_and_centre(self) -> tuple[float, float, float]:
        left, right, bottom, top = self.strips
        areas = (right - left) * (top - bottom)
        area = float(areas.sum())
        u, v = (float((areas * sides).sum()) / (2 * area or 1) for sides in (left + right, bottom + top))
        return area, u, v

    def quads_m(self, level_m: float) -> Floats:
        """Returns the strips as (n, 4, 3) corners, in the plane where the coordinate along `axis` is `level_m`."""
        quads = np.full((self.strips.shape[1], 4, 3), level_m, np.float64)
        along, stacked = PLANE_AXES[self.axis]
        quads[:, :, along], quads[:, :, stacked] = self.strips[[0, 1, 1, 0]].T, self.strips[[2, 2, 3, 3]].T
        return quads


def facing_bits(normals: Floats) -> NDArray[np.uint8]:
    """Sets, for each triangle, the bit of each axis along which its normal is not negative."""
    x, y, z = (normals >= 0).view(np.uint8)
    bits: NDArray[np.uint8] = x + y * np.uint8(2) + z * np.uint8(4)
    return bits


def outlines_of(triangles: Indices, across: Indices, facing: NDArray[np.uint8]) -> list[Outline]:
    """Finds the outline along each axis, from the triangles' neighbours and their `facing_bits`."""
    beyond = np.append(facing, np.uint8(_NO_FACE)).take(across.ravel())
    halves = np.flatnonzero(beyond != facing.repeat(3))
    owners, corner = np.divmod(halves, 3)
    edges = np.array([triangles[owners, corner], triangles[owners, (corner + 1) % 3]])
    own, other = facing[owners].astype(np.int8), beyond[halves].astype(np.int8)
    outlines = []
    for axis in range(3):
        steps = (own >> axis & 1) * 2 - 1 - ((other >> axis & 1) * 2 - 1) * (other != _NO_FACE)
        is_kept = (steps > 0) | (steps == -1)  # each edge once
        outlines.append((edges.compress(is_kept, axis=1), steps[is_kept]))
    return outlines


def _distinct_levels(*levels: Floats) -> Floats:
    ordered = np.sort(np.concatenate(levels, axis=None))
    return ordered[run_starts(ordered)]


def _cut_choices(u: Floats, v: Floats) -> Iterator[Floats]:
    """Yields sets of slab boundaries, finest first. They crowd where the outline runs sideways and errors arise."""
    # Sorted by place, with weights that tell any two edges apart, so that the order of a file's triangles is lost.
    order = (v[0] + 0.7548777 * v[1] + 0.0569840 * u[0] + 0.0430159 * u[1]).argsort(kind="stable")
    u, v = u.take(order, axis=1), v.take(order, axis=1)
    travel = np.abs(u[1] - u[0])
    travelled, count = np.cumsum(travel), SLABS
    while count >= FEWEST_SLABS:
        marks = (np.arange(count) + 0.5) * (travelled[-1] / count)
        edges = travelled.searchsorted(marks)
        on_edges = v[1, edges] - (v[1, edges] - v[0, edges]) * (travelled[edges] - marks) / travel[edges]
        even = v.min() + np.ptp(v) * (np.arange(count + 1) / count)
        if count == SLABS:
            yield _distinct_levels(even, on_edges, v)
        yield _distinct_levels(even, on_edges, v[:, edges])
        count //= 2


def _bands(first: Integers, last: Integers, row_count: int) -> list[tuple[int, int]]:
    """Returns runs of scanlines with no more crossings than the budget, which bounds the memory."""
    crossed = np.cumsum(np.bincount(first, minlength=row_count + 1) - np.bincount(last, minlength=row_count + 1))
    starts = np.flatnonzero(run_starts(np.cumsum(crossed[:row_count]) // CROSSING_BUDGET)).tolist()
    return list(zip(starts, [*starts[1:], row_count], strict=True))


def silhouette_of(columns: Floats, edges: Indices, steps: NDArray[np.int8], axis: int) -> Silhouette:
    """Scans the shadow along `axis` from the outline of one or more meshes."""
    u, v = (columns[each].take(edges) for each in PLANE_AXES[axis])
    if not (edges.size and (u[0] != u[1]).any() and np.ptp(v)):
        return Silhouette(axis, np.empty((4, 0)))
    bottom, top = v.min(axis=0), v.max(axis=0)
    for cuts in _cut_choices(u, v):
        levels = (cuts[:-1] + cuts[1:]) / 2
        first, last = levels.searchsorted(bottom), levels.searchsorted(top)
        if (last - first).sum() <= CROSSING_BUDGET:
            break
    left, unit = u.min(), np.ptp(u) / (2**_POSITION_BITS - 2)
    start, run, rise = (u[0] - left) / unit, (u[1] - u[0]) / unit, v[1] - v[0]
    codes = np.where(rise > 0, steps, -steps).astype(np.intp) + 2
    strips = []
    for low, high in _bands(first, last, len(levels)):
        # Scanline, position and step share one integer, so a plain sort orders them the same way on any machine.
        packed = [np.empty(0, np.intp)]
        for owners, rows in ranges(first.clip(low, high), last.clip(low, high) - first.clip(low, high)):
            at = start[owners] + run[owners] * ((levels[rows] - v[0][owners]) / rise[owners]) + 0.5
            packed.append((rows << _POSITION_BITS | at.astype(np.intp)) << 3 | codes[owners])
        keys = np.sort(np.concatenate(packed))
        covered = np.cumsum((keys & 7) - 2) != 0
        changes = keys[np.flatnonzero(np.diff(covered, prepend=False))] >> 3
        rows, at = changes[::2] >> _POSITION_BITS, left + unit * (changes & (2**_POSITION_BITS - 1))
        strips.append(np.array([at[::2], at[1::2], cuts[rows], cuts[rows + 1]]))
    joined = np.concatenate(strips, axis=1)
    return Silhouette(axis, joined.compress(joined[1] > joined[0], axis=1))
