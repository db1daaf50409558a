"""Where a piece may lie: on the part, or in space that the game's ball cannot reach."""

from functools import cached_property
from typing import Any

import numpy as np

from bake.game import limits
from bake.game.pieces import STAGE
from bake.geometry.types import Floats, Mask
from bake.support import progress

CELLS_PER_TOLERANCE = 4
MOST_CELLS = 1_500_000
SLACK_CELLS = 0.7  # the ball may pass between the grid's points, so one this much smaller stands in for it


class FillableSpace:
    """Finds the nearest point of the surface or of fillable space. In doubt, the ball reaches a place."""

    def __init__(self, surface_m: Floats, part_type: str, tolerance_m: float) -> None:
        """`surface_m` are points of the surface, at most a cell apart."""
        self._surface_m = surface_m
        self._type = part_type
        size_m = np.ptp(surface_m, axis=0) + 2 * limits.PROBE_RADIUS_M
        self._cell_m = max(tolerance_m / CELLS_PER_TOLERANCE, float(size_m.prod() / MOST_CELLS) ** (1 / 3))
        self._low_m = surface_m.min(axis=0) - limits.PROBE_RADIUS_M - self._cell_m
        self._shape = tuple((size_m // self._cell_m).astype(int) + 4)

    @property
    def is_mapped(self) -> bool:
        """Tells whether the slow search for fillable space has been made."""
        return "_grid" in vars(self)

    def nearest_m(self, points_m: Floats) -> Floats:
        """Returns for each point one where a piece may lie. It is quick, and within a cell of being the nearest."""
        places_m, nearest, is_filled = self._grid
        cells = self._cells(points_m)
        return np.where(is_filled.take(cells)[:, None], points_m, places_m.take(nearest.take(cells), axis=0))

    def gaps_m(self, points_m: Floats, exact_from_m: float) -> Floats:
        """Measures how far points lie from where a piece may lie. It never understates that."""
        gaps_m: Floats = np.linalg.norm(self.nearest_m(points_m) - points_m, axis=1)
        unsure = gaps_m >= exact_from_m
        if unsure.any():
            gaps_m[unsure] = np.minimum(gaps_m[unsure], self.surface_gaps_m(points_m[unsure], gaps_m.max(initial=0)))
        return gaps_m

    def surface_gaps_m(self, points_m: Floats, reach_m: float) -> Floats:
        """Measures to the surface alone, which needs no grid. Beyond `reach_m` the result is infinite."""
        return np.asarray(self._tree.query(points_m, distance_upper_bound=reach_m)[0])

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self._surface_m, balanced_tree=False)

    def _cells(self, points_m: Floats) -> Any:
        cells = np.rint((points_m - self._low_m) / self._cell_m).astype(np.intp)
        return np.ravel_multi_index(tuple(cells.T), self._shape, mode="clip")

    def _nearest_cells(self, is_wanted: Mask) -> Any:
        from scipy.ndimage import distance_transform_edt

        progress.report(STAGE, 0)
        cells = distance_transform_edt(~is_wanted.reshape(self._shape), return_distances=False, return_indices=True)
        return ((cells[0] * self._shape[1] + cells[1]) * self._shape[2] + cells[2]).ravel()

    @cached_property
    def _grid(self) -> tuple[Any, Any, Mask]:
        """Holds a point in each cell, each cell's nearest one where a piece may lie, and which cells are filled."""
        centres_m = (np.indices(self._shape, np.float32).reshape(3, -1).T * self._cell_m + self._low_m).astype("f4")

        def is_clear(others_m: Any, radius_m: float) -> Mask:
            offsets_m = others_m - centres_m
            return np.asarray(np.einsum("ij,ij->i", offsets_m, offsets_m) > radius_m**2)

        places_m, is_surface = centres_m.copy(), np.zeros(len(centres_m), bool)
        cells = self._cells(self._surface_m)
        places_m[cells], is_surface[cells] = self._surface_m, True
        radius_m = limits.PROBE_RADIUS_M
        fits = is_clear(places_m.take(self._nearest_cells(is_surface), axis=0), radius_m - SLACK_CELLS * self._cell_m)
        balls_m = centres_m.take(self._nearest_cells(self._reached(fits.reshape(self._shape))), axis=0)
        is_filled = is_clear(balls_m, radius_m)
        return places_m, self._nearest_cells(is_filled | is_surface), is_clear(balls_m, radius_m + self._cell_m)

    def _reached(self, fits: Mask) -> Mask:
        """Marks where the ball's centre can get to, of the places where the ball fits."""
        from scipy.ndimage import label

        if self._type == "body":
            return np.asarray(np.logical_and.accumulate(fits[:, ::-1], axis=1)[:, ::-1])
        moves = np.ones((3, 3, 3), bool)
        if self._type == "chassis":
            moves[:, [0, 2]] = False
        regions = label(fits, moves)[0]
        return np.asarray(regions == regions[:1, :, :1])  # the grid's edge is outside on every level
