"""Explains the exposure grid to an author: which cells are exposed, too steep, or sheltered beneath. Not stored."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.transform import multiply
from bake.geometry.types import Floats, Mask
from bake.track.exposure import RESOLUTION, Terrain
from bake.track.manifest import Exposure
from bake.track.result import TrackResult

HEADROOM_M = 0.02  # a floor with less room above it than this is only covered by another layer
_OFF_EDGES = (0.500131, 0.500173)  # a column on an edge would meet one surface twice, and spoil the count of depth


@dataclass(frozen=True, eq=False)
class ShelterMap:
    """Holds (n, 3) cell centres, each on its surface. `cell_edges_m` (2, 3) spans one cell."""

    exposed_m: Floats
    steep_m: Floats
    sheltered_m: Floats
    cell_edges_m: Floats


def _centres(grid: Exposure, height_m: Floats, chosen: Mask) -> Floats:
    row, column = np.divmod(np.flatnonzero(chosen), grid.resolution)
    across_m, along_m = (
        origin_m + (index + 0.5) * cell_m
        for origin_m, index, cell_m in zip(grid.origin_m, (column, row), grid.cell_m, strict=True)
    )
    return multiply(np.column_stack([across_m, along_m, height_m[chosen]]), np.array([*grid.axes, grid.up]))


def _sheltered_floors(terrain: Terrain) -> Floats:
    """Finds each cell's highest level floor with open air between it and something above; −inf for none."""
    floor_m = np.full(RESOLUTION * RESOLUTION, -np.inf)
    batches = list(terrain.meetings(_OFF_EDGES))
    if not batches:
        return floor_m
    cell, height_m, is_level, faces_up = (np.concatenate(column) for column in zip(*batches, strict=True))
    order = np.lexsort((faces_up, -np.round(height_m, 5), cell))
    cell, height_m, is_level, faces_up = cell[order], height_m[order], is_level[order], faces_up[order]
    entering = np.where(faces_up, 1, -1)
    passed = np.cumsum(entering) - entering
    depth_above = passed - passed[np.searchsorted(cell, cell)]
    # A column that leaves fewer solids than it enters has met an open sheet, which has no inside.
    open_sheets = np.maximum(np.bincount(cell, entering), 0)[cell]
    has_headroom = np.r_[False, (cell[1:] == cell[:-1]) & (height_m[:-1] - height_m[1:] > HEADROOM_M)]
    is_floor = faces_up & is_level & has_headroom & (depth_above <= open_sheets)
    np.maximum.at(floor_m, cell[is_floor], height_m[is_floor])
    return floor_m


def shelter_map(result: TrackResult) -> ShelterMap | None:
    """Maps the shelter for any weather, even one without patches. A track without a manifest gives None."""
    if result.manifest is None:
        return None
    fixed = [result.meshes[solid.node_name] for solid in result.manifest.solids if solid.fixed]
    terrain = Terrain(fixed, result.manifest.gravity.up)
    grid, (top_m, is_level), floor_m = terrain.grid, terrain.first_surfaces(), _sheltered_floors(terrain)
    return ShelterMap(
        _centres(grid, top_m, is_level),
        _centres(grid, top_m, ~is_level & ~np.isnan(top_m)),
        _centres(grid, floor_m, np.isfinite(floor_m)),
        np.array(grid.axes) * np.array(grid.cell_m)[:, None],
    )
