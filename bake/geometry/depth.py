"""The first surface that a flow along an axis meets, from both sides, sampled on a lattice."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, blocks, corners_of, layers, normals_of, ranges
from bake.geometry.rays import crossings
from bake.geometry.silhouette import PLANE_AXES
from bake.geometry.types import Floats, Indices

MOST_SAMPLES = 1_500_000  # over the bounding box, which a shape of thin plates hardly fills
HIT_BUDGET = 50_000_000  # reached only by a model thousands of surfaces deep
SPAN_BUDGET = 1_000_000
FEWEST_ROWS = 32
FEWEST_ROWS_CLIMBED = 8
EXPOSURE_SAMPLES = 100_000
ENOUGH_SAMPLES = 24  # a triangle that should get fewer is judged by its centre alone
# The lattice is sheared both ways by golden ratios, so that no straight edge or row of louvres falls in step with it.
_GOLDEN = (math.sqrt(5) - 1) / 2
_SHIFT = 1 - _GOLDEN  # columns for each row


@dataclass(frozen=True, eq=False)
class FirstSurfaces:
    """Holds the least and the greatest depth of each sample on the shape, and the triangle at the least."""

    near: Floats
    far: Floats
    near_triangles: Integers


def _close_gaps(coordinates: Floats, triangles: Indices) -> Floats:
    """Slides groups of triangles together along one axis, across the stretches that none of them covers."""
    corners = coordinates.take(triangles.T)
    starts, ends = np.sort(corners.min(axis=0)), np.sort(corners.max(axis=0))
    shifts = np.append(0, np.cumsum(np.maximum(starts[1:] - ends[:-1], 0)))
    closed: Floats = coordinates - shifts.take(starts[1:].searchsorted(coordinates, "right"))
    return closed


def _lattice_frame(seen: Floats, triangles: Indices, density: float) -> Floats:
    """Maps the points to a (2, n) frame whose samples are at whole numbers, with rows along the longer triangles."""
    flat = seen[:2]
    low, size = flat.min(axis=1, keepdims=True), np.ptp(flat, axis=1, keepdims=True)
    u, v = (flat - low) / size
    samples = min(density * float(size[0, 0] * size[1, 0]), MOST_SAMPLES, HIT_BUDGET / (1 + layers(seen, triangles)))
    some = triangles[:: len(triangles) // 2048 | 1].T
    wide, tall = (float(np.ptp(each.take(some), axis=0).mean()) * len(triangles) for each in (u, v))
    if tall > 1.7 * wide:  # not at 1, where the order of a sphere's or a cube's triangles would decide
        u, v = v, u
    budget = max(SPAN_BUDGET, 10 * len(triangles))
    rows = max(min(math.sqrt(samples), budget / (min(wide, tall) or 1)), FEWEST_ROWS)
    columns = samples / rows
    climb = min(max(budget / (max(wide, tall) or 1), FEWEST_ROWS_CLIMBED), rows / 3)
    y = v * rows + u * (columns / (math.ceil(columns / climb) + _GOLDEN - _SHIFT)) + _GOLDEN
    return np.array([u * columns + y * _SHIFT, y])


def _fragments(points: Floats, triangles: Indices, width: int) -> Iterator[tuple[Integers, Floats, Integers]]:
    """Yields the sample, depth and triangle of every hit, for `points` in the lattice's frame."""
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
                depths = depth.take(spans) + slope.take(spans) * (samples - start.take(spans))
                yield samples, depths, triangle.take(spans)


def first_surfaces(columns: Floats, triangles: Indices, axis: int, density: float) -> FirstSurfaces:
    """Samples a mesh along `axis`, with `density` samples to a unit of area. Its silhouette must have some area."""
    points = columns[[*PLANE_AXES[axis], axis]]
    if density * np.ptp(points[:2], axis=1).prod() > MOST_SAMPLES:  # small pieces far apart would get too few
        points[:2] = [_close_gaps(row, triangles) for row in points[:2]]
    points[:2] = _lattice_frame(points, triangles, density)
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


def exposed_shares(columns: Floats, triangles: Indices, axis: int, sense: float, area: float) -> Floats:
    """Returns the share of each triangle, from 0 to 1, that air moving along `axis` times `sense` reaches.

    `area` is the silhouette's, and not zero.
    """
    seen = np.array([*columns[list(PLANE_AXES[axis])], sense * columns[axis]])
    corners = corners_of(seen, triangles)
    projected, centres = np.abs(normals_of(corners)[2]) / 2, corners.sum(axis=1) / 3
    hits = np.bincount(
        first_surfaces(seen, triangles, 2, EXPOSURE_SAMPLES / area).near_triangles, minlength=len(triangles)
    )
    expected = projected * (hits.sum() / area)
    shares = np.minimum(hits / np.maximum(expected, 1), 1)
    small = np.flatnonzero((expected < ENOUGH_SAMPLES) & (projected > 0))
    shares[small] = 1
    limits = centres[2, small] - 1e-6 * np.abs(seen).max()
    for found in crossings(seen, triangles, centres.take(small, axis=1)):
        hidden = (found.depths < limits[found.rays]) & (found.triangles != small[found.rays])
        shares[small[found.rays[hidden]]] = 0
    return np.asarray(shares)
