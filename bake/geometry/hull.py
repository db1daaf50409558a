"""The few vertices that stand for a mesh as a convex collider. Ties break by coordinates, never by vertex order."""

from itertools import product

import numpy as np

from bake.geometry.arrays import cross, dot, length
from bake.geometry.types import Floats

MOST_POINTS = 26
GRID_M = 1e-6
FLAT_M = 2 * GRID_M  # rounding alone can make a plane this thick

_FEW_POINTS = 256  # cheaper to test in every direction than to thin out first
_DIRECTIONS = np.array([each for each in product((-1.0, 0.0, 1.0), repeat=3) if any(each)])


def by_coordinates(columns: Floats) -> Floats:
    """Sorted by x, then y, then z."""
    return columns.take(np.lexsort(columns[::-1]), axis=1)


def farthest(columns: Floats, distances: Floats) -> Floats:
    """The point of the largest distance, as one column."""
    return by_coordinates(columns.compress(distances == distances.max(), axis=1))[:, :1]


def on_grid(columns: Floats) -> Floats:
    """Rounded to 1 µm, distinct and sorted."""
    points = sorted(set(map(tuple, (np.rint(columns.T * 1e6) / 1e6 + 0.0).tolist())))
    return np.array(points).T


def _line_distances(points: Floats, columns: Floats) -> tuple[Floats, Floats, Floats]:
    """A point and the direction of the line that `points` spread along, and how far `columns` are from that line."""
    start = points[:, :1]
    run = farthest(points, length(points - start)) - start
    return start, run, length(cross(columns - start, run)) / (length(run) + 1e-300)


def _heights(points: Floats, columns: Floats) -> Floats:
    """How far `columns` are above the plane that `points` spread over."""
    start, run, distances = _line_distances(points, points)
    normal = cross(run, farthest(points, distances) - start)
    return dot(normal / (length(normal) + 1e-300), columns - start)


def thickness(points: Floats) -> float:
    """Zero, or nearly, for points that span no volume."""
    return float(np.ptp(_heights(points, points)))


def _extremes(columns: Floats) -> Floats:
    """The points that are farthest in some direction, ties included."""
    extreme = np.zeros(columns.shape[1], bool)
    for direction in _DIRECTIONS[: len(_DIRECTIONS) // 2]:
        first, *others = np.flatnonzero(direction)
        reach = columns[first]
        for axis in others:
            reach = reach + columns[axis] if direction[axis] == direction[first] else reach - columns[axis]
        extreme |= reach == reach.max()
        extreme |= reach == reach.min()
    return columns.compress(extreme, axis=1)


def support_points(columns: Floats) -> Floats | None:
    """The farthest vertex in each of the 26 directions, on the grid, with more added if those span no volume.

    None if the whole mesh is flat.
    """
    candidates = by_coordinates(columns if columns.shape[1] <= _FEW_POINTS else _extremes(columns))
    points = on_grid(candidates.take(dot(_DIRECTIONS.T[:, :, None], candidates).argmax(axis=1), axis=1))
    if thickness(points) > FLAT_M:
        return points
    if _line_distances(points, points)[2].max() <= FLAT_M:
        points = on_grid(np.hstack([points, farthest(columns, _line_distances(points, columns)[2])]))
    heights = _heights(points, columns)
    sides = [side for side in (heights, -heights) if side.max() > min(FLAT_M, np.abs(heights).max() / 2)]
    points = on_grid(np.hstack([points[:, : MOST_POINTS - len(sides)], *(farthest(columns, side) for side in sides)]))
    return points if thickness(points) >= GRID_M / 2 else None
