"""Convex pieces, and distances to them. Points are (n, 3) and triangles (n, 3, 3), in metres."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from bake.game import limits
from bake.geometry.arrays import blocks, ranges
from bake.geometry.normals import unit_rows
from bake.geometry.types import Floats
from bake.model.manifest import Cylinder
from bake.support import progress
from bake.support.errors import phrase

STAGE = phrase("Checking the colliders")
DIRECTIONS = unit_rows(np.array([each for each in product(range(-2, 3), repeat=3) if math.gcd(*each) == 1], float))
FLAT_M = 1e-5
FINEST_SHARE = 1 / 16  # of the tolerance: no point can exceed it by more than this unnoticed
_POINTS_AT_ONCE = 512


@dataclass(frozen=True, eq=False)
class Piece:
    """A piece is one collider of a node: the convex hull of `points_m`, unless it has a `cylinder`."""

    node: str
    points_m: Floats
    cylinder: Cylinder | None = None

    @cached_property
    def hull(self) -> Any:
        return _solid_hull(self.points_m)

    @property
    def corners_m(self) -> Floats:
        return np.asarray(self.hull.points[self.hull.vertices])

    @property
    def triangles_m(self) -> Floats:
        return np.asarray(self.hull.points[self.hull.simplices])

    def distances_m(self, points_m: Floats, reach_m: float = np.inf) -> Floats:
        """Measures exactly how far points lie outside. Beyond `reach_m`, a result says only that it is beyond."""
        if cylinder := self.cylinder:
            offsets_m = points_m - cylinder.center_m
            along_m = offsets_m @ cylinder.axis_local
            radii_m = np.linalg.norm(offsets_m - np.outer(along_m, cylinder.axis_local), axis=1)
            past_side_m = np.maximum(np.abs(along_m) - cylinder.half_height_m, 0)
            return np.asarray(np.hypot(past_side_m, np.maximum(radii_m - cylinder.radius_m, 0)))
        is_near = (points_m >= self.hull.min_bound - reach_m) & (points_m <= self.hull.max_bound + reach_m)
        near = np.flatnonzero(is_near.all(axis=1))
        distances_m = np.full(len(points_m), np.inf)
        for block in blocks(len(near), _POINTS_AT_ONCE):
            distances_m[near[block]] = self._hull_distances_m(points_m[near[block]], reach_m)
        return distances_m

    def _hull_distances_m(self, points_m: Floats, reach_m: float) -> Floats:
        """The nearest point lies straight below on the face that a point is highest above, or else on an edge."""
        normals, offsets_m = self.hull.equations[:, :3], self.hull.equations[:, 3]
        heights_m = points_m @ normals.T
        heights_m += offsets_m
        faces = heights_m.argmax(axis=1)
        distances_m: Floats = np.maximum(heights_m[np.arange(len(faces)), faces], 0)
        outside = np.flatnonzero((distances_m > 0) & (distances_m <= reach_m))
        feet_m = heights_m[outside] - (normals[faces[outside]] * distances_m[outside, None]) @ normals.T
        beside = outside[feet_m.max(axis=1) > 1e-10]
        starts_m, runs_m = self._edges_m
        some_m, lengths_m2 = points_m[beside], (runs_m**2).sum(axis=1)
        along_m2 = some_m @ runs_m.T - (starts_m * runs_m).sum(axis=1)
        shares = np.clip(along_m2 / lengths_m2, 0, 1)
        squares_m2 = (starts_m**2).sum(axis=1) - 2 * some_m @ starts_m.T + shares * (shares * lengths_m2 - 2 * along_m2)
        distances_m[beside] = np.sqrt(np.maximum(squares_m2.min(axis=1) + (some_m**2).sum(axis=1), 0))
        return distances_m

    @cached_property
    def _edges_m(self) -> tuple[Floats, Floats]:
        faces, corners = np.nonzero(self.hull.neighbors > np.arange(len(self.hull.neighbors))[:, None])
        starts_m, ends_m = (self.hull.points[self.hull.simplices[faces, corners - step]] for step in (1, 2))
        return starts_m, ends_m - starts_m


def _solid_hull(points_m: Floats) -> Any:
    """Makes a `scipy.spatial.ConvexHull`. Flat points get a little thickness, so that it has an inside."""
    from scipy.spatial import ConvexHull

    offsets_m = points_m - points_m[0]
    if np.ptp(offsets_m @ np.linalg.eigh(offsets_m.T @ offsets_m)[1][:, 0]) < FLAT_M / 10:
        points_m = np.vstack([points_m, points_m[0] + FLAT_M * np.eye(3)])
    return ConvexHull(points_m, qhull_options="Q12")


def farthest_points(points_m: Floats) -> Floats:
    """Picks the farthest point along each of the game's 98 directions."""
    if len(points_m) > 20_000:
        points_m = np.concatenate([farthest_points(points_m[block]) for block in blocks(len(points_m))])
    return np.asarray(
        points_m[np.unique((DIRECTIONS.astype(np.float32) @ points_m.T.astype(np.float32)).argmax(axis=1))]
    )


