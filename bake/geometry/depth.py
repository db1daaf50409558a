"""The first surface that a flow along an axis meets, from both sides, sampled on a lattice."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, blocks, ranges
from bake.geometry.silhouette import PLANE_AXES
from bake.geometry.types import Floats, Indices

SAMPLES_ON_SHAPE = 36_000
MOST_SAMPLES = 2_000_000  # over the bounding box, which a shape of thin plates hardly fills
SPAN_BUDGET = 1_000_000
FEWEST_ROWS = 32
# The lattice is sheared both ways, so that no straight edge or row of louvres falls in step with it.
_ROWS_CLIMBED = 2.618034
_COLUMN_SHIFT_PER_ROW = 0.381966


@dataclass(frozen=True, eq=False)
class FirstSurfaces:
    """For each sample on the shape, the least and the greatest depth, and the triangle at the least."""

    near: Floats
    far: Floats
    near_triangles: Integers


def _lattice_frame(flat: Floats, triangles: Indices, area: float) -> Floats:
    """(2, n) points in a frame whose samples are at whole numbers, with rows along the longer triangles."""
    low, size = flat.min(axis=1, keepdims=True), np.ptp(flat, axis=1, keepdims=True)
    u, v = (flat - low) / size
    samples = min(SAMPLES_ON_SHAPE * float(size[0, 0] * size[1, 0]) / area, MOST_SAMPLES)
    some = triangles[:: len(triangles) // 2048 | 1].T
    wide, tall = (float(np.ptp(each.take(some), axis=0).mean()) * len(triangles) for each in (u, v))
    if tall > wide:
        u, v = v, u
    budget = max(SPAN_BUDGET, 10 * len(triangles))
    rows = max(min(math.sqrt(samples), budget / (min(wide, tall) or 1)), FEWEST_ROWS)
    y = v * rows + u * _ROWS_CLIMBED + 0.5772157
    return np.array([u * (samples / rows) + y * _COLUMN_SHIFT_PER_ROW, y])


def _fragments(points: Floats, triangles: Indices, width: int) -> Iterator[tuple[Integers, Floats, Integers]]:
    """The sample, depth and triangle of every hit, for `points` in the lattice's frame."""
    column_of, row_of = np.ceil(points[:2]).astype(np.int32)
    for block in blocks(len(triangles), 16384):
        a, b, c = np.ascontiguousarray(triangles[block].T, np.intp)
        spanning = [(each.take(a) != (at_b := each.take(b))) | (at_b != each.take(c)) for each in (column_of, row_of)]
        kept = np.flatnonzero(spanning[0] & spanning[1])
        a, b, c = a.take(kept), b.take(kept), c.take(kept)
        for _ in range(2):  # sorts the corners by height
            swap = (points[1].take(a) > points[1].take(b)) * (a ^ b)
            a, b = a ^ swap, b ^ swap
            swap = (points[1].take(b) > points[1].take(c)) * (b ^ c)
            b, c = b ^ swap, c ^ swap
        (xa, ya, za), (xb, yb, zb), (xc, yc, zc) = (points.take(corner, axis=1) for corner in (a, b, c))
        with np.errstate(divide="ignore", invalid="ignore"):  # the slope of a level edge is never read
            long, lower, upper = (xc - xa) / (yc - ya), (xb - xa) / (yb - ya), (xc - xb) / (yc - yb)
        climb = (zc - za) / (yc - ya)
        breadth = xb - xa - long * (yb - ya)
        gradient = (zb - za - climb * (yb - ya)) / np.where(np.abs(breadth) > 1e-9, breadth, np.inf)
        first = row_of.take(a).astype(np.intp)
        for owners, rows in ranges(first, row_of.take(c) - first):
            above_a, above_b = rows - ya.take(owners), rows - yb.take(owners)
            on_long = xa.take(owners) + long.take(owners) * above_a
            on_short = xb.take(owners) + np.where(above_b < 0, lower.take(owners), upper.take(owners)) * above_b
            left = np.ceil(np.minimum(on_long, on_short))
            counts = (np.ceil(np.maximum(on_long, on_short)) - left).astype(np.intp)
            hit = np.flatnonzero(counts)
            owners, left = owners.take(hit), left.take(hit)
            slope = gradient.take(owners)
            depth = za.take(owners) + climb.take(owners) * above_a.take(hit) + slope * (left - on_long.take(hit))
            start, triangle = rows.take(hit) * width + left.astype(np.intp), kept.take(owners) + block.start
            for spans, samples in ranges(start, counts.take(hit)):
                yield (
                    samples,
                    depth.take(spans) + slope.take(spans) * (samples - start.take(spans)),
                    triangle.take(spans),
                )


def first_surfaces(columns: Floats, triangles: Indices, axis: int, area: float) -> FirstSurfaces:
    """`area` is that of the silhouette, which must not be zero; it sets how dense the lattice is."""
    points = np.vstack([_lattice_frame(columns[list(PLANE_AXES[axis])], triangles, area), columns[axis]])
    width, height = (int(row.max()) + 2 for row in points[:2])
    near, far = np.full(width * height, np.inf), np.full(width * height, -np.inf)
    nearest = np.zeros(width * height, np.intp)
    for samples, depths, owners in _fragments(points, triangles, width):
        np.minimum.at(near, samples, depths)
        np.maximum.at(far, samples, depths)
        front = np.flatnonzero(depths == near.take(samples))
        nearest[samples.take(front)] = owners.take(front)
    covered = np.flatnonzero(near < np.inf)
    return FirstSurfaces(near.take(covered), far.take(covered), nearest.take(covered))
