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


def sort_by_coordinates(columns: Floats) -> Floats:
    """Sorts points by x, then y, then z."""
    return columns.take(np.lexsort(columns[::-1]), axis=1)


def farthest_point(columns: Floats, distances: Floats) -> Floats:
    """Returns the point of the largest distance, as one column."""
    return sort_by_coordinates(columns.compress(distances == distances.max(), axis=1))[:, :1]


def round_to_grid(columns: Floats) -> Floats:
    """Rounds points to 1 µm, sorts them and drops repeats."""
    points = sorted(set(map(tuple, (np.rint(columns.T * 1e6) / 1e6 + 0.0).tolist())))
    return np.array(points).T


def _line_distances(points: Floats, columns: Floats) -> tuple[Floats, Floats, Floats]:
    """Returns a point and the direction of the line that `points` spread along, and how far `columns` are from it."""
    start = points[:, :1]
    run = farthest_point(points, length(points - start)) - start
    return start, run, length(cross(columns - start, run)) / (length(run) + 1e-300)


def _heights(points: Floats, columns: Floats) -> Floats:
    """Measures how far `columns` are above the plane that `points` spread over."""
    start, run, distances = _line_distances(points, points)
    normal = cross(run, farthest_point(points, distances) - start)
    return dot(normal / (length(normal) + 1e-300), columns - start)


def thickness(points: Floats) -> float:
    """Measures how far the points spread from a plane: zero, or nearly, if they span no volume."""
    return float(np.ptp(_heights(points, points)))


def _extremes(columns: Floats) -> Floats:
    """Keeps the points that are farthest in some direction, ties included."""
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
    """Picks the farthest vertex in each of 26 directions, on the grid, and more if those span no volume.

    None if the whole mesh is flat.
    """
    candidates = sort_by_coordinates(columns if columns.shape[1] <= _FEW_POINTS else _extremes(columns))
    points = round_to_grid(candidates.take(dot(_DIRECTIONS.T[:, :, None], candidates).argmax(axis=1), axis=1))
    if thickness(points) > FLAT_M:
        return points
    if _line_distances(points, points)[2].max() <= FLAT_M:
        points = round_to_grid(np.hstack([points, farthest_point(columns, _line_distances(points, columns)[2])]))
    heights = _heights(points, columns)
    sides = [side for side in (heights, -heights) if side.max() > min(FLAT_M, np.abs(heights).max() / 2)]
    points = round_to_grid(
        np.hstack([points[:, : MOST_POINTS - len(sides)], *(farthest_point(columns, side) for side in sides)])
    )
    return points if thickness(points) >= GRID_M / 2 else None