def piece_around(node: str, vertices_m: Floats) -> Piece:
    """Makes the one piece round some vertices: all their corners, if a piece may have that many."""
    corners_m = Piece(node, vertices_m).corners_m
    return Piece(node, corners_m if len(corners_m) <= limits.MOST_PIECE_POINTS else farthest_points(corners_m))


def sample_triangles(triangles_m: Floats, spacing_m: float) -> Iterator[Floats]:
    """Yields blocks of points at most `spacing_m` apart, in rows along each triangle's longest edge."""
    sides_m = np.linalg.norm(triangles_m[:, [1, 2, 0]] - triangles_m, axis=2)
    order = (sides_m.argmax(axis=1)[:, None] + np.arange(3)) % 3
    a, b, apex = triangles_m[np.arange(len(order))[:, None], order].transpose(1, 0, 2)
    bases_m = sides_m.max(axis=1)
    # A sliver needs few rows, however long it is.
    heights_m = np.linalg.norm(np.cross(b - a, apex - a), axis=1) / np.maximum(bases_m, 1e-12)
    rows = (heights_m // spacing_m).astype(np.intp) + 1
    yield apex
    for faces, row in ranges(np.zeros_like(rows), rows):
        rise = (row / rows[faces])[:, None]
        starts_m, runs_m = a[faces] + rise * (apex - a)[faces], (1 - rise) * (b - a)[faces]
        steps = (np.linalg.norm(runs_m, axis=1) // spacing_m).astype(np.intp) + 1
        for lines, step in ranges(np.zeros_like(steps), steps + 1):
            yield starts_m.take(lines, axis=0) + (step / steps[lines])[:, None] * runs_m.take(lines, axis=0)


def one_in_each_cell(points_m: Floats, cell_m: float) -> Floats:
    """Keeps the first point in each cell of a grid."""
    cells = ((points_m - points_m.min(axis=0)) / cell_m).astype(np.int64)
    return points_m[np.unique(cells @ [1 << 40, 1 << 20, 1], return_index=True)[1]]


def points_beyond(triangles_m: Floats, measure: Callable[[Floats], Floats], tolerance_m: float) -> Iterator[Floats]:
    """Yields blocks of the triangles' points that `measure` puts beyond the tolerance.

    Where the game's samples fall is not published, so this looks between any samples. A distance changes no faster
    than a point moves, so a triangle is halved until its centre's distance settles the matter for all of it.
    """
    pending = [triangles_m[block] for block in blocks(len(triangles_m))]
    while pending:
        progress.report(STAGE, 1)
        some_m = pending.pop()
        centres_m = some_m.mean(axis=1)
        radii_m = np.sqrt(((some_m - centres_m[:, None]) ** 2).sum(axis=2).max(axis=1))
        excess_m = measure(centres_m) - tolerance_m
        is_small = radii_m <= tolerance_m * np.where(excess_m > 0, 1 / 4, FINEST_SHARE)
        if (is_beyond := excess_m > 0).any():
            corners_m = some_m[is_beyond & is_small].reshape(-1, 3)
            yield np.concatenate([centres_m[is_beyond], corners_m[measure(corners_m) > tolerance_m]])
        some_m = some_m[(excess_m + radii_m > 0) & ~is_small]
        longest = ((some_m[:, [1, 2, 0]] - some_m) ** 2).sum(axis=2).argmax(axis=1)
        a, b, c = some_m[np.arange(len(some_m))[:, None], (longest[:, None] + np.arange(3)) % 3].transpose(1, 0, 2)
        halves_m = np.concatenate([np.stack([end, (a + b) / 2, c], axis=1) for end in (a, b)])
        pending += [halves_m[block] for block in blocks(len(halves_m))]
