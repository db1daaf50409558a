"""A mesh seen along an axle: whether it is round, and its corners if it is not.

`seen` is the vertices in the axle's frame, as columns: the distance along the axle, then the two radial coordinates.
"""

import numpy as np

from bake.geometry.arrays import Integers, dot
from bake.geometry.hull import FLAT_M, GRID_M, farthest_point, round_to_grid, thickness
from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats

ROUND_TOLERANCE_M = 0.5e-3
MOST_CORNERS = 12
_ROUND_DIRECTIONS = unit_circle(64)
_CORNER_TURNS = unit_circle(MOST_CORNERS)


def seen_along(axle: Floats, columns: Floats) -> Floats:
    """Takes points into the frame of `axle`, a rigid 4 × 4 whose first column is the axle's direction."""
    offsets = columns - axle[:3, 3:]
    return np.array([dot(axle[:3, axis], offsets) for axis in range(3)])


def radii(seen: Floats) -> Floats:
    squared: Floats = seen[1] * seen[1] + seen[2] * seen[2]
    return np.sqrt(squared)


def round_radius(seen: Floats) -> float | None:
    """Returns the largest distance from the axle, if the mesh reaches to within 0.5 mm of that in 64 directions."""
    distances = radii(seen)
    radius = float(distances.max())
    needed = radius - ROUND_TOLERANCE_M
    _, y, z = seen.compress(distances >= needed - GRID_M, axis=1)
    short = _ROUND_DIRECTIONS
    stride = len(y) // 256 + 1  # so that the first pick already goes all round, and leaves little to test
    for start in range(stride):
        short = short[(short[:, :1] * y[start::stride] + short[:, 1:] * z[start::stride]).max(axis=1) < needed]
        if not len(short):
            return radius
    return None


def convex_outline(u: Floats, v: Floats) -> Integers:
    """Finds the convex hull's corners among 2-D points sorted by u, then v. Bends under half a µm are straight."""
    corners = [np.array([0, len(u) - 1])]
    points = np.tile(np.arange(len(u)), 2)
    tails, heads = np.repeat([[0, len(u) - 1], [len(u) - 1, 0]], len(u), axis=1)
    while len(points):  # Quickhull, on every side at once; a side is known by its tail
        du, dv = u[heads] - u[tails], v[heads] - v[tails]
        outside = (u[points] - u[tails]) * dv - (v[points] - v[tails]) * du
        beyond = outside > GRID_M / 2 * np.sqrt(du * du + dv * dv)
        points, tails, heads, outside = points[beyond], tails[beyond], heads[beyond], outside[beyond]
        most, apexes = np.zeros(len(u)), np.full(len(u), len(u))
        np.maximum.at(most, tails, outside)
        tied = outside == most[tails]
        np.minimum.at(apexes, tails[tied], points[tied])
        corners.append(apexes[apexes < len(u)])
        apex = apexes[tails]
        before = (points < apex) == (tails < heads)
        tails, heads = np.where(before, tails, apex), np.where(before, apex, heads)
    return np.unique(np.concatenate(corners))


def _true_corners(outline: Floats) -> Floats:
    """Drops what a tie left in the middle of a straight side."""
    u, v = outline - outline.mean(axis=1, keepdims=True)
    turn = u / np.maximum(np.abs(u) + np.abs(v), 1e-300)  # rises and falls with the angle, without trigonometry
    order: Integers = np.where(v < 0, turn, 2 - turn).argsort(kind="stable")
    outline = outline.take(order, axis=1)
    before, after = np.roll(outline, 1, axis=1) - outline, np.roll(outline, -1, axis=1) - outline
    chord = np.sqrt(((after - before) ** 2).sum(axis=0))
    bent = np.abs(before[0] * after[1] - before[1] * after[0]) > GRID_M / 10 * chord
    corners: Floats = outline.compress(bent, axis=1)
    return corners if bent.sum() >= 3 else outline


def _spread_corners(outline: Floats) -> Floats:
    """Keeps the corner farthest from the axle, and those nearest to even steps of angle round the outline's middle."""
    if outline.shape[1] <= MOST_CORNERS:
        return outline
    middle = (outline.min(axis=1, keepdims=True) + outline.max(axis=1, keepdims=True)) / 2
    u, v = (outline - middle) / np.maximum(np.sqrt(((outline - middle) ** 2).sum(axis=0)), 1e-300)
    kept = [int((outline * outline).sum(axis=0).argmax())]
    start_u, start_v = u[kept[0]], v[kept[0]]
    for cos, sin in _CORNER_TURNS[1:]:
        nearness = u * (start_u * cos - start_v * sin) + v * (start_u * sin + start_v * cos)
        nearness[kept] = -2
        kept.append(int(nearness.argmax()))
    return outline.take(kept, axis=1)


def corner_points(columns: Floats, seen: Floats) -> Floats | None:
    """Picks both ends of up to twelve corners of the outline, and the extremes along the axle; None if flat."""
    along, flat = seen[0], seen[1:]
    ordered = np.unique(flat[0] + 1j * flat[1])
    corners = ordered[convex_outline(ordered.real.copy(), ordered.imag.copy())]
    picked = [farthest_point(columns, along), farthest_point(columns, -along)]
    for u, v in _spread_corners(_true_corners(np.array([corners.real, corners.imag]))).T:
        here = np.flatnonzero((np.abs(flat[0] - u) <= GRID_M) & (np.abs(flat[1] - v) <= GRID_M))
        picked += [farthest_point(columns[:, here], along[here]), farthest_point(columns[:, here], -along[here])]
    points = round_to_grid(np.hstack(picked))
    return points if thickness(points) > FLAT_M else None
