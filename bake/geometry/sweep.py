"""The space that a shape sweeps as it turns about the X axis, and how near other surfaces come to that space.

The space is the same all round, so it is a flat map of cells: a row for each slab along the axis, a column for each
radius. Triangles are given as corners, indexed [axis, corner, triangle].
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, length
from bake.geometry.radial_spans import Spans, nearest_to_axis, radial_spans
from bake.geometry.rolling import radii
from bake.geometry.types import Floats, Mask

MOST_CELLS = 400  # across a shape, so that a huge one costs no more than a small one
SKIN_CELLS = 3
PATCH_CELLS = 10  # the longest edge of a triangle of a patch
MOST_PATCH_TRIANGLES = 4_000
_INSET = 1e-6  # of a cell, so that a face on the edge of the map's solid part does not spill into the next cell


@dataclass(frozen=True)
class _Cells:
    start: float
    thickness: float
    radial_step: float
    rows: int
    columns: int

    def column_of(self, points: Floats) -> Integers:
        return (radii(points) / self.radial_step).astype(np.intp)

    def spans(self, corners: Floats) -> Iterator[Spans]:
        return radial_spans(corners, self.start, self.thickness, self.rows)

    def cells_under(self, spans: Spans) -> Mask:
        width = self.columns + 1
        first = spans.slabs * width + np.minimum(self.column_of(spans.near), self.columns)
        beyond = spans.slabs * width + np.minimum(self.column_of(spans.far) + 1, self.columns)
        changes = np.bincount(first, minlength=self.rows * width) - np.bincount(beyond, minlength=self.rows * width)
        return changes.reshape(self.rows, width).cumsum(axis=1)[:, :-1] > 0


def _at_radius(near: Floats, far: Floats, radius: float) -> Floats:
    """Finds the point at `radius` on each line from `near` to `far`, or the end that comes closest to it."""
    step = far - near
    square = (step[1:] ** 2).sum(axis=0) + 1e-30
    along = (near[1:] * step[1:]).sum(axis=0)
    root = np.sqrt(np.maximum(along**2 + square * (radius**2 - radii(near) ** 2), 0))
    return np.asarray(near + step * ((root - along) / square).clip(0, 1))


def _halve_triangles(corners: Floats) -> Floats:
    """Cuts each triangle across its longest edge."""
    longest = length(corners - np.roll(corners, -1, axis=1)).argmax(axis=0)
    a, b, c = np.take_along_axis(corners, ((longest + np.arange(3)[:, None]) % 3)[None], axis=1).transpose(1, 0, 2)
    middle = (a + b) / 2
    return np.concatenate([np.stack([a, middle, c], axis=1), np.stack([middle, b, c], axis=1)], axis=2)


class SweptSpace:
    """Knows the distance to the swept space, negative inside, as far as `reach` from it and to within about a `cell`.

    A hollow that opens to the outside, as a wheel's dish does, is free space. The bore is not, up to `bore_radius`.
    Below a thin skin, depth is measured from the tread or a side, since a hollow is no way out for what cuts in.
    """

    def __init__(self, corners: Floats, cell: float, reach: float, bore_radius: float) -> None:
        from scipy import ndimage  # slow to import

        self.low = float(corners[0].min())
        self.width = max(float(corners[0].max()) - self.low, cell)
        self.radius = max(float(radii(corners).max()), cell)
        self.reach = reach
        cell = max(cell, self.width / MOST_CELLS, self.radius / MOST_CELLS)
        # The sides and the tread lie on the edges of cells, so that distances from a plain wheel are exact.
        rows = math.ceil(self.width / cell)
        columns = math.ceil(self.radius / cell)
        thickness = (self.width + 2 * _INSET * cell) / rows
        radial_step = (self.radius + _INSET * cell) / columns
        margin = math.ceil(reach / min(thickness, radial_step)) + 1
        start = self.low - _INSET * cell - margin * thickness
        self._cells = cells = _Cells(start, thickness, radial_step, rows + 2 * margin, columns + margin)
        solid = np.zeros((cells.rows, cells.columns), bool)
        for spans in cells.spans(corners):
            solid |= cells.cells_under(spans)
        solid[margin:-margin, : min(math.ceil(bore_radius / radial_step) + 1, columns)] = True
        solid = ndimage.binary_fill_holes(solid)
        outside = ndimage.distance_transform_edt(~solid, (thickness, radial_step))
        inside = ndimage.distance_transform_edt(solid, (thickness, radial_step))
        filled = np.logical_or.accumulate(solid[:, ::-1], axis=1)[:, ::-1]
        from_outline = ndimage.distance_transform_edt(filled, (thickness, radial_step))
        inside = np.where(inside > SKIN_CELLS * cell, from_outline, inside)
        half_cell = (thickness + radial_step) / 4
        self._distances: Floats = np.where(solid, half_cell - inside, outside - half_cell)

    def distances(self, points: Floats) -> Floats:
        """Measures (3, n) points. Beyond the reach it gives no less than the reach, and no more than the truth."""
        from scipy import ndimage

        cells = self._cells
        places = np.array([(points[0] - cells.start) / cells.thickness, radii(points) / cells.radial_step]) - 0.5
        return np.asarray(ndimage.map_coordinates(self._distances, places, order=1, mode="nearest"))

    def least_distances(self, corners: Floats) -> Floats:
        """Gives each triangle a distance that none of its points is nearer than."""
        beside = np.maximum(self.low - corners[0].max(axis=0), corners[0].min(axis=0) - self.low - self.width)
        return np.asarray(np.maximum(beside, radii(nearest_to_axis(corners)) - self.radius))

    def nearest(self, corners: Floats) -> tuple[float, Floats] | None:
        """Returns the distance of the surface's nearest or deepest point, and that point; None if out of reach."""
        if not corners.size:
            return None
        known = min(float(self.distances(corners.reshape(3, -1)).min()), self.reach)
        corners = corners[:, :, self.least_distances(corners) <= known + 2 * self._cells.thickness]
        found = []
        for spans in self._cells.spans(corners):
            points = np.concatenate([spans.near, spans.far, self._in_nearest_cell(spans)], axis=1)
            distances = self.distances(points)
            found.append((float(distances.min()), points[:, distances.argmin()]))
        return min((each for each in found if each[0] < self.reach), key=lambda each: each[0], default=None)

    def patch_inside(self, corners: Floats) -> Floats:
        """Returns small triangles that cover what lies of the surface in the swept space."""
        corners = corners[:, :, self.least_distances(corners) < 0]
        done = [corners[:, :, :0]]
        while corners.size:
            sizes = length(corners - np.roll(corners, 1, axis=1)).max(axis=0)
            distances = self.distances(corners.mean(axis=1))
            is_done = (sizes < PATCH_CELLS * self._cells.thickness) | (len(sizes) > MOST_PATCH_TRIANGLES)
            done.append(corners[:, :, is_done & (distances < 0)])
            corners = _halve_triangles(corners[:, :, ~is_done & (distances < sizes)])
        return np.concatenate(done, axis=2)

    def _in_nearest_cell(self, spans: Spans) -> Floats:
        cells = self._cells
        best = np.where(cells.cells_under(spans), self._distances, np.inf).argmin()
        row, column = divmod(int(best), cells.columns)
        in_row = spans.slabs == row
        return _at_radius(spans.near[:, in_row], spans.far[:, in_row], (column + 0.5) * cells.radial_step)
