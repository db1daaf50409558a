"""The exposure grid: the first surface that weather meets in each cell, travelling along gravity.

Each cell is a column. Most triangles of a large track lie between the columns, and three integer look-ups dismiss each.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bake.geometry.arrays import Integers, ranges
from bake.geometry.types import Floats, Indices, Mask, Vec3
from bake.model.canonical import micrometres, quantity
from bake.support import progress
from bake.support.errors import phrase
from bake.track.manifest import Exposure, plane_axes
from bake.track.result import TrackMesh

_SLACK = 1e-6  # cells; a row's span errs on the wide side, and the exact test follows
RESOLUTION = 128
LEVEL_COSINE_SQUARED = 0.5 - 1e-5  # 45°, with room for a ramp of exactly that slope stored in float32
_NOTHING = np.iinfo(np.int64).min


def _straddles(coordinate: Floats, corners: tuple[Indices, ...]) -> Mask:
    """Tells whether each triangle reaches a whole number. The code is even on one, and odd between two."""
    code = (np.floor(coordinate) + np.ceil(coordinate)).astype(np.int16)
    a, b, c = (code.take(corner) for corner in corners)
    return np.asarray(((a ^ b) | (a ^ c) | (~a & 1)) != 0)


def _whole_span(low: Floats, high: Floats) -> tuple[Integers, Integers]:
    """Returns the first whole number from `low` to `high` that is inside the grid, and how many there are."""
    first = np.clip(np.ceil(low), 0, RESOLUTION).astype(np.intp)
    return first, np.maximum(np.clip(np.floor(high), -1, RESOLUTION - 1).astype(np.intp) + 1 - first, 0)


def _row_span(u: Floats, v: Floats) -> tuple[Floats, Floats]:
    """Finds where triangles, as (3, n) corners, cross the line v = 0."""
    next_u, next_v = u[[1, 2, 0]], v[[1, 2, 0]]
    crosses = (np.minimum(v, next_v) <= 0) & (np.maximum(v, next_v) >= 0) & (v != next_v)
    at = u + (next_u - u) * (v / np.where(crosses, v - next_v, 1.0))
    return np.where(crosses, at, np.inf).min(0) - _SLACK, np.where(crosses, at, -np.inf).max(0) + _SLACK


def _crossings(u: Floats, v: Floats, height: Floats, triangles: Indices) -> Iterator[tuple[Integers, Floats, Integers]]:
    """Yields the row-major cell, the height and the triangle of each crossing. Columns stand at whole `u` and `v`.

    A column on an edge crosses the triangles on both sides: the edge test gives opposite values there, so none leaks.
    """
    corners = tuple(triangles.T)
    kept = np.flatnonzero(_straddles(v, corners))
    kept = kept[_straddles(u, tuple(corner[kept] for corner in corners))]
    corner_u, corner_v, corner_height = (values[triangles[kept].T] for values in (u, v, height))
    for triangle, row in ranges(*_whole_span(corner_v.min(0), corner_v.max(0))):
        row_u, row_v = corner_u[:, triangle], corner_v[:, triangle] - row
        for span, column in ranges(*_whole_span(*_row_span(row_u, row_v))):
            (au, bu, cu), (av, bv, cv) = row_u[:, span] - column, row_v[:, span]
            weights = np.array([bu * cv - bv * cu, cu * av - cv * au, au * bv - av * bu])
            total = weights[0] + weights[1] + weights[2]
            inside = ((weights >= 0).all(0) | (weights <= 0).all(0)) & (total != 0)
            crossed = triangle[span[inside]]
            (a, b, c), (_, to_b, to_c) = corner_height[:, crossed], weights[:, inside] / total[inside]
            yield (row[span] * RESOLUTION + column)[inside], a + to_b * (b - a) + to_c * (c - a), kept[crossed]


class Meetings(NamedTuple):
    """Holds surfaces that the columns meet. `faces_up` goes by winding; `is_level` does not."""

    cell: Integers
    height_m: Floats
    is_level: Mask
    faces_up: Mask


def _along(vertices_m: Floats, axis: Vec3) -> Floats:
    first, *others = (vertices_m[:, k] * share for k, share in enumerate(axis) if share)
    return sum(others, first)


class Terrain:
    """Holds solids seen along gravity, with the grid laid over their bounds."""

    def __init__(self, meshes: Sequence[TrackMesh], up: Vec3) -> None:
        offsets = np.cumsum([0, *(len(mesh.vertices_m) for mesh in meshes)], dtype=np.int32)
        vertices_m = np.concatenate([np.empty((0, 3)), *(mesh.vertices_m for mesh in meshes)])
        self._triangles: Indices = np.concatenate(
            [np.empty((0, 3), np.int32), *(mesh.triangles + at for mesh, at in zip(meshes, offsets, strict=False))]
        )
        self._u_m, self._v_m, self._height_m = (_along(vertices_m, axis) for axis in (*plane_axes(up), up))
        (u_m, u_cell_m), (v_m, v_cell_m) = map(self._origin_and_cell, (self._u_m, self._v_m))
        self.grid = Exposure(RESOLUTION, (u_m, v_m), (u_cell_m, v_cell_m), up, ())

    @staticmethod
    def _origin_and_cell(along_m: Floats) -> tuple[float, float]:
        if not len(along_m):
            return 0.0, 0.0
        low_m, high_m = micrometres(along_m.min()), micrometres(along_m.max())
        return low_m, quantity((high_m - low_m) / RESOLUTION)

    def meetings(self, sample_at: tuple[float, float] = (0.5, 0.5)) -> Iterator[Meetings]:
        """Yields the surfaces that the columns meet. `sample_at` is where in its cell each column stands."""
        if not all(self.grid.cell_m):
            return
        u, v = (
            (along_m - origin_m) / cell_m - share
            for along_m, origin_m, cell_m, share in zip(
                (self._u_m, self._v_m), self.grid.origin_m, self.grid.cell_m, sample_at, strict=True
            )
        )
        for cell, height_m, triangle in _crossings(u, v, self._height_m, self._triangles):
            corners = self._triangles[triangle].T
            (u1, u2), (v1, v2), (h1, h2) = (
                values[corners[1:]] - values[corners[0]] for values in (self._u_m, self._v_m, self._height_m)
            )
            across, along, down = v1 * h2 - h1 * v2, h1 * u2 - u1 * h2, u1 * v2 - v1 * u2  # columns × rows is −up
            is_level = down * down >= LEVEL_COSINE_SQUARED * (across * across + along * along + down * down)
            yield Meetings(cell, height_m, is_level, down < 0)
            progress.report(phrase("Baking the exposure grid"), float(triangle.max(initial=0)) / len(self._triangles))

    def first_surfaces(self) -> tuple[Floats, Mask]:
        """Returns each cell's first height, to 1 mm and NaN for none, and whether that surface is level."""
        # The lowest bit lets a level face win where it meets a steep one at the same height.
        best = np.full(RESOLUTION * RESOLUTION, _NOTHING)
        for met in self.meetings():
            np.maximum.at(best, met.cell, np.rint(met.height_m * 1e6).astype(np.int64) * 2 + met.is_level)
        return np.where(best == _NOTHING, np.nan, np.rint((best >> 1) / 1000) / 1000 + 0.0), (best & 1) == 1


def bake_exposure(meshes: Sequence[TrackMesh], up: Vec3) -> Exposure:
    """A steep first surface leaves its cell empty, and still shelters what is below."""
    terrain = Terrain(meshes, up)
    height_m, is_level = terrain.first_surfaces()
    top_m = height_m.astype(object)
    top_m[~is_level] = None
    return replace(terrain.grid, top_m=tuple(top_m))
