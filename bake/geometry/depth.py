"""The first surface that a flow along an axis meets, from both sides, sampled on a lattice."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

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

Hits = tuple[Integers, Floats, Integers]  # the sample, depth and triangle of each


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


@dataclass(frozen=True, eq=False)
class Lattice:
    """Samples along `axis` over a rectangle. Its rows follow the longer triangles, so it may be `is_transposed`."""

    axis: int
    low: Floats
    size: Floats
    is_transposed: bool
    rows: float
    columns: float
    rise: float  # rows from one end of the rectangle to the other

    @staticmethod
    def over(columns: Floats, triangles: Indices, axis: int, density: float) -> "Lattice":
        """Covers the points with `density` samples to a unit of area, or as many as the budgets allow."""
        seen = columns[[*PLANE_AXES[axis], axis]]
        low, size = seen[:2].min(axis=1), np.ptp(seen[:2], axis=1)
        samples = min(density * float(size[0] * size[1]), MOST_SAMPLES, HIT_BUDGET / (1 + layers(seen, triangles)))
        some = triangles[:: len(triangles) // 2048 | 1].T
        u, v = ((seen[k].take(some) - low[k]) / size[k] for k in range(2))
        wide, tall = (float(np.ptp(each, axis=0).mean()) * len(triangles) for each in (u, v))
        is_transposed = tall > 1.7 * wide  # not at 1, where the order of a sphere's or a cube's triangles would decide
        budget = max(SPAN_BUDGET, 10 * len(triangles))
        rows = max(min(math.sqrt(samples), budget / (min(wide, tall) or 1)), FEWEST_ROWS)
        across = samples / rows
        climb = min(max(budget / (max(wide, tall) or 1), FEWEST_ROWS_CLIMBED), rows / 3)
        rise = across / (math.ceil(across / climb) + _GOLDEN - _SHIFT)
        return Lattice(axis, low, size, is_transposed, rows, across, rise)

    def _place(self, u: Floats | float, v: Floats | float) -> tuple[Any, Any]:
        """Maps shares of the rectangle's sides to a frame whose samples are at whole numbers."""
        y = v * self.rows + u * self.rise + _GOLDEN
        return u * self.columns + y * _SHIFT, y

    def _extent(self) -> list[int]:
        return [int(end) + 2 for end in self._place(1.0, 1.0)]

    def hits(self, columns: Floats, triangles: Indices) -> Iterator[Hits]:
        """Yields every hit on a mesh that lies within the rectangle."""
        u, v = ((columns[each] - self.low[k]) / self.size[k] for k, each in enumerate(PLANE_AXES[self.axis]))
        x, y = self._place(v, u) if self.is_transposed else self._place(u, v)
        return _fragments(x, y, columns[self.axis], triangles, self._extent()[0])

    def first_surfaces(self, hits: Iterable[Hits], *, finds_triangles: bool = True) -> FirstSurfaces:
        count = math.prod(self._extent())
        near, far, nearest = np.full(count, np.inf), np.full(count, -np.inf), np.zeros(count, np.intp)
        for samples, depths, owners in hits:
            before = gather(near, samples) if finds_triangles else None
            np.minimum.at(near, samples, depths)
            np.maximum.at(far, samples, depths)
            if before is not None:
                front = np.flatnonzero(depths == gather(near, samples))
                samples = samples[front]
                nearest[samples] *= depths[front] == before[front]  # a nearer hit displaces the earlier ones
                np.maximum.at(nearest, samples, owners[front])
        covered = np.flatnonzero(near < np.inf)
        return FirstSurfaces(near[covered], far[covered], nearest[covered if finds_triangles else covered[:0]])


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


def _fragments(x: Floats, y: Floats, z: Floats, triangles: Indices, width: int) -> Iterator[Hits]:
    """Yields every hit on a mesh whose vertices are in the lattice's frame.

    A sample can lie exactly on the edge of a rectangular silhouette. So digests depend on how `on_long` and `on_short`
    round, and a formula that is equal only on paper changes them.
    """
    column_of, row_of = np.ceil(x).astype(np.uint32), np.ceil(y).astype(np.uint32)
    cell_of = row_of << 16 | column_of  # a lattice has at most `MOST_SAMPLES / FEWEST_ROWS` of either
    for block in blocks(len(triangles), _BLOCK):
        corners = np.ascontiguousarray(triangles[block].T, np.intp)
        a, b, c = gather(cell_of, corners)
        apart = (a ^ b) | (b ^ c)
        kept = np.flatnonzero((apart > 0xFFFF) & (apart & 0xFFFF > 0))  # these span both a row and a column
        corners = gather(corners, kept)
        ya, yb, yc = _sort_by_height(corners, y)
        (xa, xb, xc), (za, zb, zc) = gather(x, corners), gather(z, corners)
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
    plane = PLANE_AXES[axis]
    if density * math.prod(np.ptp(columns[each]) for each in plane) > MOST_SAMPLES:  # far-flung pieces get too few
        columns = np.array([_close_gaps(row, triangles) if each in plane else row for each, row in enumerate(columns)])
    lattice = Lattice.over(columns, triangles, axis, density)
    return lattice.first_surfaces(lattice.hits(columns, triangles), finds_triangles=finds_triangles)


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
