"""Triangles made ready to draw: smooth where the surface curves, sharp at its creases."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import compact_mesh, gather, is_used, sort_with_order, touches
from bake.geometry.transform import apply, determinant, invert
from bake.geometry.types import Floats, Indices, Mask, Singles

MOST_CREASES = 60_000  # a noisy scan has creases everywhere; drawing them would only blacken it
_DIRECTIONS = np.array([each for each in itertools.product((-2, -1, 0, 1, 2), repeat=3) if 2 in map(abs, each)])
_SAMPLED_VERTICES = 4_000
BOXED_TRIANGLES = 64


@dataclass(frozen=True, eq=False)
class Shape:
    """Faces keep their order. A vertex on a crease is repeated, and `origins` says which given vertex each one is."""

    positions_m: Singles
    normals: Singles
    triangles: Indices
    origins: Indices
    creases_m: Singles  # (n, 2, 3)
    extremes_m: Floats  # a few outermost vertices, for framing
    bounds_m: Floats  # (2, 3)
    is_closed: bool
    hides_its_back: bool  # closed and wound outwards, so that back faces need not be drawn
    crease_ends: Indices = field(default_factory=lambda: np.empty((0, 2), np.int32))  # origins, however many

    @staticmethod
    def of(
        vertices_m: NDArray[np.floating[Any]], triangles: NDArray[np.integer[Any]], crease_deg: float = 35
    ) -> "Shape":
        """Makes a shape that is smooth only across shared vertices. A large mesh belongs on a worker."""
        vertices = np.ascontiguousarray(vertices_m, np.float32).reshape(-1, 3)
        corners = np.ascontiguousarray(triangles, np.int32).ravel()
        if not len(corners):
            none, no_rows = np.empty((0, 3), np.float32), np.empty((0, 3), np.int32)
            return Shape(
                none, none, no_rows, corners, none.reshape(0, 2, 3), np.empty((0, 3)), np.zeros((2, 3)), False, False
            )
        face_normals, weights, volume = _faces(vertices, corners.reshape(-1, 3))
        ends = corners.reshape(-1, 3)[:, [1, 2, 0]].ravel()
        twins = _twins(corners, ends, len(vertices))
        corner_normals = np.repeat(face_normals, 3, axis=1)
        agreement = (corner_normals * corner_normals.take(twins, axis=1)).sum(axis=0)
        smooth = (twins >= 0) & (agreement > math.cos(math.radians(crease_deg)))
        drawn, origins = _split_at_creases(corners, twins, smooth, len(vertices))
        sums = [np.bincount(drawn, each * weights, len(origins)) for each in corner_normals]
        normals = np.stack(_unit(sums)[0], axis=1).astype(np.float32)
        creases = np.flatnonzero(~smooth & (twins < np.arange(len(twins))))
        crease_ends = np.stack([corners[creases], ends[creases]], axis=1)
        extremes, is_closed = _extremes(vertices), bool((twins >= 0).all())
        return Shape(
            vertices[origins],
            normals,
            drawn.reshape(-1, 3),
            origins,
            _drawn_creases(vertices, crease_ends),
            extremes,
            np.array([extremes.min(axis=0), extremes.max(axis=0)]),
            is_closed,
            is_closed and volume > 0,
            crease_ends,
        )

    def renew(self, vertices_m: Floats, triangles: Indices) -> "Shape":
        """Makes what `Shape.of` would. If only some of this shape's vertices have moved, it keeps the rest."""
        vertices = np.ascontiguousarray(vertices_m, np.float32)
        if not np.array_equal(gather(self.origins, self.triangles), triangles):
            return Shape.of(vertices, triangles)
        differences = np.flatnonzero(vertices.take(self.origins, axis=0) != self.positions_m)
        has_moved = is_used(self.origins[differences // 3], len(vertices))
        is_redone = is_used(triangles.compress(touches(triangles, has_moved), axis=0), len(vertices))
        if is_redone.mean() > 0.5:
            return Shape.of(vertices, triangles)
        faces = np.flatnonzero(touches(triangles, is_redone))
        used, local = compact_mesh(triangles[faces], len(vertices))
        patch = Shape.of(vertices[used], local)  # right but for its border, where no vertex is redone
        drawn = self.triangles.copy()
        drawn[faces] = np.where(is_redone[triangles[faces]], patch.triangles + len(self.origins), drawn[faces])
        kept, drawn = compact_mesh(drawn, len(self.origins) + len(patch.origins))
        origins = np.concatenate([self.origins, used[patch.origins]], dtype=np.int32)[kept]
        old, new = self.crease_ends, used.astype(np.int32)[patch.crease_ends]
        crease_ends = np.concatenate([old[~is_redone[old].any(axis=1)], new[is_redone[new].any(axis=1)]])
        extremes = _extremes(vertices)
        return replace(
            self,
            positions_m=vertices.take(origins, axis=0),
            normals=np.concatenate([self.normals, patch.normals]).take(kept, axis=0),
            triangles=drawn,
            origins=origins,
            creases_m=_drawn_creases(vertices, crease_ends),
            extremes_m=extremes,
            bounds_m=np.array([extremes.min(axis=0), extremes.max(axis=0)]),
            crease_ends=crease_ends,
        )

    @cached_property
    def boxes_m(self) -> tuple[Floats, Floats]:
        """The middles and half edges, as columns, of a box round each run of `BOXED_TRIANGLES` triangles."""
        corners = np.ascontiguousarray(self.positions_m.T).take(self.triangles.ravel(), axis=1)
        starts = np.arange(0, self.triangles.size, 3 * BOXED_TRIANGLES)
        low, high = (each.reduceat(corners, starts, axis=1).astype(float) for each in (np.minimum, np.maximum))
        return (low + high) / 2, (high - low) / 2

    def unweld(self, triangles: NDArray[np.integer[Any]]) -> "Shape":
        """Returns the same surface, with origins among the vertices of `triangles`: its own faces before welding.

        So a seam in the UVs or the colours does not show in the shading.
        """
        count = len(self.positions_m)
        pairs, corners = np.unique(
            triangles.astype(np.int64).ravel() * count + self.triangles.ravel(), return_inverse=True
        )
        origins, drawn = np.divmod(pairs, count)
        return replace(
            self,
            positions_m=self.positions_m[drawn],
            normals=self.normals[drawn],
            triangles=corners.astype(np.int32).reshape(-1, 3),
            origins=origins.astype(np.int32),
        )

    @staticmethod
    def join(members: Sequence[tuple["Shape", Floats]]) -> "Shape":
        """Joins shapes that have triangles, each through its matrix, into one whose origins are its own vertices."""
        positions, normals, triangles, creases, extremes, count = [], [], [], [], [], 0
        for shape, matrix in members:
            volume, turn = determinant(matrix), np.eye(4)
            if volume:
                turn[:3, :3] = invert(matrix)[:3, :3].T * abs(volume) ** (1 / 3)
            positions.append(apply(matrix, shape.positions_m))
            normals.append(apply(turn, shape.normals))
            triangles.append(shape.triangles[:, :: -1 if volume < 0 else 1] + np.int32(count))
            creases.append(apply(matrix, shape.creases_m.reshape(-1, 3)))
            extremes.append(apply(matrix, shape.extremes_m))
            count += len(shape.positions_m)
        outermost = _extremes(np.concatenate(extremes, dtype=np.float32))
        return Shape(
            np.concatenate(positions, dtype=np.float32),
            np.concatenate(normals, dtype=np.float32),
            np.concatenate(triangles),
            np.arange(count, dtype=np.int32),
            np.concatenate(creases, dtype=np.float32).reshape(-1, 2, 3),
            outermost,
            np.array([outermost.min(axis=0), outermost.max(axis=0)]),
            all(shape.is_closed for shape, _ in members),
            all(shape.hides_its_back for shape, _ in members),
        )


def _drawn_creases(vertices: Singles, ends: Indices) -> Singles:
    return vertices[ends[: 0 if len(ends) > MOST_CREASES else None]]


def _unit(components: list[NDArray[Any]]) -> tuple[list[NDArray[Any]], NDArray[Any]]:
    length = np.sqrt(sum(each * each for each in components))
    divisor = np.where(length > 0, length, 1)
    return [each / divisor for each in components], length


def quad_triangles(count: int) -> Indices:
    """Makes two triangles for each run of four vertices."""
    first = np.arange(0, 4 * count, 4, dtype=np.int32)
    return np.add.outer(first, np.array([0, 1, 2, 0, 2, 3], np.int32)).reshape(-1, 3)


def _faces(vertices: Singles, triangles: Indices) -> tuple[list[Singles], Singles, float]:
    """Returns unit normals by component, a weight for each corner, and a number with the sign of the enclosed volume.

    A weight is area times angle, so that a large flat face stays flat beside a fillet.
    """
    columns = np.ascontiguousarray(vertices.T) / (np.abs(vertices).max() or np.float32(1))
    a, b, c = (columns.take(triangles[:, k], axis=1) for k in range(3))
    sides = (b - a, c - b, a - c)
    u, v = sides[:2]
    normals, area = _unit([u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]])
    weights = [area * np.arctan2(area, -(sides[k] * sides[k - 1]).sum(axis=0)) for k in range(3)]
    return (
        normals,
        np.stack(weights, axis=1).ravel(),
        float((normals[1] * area * (a[1] + b[1] + c[1])).sum(dtype=float)),
    )


def _twins(starts: Indices, ends: Indices, vertex_count: int) -> Indices:
    """Finds, for each corner's outgoing edge, the corner whose edge runs back along it, or −1."""
    keys = (np.minimum(starts, ends).astype(np.int64) * vertex_count + np.maximum(starts, ends)) * 2 + (starts > ends)
    keys, order = sort_with_order(keys)
    # Among the uses of one edge, the k-th last forward one pairs with the k-th backward one.
    first = np.flatnonzero((keys[1:] == keys[:-1] + 1) & (keys[:-1] & 1 == 0))
    second = first + 1
    twins = np.full(len(starts), -1, np.int32)
    is_crowded = (keys[1:] == keys[:-1]).any()
    while len(first):
        forward, backward = order[first], order[second]
        twins[forward], twins[backward] = backward, forward
        if not is_crowded:
            break
        inside = (first > 0) & (second < len(keys) - 1)
        first, second = first[inside] - 1, second[inside] + 1
        again = (keys[first] == keys[first + 1]) & (keys[second] == keys[second - 1])
        first, second = first[again], second[again]
    return twins


def _split_at_creases(corners: Indices, twins: Indices, smooth: Mask, vertex_count: int) -> tuple[Indices, Indices]:
    """Makes a vertex for each fan of faces between two creases. Returns each corner's, and the origin of each."""
    chosen = np.flatnonzero(is_used(corners[~smooth], vertex_count)[corners])
    place = np.zeros(len(corners), np.int32)
    place[chosen] = np.arange(len(chosen))
    is_last = ~smooth[chosen]
    across = twins[chosen]
    last = place[np.where(is_last, chosen, across - across % 3 + (across + 1) % 3)]
    for _ in range(len(chosen).bit_length()):
        further = last[last]
        if np.array_equal(further, last):
            break
        last = further
    drawn = corners.copy()
    drawn[chosen] = np.where(is_last[last], vertex_count + np.cumsum(is_last)[last] - 1, corners[chosen])
    origins = np.concatenate([np.arange(vertex_count, dtype=np.int32), corners[chosen[is_last]]])
    used, drawn = compact_mesh(drawn, len(origins))
    return drawn.ravel(), origins[used]


def _extremes(vertices: Singles) -> Floats:
    sample = vertices[:: len(vertices) // _SAMPLED_VERTICES + 1]
    low, high = ([choose(vertices[:, axis]) for axis in range(3)] for choose in (np.argmin, np.argmax))
    size = np.maximum(np.diagonal(vertices[high] - vertices[low]), 1e-12)
    outermost = np.einsum("dk,kn->dn", (_DIRECTIONS / size).astype(np.float32), sample.T.copy()).argmax(axis=1)
    return np.concatenate([vertices[low + high], sample[np.unique(outermost)]]).astype(np.float64)
