"""Finds the wheels of an upright car that lies along Z mainly by their shape, since names and nodes say little."""

import numpy as np

from bake.geometry.arrays import components, corners_of, run_starts
from bake.geometry.rays import crossings
from bake.geometry.types import Floats, Indices, Mask

RADII = (0.03, 0.25)  # of the car's length
_ROUNDNESS = 1.17  # the farthest corner over the radius: a hexagon's is 1.15, and a square's 1.41
_SLACK = 1.12  # of the radius, for tread and hub caps that are pieces of their own
_PROFILE_LINES = (80, 400)  # across the car and along it
_PROFILE_ERROR = 0.03  # of the radius


def _loose_wheels(columns: Floats, triangles: Indices, is_named: Mask) -> Mask:
    """Marks the round or named pieces that stand on the ground, and every piece that lies within one of them."""
    roots = components(columns.shape[1], triangles[:, :2].ravel(), triangles[:, 1:].ravel())
    piece_of = np.unique(roots, return_inverse=True)[1]
    order = piece_of.argsort(kind="stable")
    starts = np.flatnonzero(run_starts(piece_of[order]))
    lows, highs = (extreme.reduceat(columns[:, order], starts, axis=1) for extreme in (np.minimum, np.maximum))
    middles, (half_widths, radii, half_lengths) = (lows + highs) / 2, (highs - lows) / 2

    def reaches(centres: Floats) -> Floats:
        _, y, z = columns - centres
        return np.sqrt(np.maximum.reduceat((y * y + z * z)[order], starts))

    car_length = np.ptp(columns[2])
    is_wheel = (np.abs(half_lengths - radii) < 0.15 * radii) & (reaches(middles[:, piece_of]) < _ROUNDNESS * radii)
    is_wheel[piece_of[triangles[is_named, 0]]] = True
    is_wheel &= (radii > RADII[0] * car_length) & (np.maximum(radii, half_lengths) < RADII[1] * car_length)
    is_wheel &= lows[1] - lows[1].min() < 0.3 * radii
    is_inside = is_wheel.copy()
    while is_wheel.any():
        wheel = (radii * is_wheel).argmax()
        is_within = reaches(middles[:, wheel, None]) < _SLACK * radii[wheel]
        is_within &= np.abs(middles[0] - middles[0, wheel]) < half_widths[wheel] + radii[wheel] / 2
        is_centred = np.abs(middles[1:] - middles[1:, wheel, None]).max(axis=0) < 0.15 * radii[wheel]
        is_within &= is_centred | (np.maximum(radii, half_lengths) < radii[wheel] / 2)  # a wheel well is neither
        is_inside |= is_within
        is_wheel &= ~is_within
        is_wheel[wheel] = False
    return np.asarray(is_inside[piece_of[triangles[:, 0]]])


def _fused_wheels(columns: Floats, triangles: Indices) -> Mask:
    """Marks the triangles inside each circle on which the car's outline touches the ground, if there are several."""
    low, size = columns.min(axis=1), np.ptp(columns, axis=1)
    xs, zs = (low[axis] + size[axis] * (np.arange(n) + 0.5) / n for axis, n in zip((0, 2), _PROFILE_LINES, strict=True))
    heights = np.full(_PROFILE_LINES, size[1])
    for found in crossings(columns[[0, 2, 1]], triangles, np.array(np.meshgrid(xs, zs, indexing="ij")).reshape(2, -1)):
        np.minimum.at(heights.reshape(-1), found.rays, found.depths - low[1])
    outline = heights.min(axis=0)
    corners = corners_of(columns, triangles)
    wheels = []
    radii = np.linspace(*RADII, 200)[:, None] * size[2]
    for start, end in np.flatnonzero(np.diff(outline < 0.008 * size[2], prepend=0, append=0)).reshape(-1, 2):
        middle, bottom = zs[start:end].mean(), outline[start:end].min()
        along = (zs - middle) / radii
        errors = np.abs((outline - bottom) / radii - 1 + np.sqrt(np.maximum(1 - along * along, 0)))
        errors = errors.mean(axis=1, where=np.abs(along) < 0.7)
        if errors.min() < _PROFILE_ERROR:
            radius = 1.08 * radii[errors.argmin(), 0]  # a polygon's outline understates it
            y, z = corners[1] - (low[1] + bottom + radius), corners[2] - middle
            is_inside = (y * y + z * z < _SLACK * _SLACK * radius * radius).all(axis=0)
            treads = xs[heights[:, start:end].min(axis=1) < bottom + radius / 5]
            is_inside[is_inside.copy()] = np.abs(corners[0, 0, is_inside, None] - treads).min(axis=1) < radius / 5
            wheels.append(is_inside)
    return np.asarray(np.any(wheels, axis=0)) if len(wheels) > 1 else np.zeros(len(triangles), bool)


def wheel_triangles(columns: Floats, triangles: Indices, is_named: Mask) -> Mask:
    """Marks the triangles of a welded car's wheels, whether those are loose pieces or one with the body."""
    is_loose = _loose_wheels(columns, triangles, is_named)
    return is_loose if is_loose.any() and not is_loose.all() else _fused_wheels(columns, triangles)
