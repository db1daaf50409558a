"""The first surface that a flow along an axis meets, from both sides, sampled on a lattice."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, blocks, corners_of, gather, layers, normals_of, ranges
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
_BLOCK = 1 << 17  # few long steps, so that two threads seldom wait for each other
_LEVEL = 1e-200  # keeps the slope of a level edge finite, and is lost in any other height


@dataclass(frozen=True, eq=False)
class FirstSurfaces:
    """Holds the least and the greatest depth of each sample on the shape, and any last triangle at the least."""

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


def _steps(counts: Floats) -> Iterator[tuple[Integers | slice, Integers | int]]:
    """Counts up to each count, in blocks of (which, step). Most counts are 1 or 2, so those steps come all at once."""
    yield slice(None), 0
    yield (longer := np.flatnonzero(counts > 1)), 1
    longer = longer[counts[longer] > 2]
    for owners, steps in ranges(np.full_like(longer, 2), counts[longer].astype(np.intp) - 2):
        yield longer[owners], steps


def _sort_by_height(corners: Integers, heights: Floats) -> list[Floats]:
    """Sorts the (3, n) corners of each triangle in place, and returns their heights."""
    y = list(gather(heights, corners))
    for low, high in ((0, 1), (1, 2), (0, 1)):
        swap = corners[low] ^ corners[high]
        swap *= y[low] > y[high]
        corners[low : high + 1] ^= swap
        y[low], y[high] = np.minimum(y[low], y[high]), np.maximum(y[low], y[high])
    return y


def _fragments(points: Floats, triangles: Indices, width: int) -> Iterator[tuple[Integers, Floats, Integers]]:
    """Yields the sample, depth and triangle of every hit, for `points` in the lattice's frame."""
    column_of, row_of = np.ceil(points[:2]).astype(np.uint32)
    cell_of = row_of << 16 | column_of  # a lattice has at most `MOST_SAMPLES / FEWEST_ROWS` of either
    for block in blocks(len(triangles), _BLOCK):
        corners = np.ascontiguousarray(triangles[block].T, np.intp)
        a, b, c = gather(cell_of, corners)
        apart = (a ^ b) | (b ^ c)
        kept = np.flatnonzero((apart > 0xFFFF) & (apart & 0xFFFF > 0))  # these span both a row and a column
        corners = gather(corners, kept)
        ya, yb, yc = _sort_by_height(corners, points[1])
        (xa, xb, xc), (za, zb, zc) = gather(points[::2], corners)
        height, rise, run = yc - ya, yb - ya, xb - xa
        long, climb = (xc - xa) / height, (zc - za) / height
        lower, upper = run / (rise + _LEVEL), (xc - xb) / (yc - yb + _LEVEL)
        breadth = run - long * rise
        breadth[np.abs(breadth) <= 1e-9] = np.inf
        gradient = (zb - za - climb * rise) / breadth
        first, numbers = np.ceil(ya), np.arange(len(kept))
        for owners, row_steps in _steps(np.ceil(yc) - first):
            rows = first[owners] + row_steps
            above_a, above_b = rows - ya[owners], rows - yb[owners]
            on_long = xa[owners] + long[owners] * above_a
            on_short = xb[owners] + np.where(above_b < 0, lower[owners], upper[owners]) * above_b
            ends = np.ceil(on_long), np.ceil(on_short)
            hit = np.flatnonzero(ends[0] != ends[1])
            one, other, met = gather(ends[0], hit), gather(ends[1], hit), gather(numbers[owners], hit)
            left, slope = np.minimum(one, other), gather(gradient, met)
            depth = gather(za, met) + gather(climb, met) * gather(above_a, hit) + slope * (left - gather(on_long, hit))
            start, triangle = (gather(rows, hit) * width + left).astype(np.intp), gather(kept, met) + block.start
            for spans, steps in _steps(np.abs(one - other)):
                yield start[spans] + steps, depth[spans] + slope[spans] * steps, triangle[spans]


def first_surfaces(
    columns: Floats, triangles: Indices, axis: int, density: float, *, finds_triangles: bool = True
) -> FirstSurfaces:
    """Samples a mesh along `axis`, with `density` samples to a unit of area. Its silhouette must have some area."""
    points = columns[[*PLANE_AXES[axis], axis]]
    if density * np.ptp(points[:2], axis=1).prod() > MOST_SAMPLES:  # small pieces far apart would get too few
        points[:2] = [_close_gaps(row, triangles) for row in points[:2]]
    points[:2] = _lattice_frame(points, triangles, density)
    width, height = (int(row.max()) + 2 for row in points[:2])
    near, far = np.full(width * height, np.inf), np.full(width * height, -np.inf)
    nearest = np.zeros(width * height, np.intp)
    for samples, depths, owners in _fragments(points, triangles, width):
        before = near[samples] if finds_triangles else None
        np.minimum.at(near, samples, depths)
        np.maximum.at(far, samples, depths)
        if before is not None:
            front = np.flatnonzero(depths == near[samples])
            samples = samples[front]
            nearest[samples] *= depths[front] == before[front]  # a nearer hit displaces the earlier ones
            np.maximum.at(nearest, samples, owners[front])
    covered = np.flatnonzero(near < np.inf)
    return FirstSurfaces(
        near.take(covered), far.take(covered), nearest.take(covered if finds_triangles else covered[:0])
    )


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
