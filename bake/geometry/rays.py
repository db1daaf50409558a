"""Where parallel rays cross a mesh, and so which points are inside it.

The rays lean away from every axis, so that they never run along a modeller's edges and faces. In the ray frame a ray
keeps its first two coordinates, the third is its depth, and volumes are unchanged.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, blocks, corners_of, length, normals_of, ranges, sort_with_order
from bake.geometry.types import Floats, Indices, Mask

_LEAN = np.array([[0.1372945816], [0.0891637203], [0.0]])
_CELLS_PER_RAY = 8
_TRIANGLES_PER_RAY = 32  # fewer rays get as many cells, so that most of a fine mesh lies in empty ones
SURFACE_TOLERANCE = 5e-7  # of the largest coordinate: a few steps of float32
_TOUCH_REACH = 1000  # tolerances along a ray, which may meet a face at a glancing angle
_MANY_POINTS = 4096


def to_ray_frame(columns: Floats) -> Floats:
    leaning: Floats = columns + _LEAN * columns[2]
    return leaning


def from_ray_frame(columns: Floats) -> Floats:
    upright: Floats = columns - _LEAN * columns[2]
    return upright


@dataclass(frozen=True, eq=False)
class RayCrossings:
    """`leaves` is +1 where a ray, going deeper, leaves an outward-wound solid, and −1 where it enters."""

    rays: Integers
    triangles: Integers
    depths: Floats
    leaves: Floats


class _RayGrid:
    """Sorts rays into rows of narrow cells, so that the rays in a stretch of a row are a range."""

    def __init__(self, rays: Floats, extent: Floats, triangle_count: int) -> None:
        """`extent` is the width and height of a usual triangle: flat ones are best served by many rows."""
        self.low = rays[:2].min(axis=1, keepdims=True)
        size = rays[:2].max(axis=1, keepdims=True) - self.low
        size[size == 0] = 1
        wide, tall = np.clip(extent / size[:, 0], 1e-9, 1).tolist()
        count = max(rays.shape[1], triangle_count // _TRIANGLES_PER_RAY)
        self.rows = int(math.sqrt(count * min(max(2 * wide / tall, 0.25), 64))) + 1
        self.columns = _CELLS_PER_RAY * count // self.rows + 1
        self.scale = np.array([[self.columns - 0.5], [self.rows - 0.5]]) / size
        column, row = self.place(rays).astype(np.intp)
        self.width = self.columns + 3  # empty cells all round stand for whatever lies outside
        cells = (row + 2) * self.width + column + 2
        self.order = sort_with_order(cells)[1]
        self.ends = np.cumsum(np.bincount(cells, minlength=(self.rows + 3) * self.width))
        self.starts = self.ends[2 * self.width + 1 :]

    def place(self, columns: Floats) -> Floats:
        placed: Floats = (columns[:2] - self.low) * self.scale
        return placed

    def near(self, placed: Floats, triangles: Indices) -> Integers:
        """Lists the triangles that have a ray in some cell of their box, for vertices given in the grid's frame."""
        width = self.width
        sums = self.ends.reshape(-1, width).cumsum(axis=0).ravel()  # four of these give the count in any box
        column, row = (
            np.floor(each.clip(-1, end)) + 1 for each, end in zip(placed, (self.columns, self.rows), strict=True)
        )
        cells = np.column_stack([column, row * width]).astype(np.int32)
        found = []
        for block in blocks(len(triangles)):
            corners = cells.take(np.ascontiguousarray(triangles[block].T, np.intp), axis=0)
            (left, bottom), (right, top) = corners.min(axis=0).T, corners.max(axis=0).T
            up_to_top = sums[width + 1 :].take(top + right) - sums[width:].take(top + left)
            found.append(up_to_top > sums[1:].take(bottom + right) - sums.take(bottom + left))
        return np.flatnonzero(np.concatenate(found))

    def candidates(self, placed: Floats) -> Iterator[tuple[Integers, Integers]]:
        """Yields pairs of (triangle, ray) that may meet, for the corners of `near` triangles, in the grid's frame."""
        (left, bottom), (right, top) = placed.min(axis=1), placed.max(axis=1)
        u, v = placed
        # A long thin triangle fills little of its box, so it is also held in a band along its tallest edge.
        du, dv = u - u[[1, 2, 0]], v - v[[1, 2, 0]]
        tallest = np.abs(dv) >= top - bottom
        slope = (du * dv * tallest).sum(axis=0) / ((dv * dv * tallest).sum(axis=0) + 1e-12)
        offsets = u - slope * v
        band_left = offsets.min(axis=0) + np.minimum(slope, 0) - 1e-6
        band_right = offsets.max(axis=0) + np.maximum(slope, 0) + 1e-6
        left, right = np.maximum(left, 0), np.minimum(right, self.columns - 1)
        first_row = np.maximum(bottom, 0).astype(np.intp)
        for owners, rows in ranges(first_row, np.minimum(top, self.rows - 1).astype(np.intp) - first_row + 1):
            shift, least, most = slope[owners] * rows, left[owners], right[owners]
            cells = rows * self.width
            start = self.starts[cells + np.minimum(np.maximum(band_left[owners] + shift, least), most).astype(np.intp)]
            end = self.starts[
                cells + np.maximum(np.minimum(band_right[owners] + shift, most), least).astype(np.intp) + 1
            ]
            for spans, places in ranges(start, end - start):
                yield owners.take(spans), self.order.take(places)


def crossings(columns: Floats, triangles: Indices, rays: Floats) -> Iterator[RayCrossings]:
    """Yields all crossings, in blocks. `columns` and the first two rows of `rays` are in the ray frame."""
    if not (rays.shape[1] and len(triangles)):
        return
    sample = columns[:2].take(triangles[:: len(triangles) // 256 | 1].T, axis=1)
    grid = _RayGrid(rays, np.ptp(sample, axis=1).mean(axis=1), len(triangles))
    placed = grid.place(columns)
    near = grid.near(placed, triangles)
    for block in blocks(len(near)):
        some = np.ascontiguousarray(triangles.take(near[block], axis=0).T, np.intp)
        u_corners, v_corners, depth_corners = columns.take(some, axis=1)
        for owners, ray in grid.candidates(placed.take(some, axis=1)):
            u, v = u_corners.take(owners, axis=1), v_corners.take(owners, axis=1)
            u -= rays[0].take(ray)
            v -= rays[1].take(ray)
            # Two neighbours get exactly opposite values for the edge that they share, so no ray slips between them.
            a, b, c = u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]
            hit = np.flatnonzero((np.minimum(np.minimum(a, b), c) >= 0) ^ (np.maximum(np.maximum(a, b), c) <= 0))
            a, b, c, owners = a.take(hit), b.take(hit), c.take(hit), owners.take(hit)
            depth, total = depth_corners.take(owners, axis=1), a + b + c
            depths = (a * depth[0] + b * depth[1] + c * depth[2]) / total
            yield RayCrossings(ray.take(hit), near[block].take(owners), depths, np.sign(total))


def _tolerance(columns: Floats) -> float:
    return SURFACE_TOLERANCE * float(np.abs(columns).max())


def passes(columns: Floats, triangles: Indices, points: Floats) -> Iterator[tuple[RayCrossings, Floats, Mask]]:
    """Yields the crossings of each point's ray, what each adds to its winding number, and whether it touches the point.

    `columns` and `points` are in the ray frame.
    """
    tolerance = _tolerance(columns)
    for found in crossings(columns, triangles, points):
        ahead = found.depths - points[2].take(found.rays)
        touches = np.abs(ahead) <= _TOUCH_REACH * tolerance
        if touches.any():
            normals = normals_of(corners_of(columns, triangles[found.triangles[touches]]))
            touches[touches] = np.abs(ahead[touches] * normals[2]) <= tolerance * length(normals)
        yield found, found.leaves * (ahead > 0), touches


def _cast(columns: Floats, triangles: Indices, points: Floats, sense: int = 1) -> Mask:
    mirror = np.array([[1], [1], [sense]])
    winding, on_surface = np.zeros(points.shape[1]), np.zeros(points.shape[1], bool)
    for found, adds, touches in passes(columns * mirror, triangles, points * mirror):
        np.add.at(winding, found.rays, adds)
        on_surface[found.rays[touches]] = True
    return (sense * winding > 0) & ~on_surface


def strictly_inside(columns: Floats, triangles: Indices, points: Floats) -> Mask:
    """Marks the points inside a closed, outward-wound mesh and not on its surface. Both are in the ray frame.

    A point on a concave edge may count as inside, if its ray only grazes the surface there.
    """
    if points.shape[1] < _MANY_POINTS:
        return _cast(columns, triangles, points) if points.size else np.zeros(0, bool)
    low, high = columns.min(axis=1, keepdims=True), columns.max(axis=1, keepdims=True)
    middle, half = (low + high) / 2, (high - low) / 2
    offsets, margin = (points - middle) / half, _TOUCH_REACH * _tolerance(columns) / half.min()
    gaps = np.empty((3, len(triangles)))
    for gap, row in zip(gaps, (columns - middle) / half, strict=True):
        corners = row.take(triangles.T)
        nearest, deepest = corners.min(axis=0), corners.max(axis=0)
        gap[:] = np.maximum(nearest, -deepest).clip(0)
    # Points in a box or a ball round the middle that no triangle reaches share its answer. The rest take the short way.
    inside = np.repeat(_cast(columns, triangles, middle), points.shape[1])
    unsure = np.abs(offsets).max(axis=0) >= gaps.max(axis=0).min() - margin
    unsure &= length(offsets) >= length(gaps).min() - margin
    deep = offsets[2] >= 0
    for sense, some, ahead in ((1, unsure & deep, deepest >= -margin), (-1, unsure & ~deep, nearest <= margin)):
        inside[some] = _cast(columns, triangles[ahead], points.compress(some, axis=1), sense)
    return inside
