"""Finds the wheels of an upright car that lies along Z mainly by their shape, since names and nodes say little."""

import numpy as np

from bake.geometry.arrays import corners_of, run_starts
from bake.geometry.rays import crossings
from bake.geometry.topology import topology_of
from bake.geometry.types import Floats, Indices, Mask

RADII = (0.03, 0.25)  # of the car's length
_ROUNDNESS = 1.17  # the farthest corner over the radius: a hexagon's is 1.15, and a square's 1.41
_SLACK = 1.12  # of the radius, for tread and hub caps that are pieces of their own
_FUSED_SLACK = 1.05  # less, since it cuts into a fender
_PROFILE_LINES = (80, 400)  # across the car and along it
_PROFILE_ERROR = 0.03  # of the radius


def _loose_wheels(columns: Floats, triangles: Indices, is_named: Mask) -> Mask:
    """Marks the round or named pieces that stand on the ground, and every piece that lies within one of them."""
    piece_of = topology_of(columns, triangles).shells  # a wheel may touch the body at a vertex or along an edge
    order = piece_of.argsort(kind="stable")
    columns, corner_pieces = columns[:, triangles[order].ravel()], piece_of[order].repeat(3)
    starts = np.flatnonzero(run_starts(corner_pieces))
    lows, highs = (extreme.reduceat(columns, starts, axis=1) for extreme in (np.minimum, np.maximum))
    middles, (half_widths, radii, half_lengths) = (lows + highs) / 2, (highs - lows) / 2

    def reaches(centres: Floats) -> Floats:
        _, y, z = columns - centres
        return np.sqrt(np.maximum.reduceat(y * y + z * z, starts))

    car_length = np.ptp(columns[2])
    is_wheel = (np.abs(half_lengths - radii) < 0.15 * radii) & (reaches(middles[:, corner_pieces]) < _ROUNDNESS * radii)
    is_wheel[piece_of[is_named]] = True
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
    return np.asarray(is_inside[piece_of])


def _corner_radius(heights: Floats, offsets: Floats, radius: float) -> float:
    """Measures a wheel by its low vertices, since a polygon's outline understates its radius."""
    is_low = (heights > 0.1 * radius) & (heights < 0.5 * radius)
    radii = (np.square(offsets[is_low]) + np.square(heights[is_low])) / (2 * heights[is_low])
    return float(np.median(np.append(radii[np.abs(radii / radius - 1) < 0.2], radius)))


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
            radius = _corner_radius(columns[1] - (low[1] + bottom), columns[2] - middle, radii[errors.argmin(), 0])
            y, z = corners[1] - (low[1] + bottom + radius), corners[2] - middle
            is_inside = (y * y + z * z < np.square(_FUSED_SLACK * radius)).all(axis=0)
            treads = xs[heights[:, start:end].min(axis=1) < bottom + radius / 5]
            is_inside[is_inside.copy()] = np.abs(corners[0, 0, is_inside, None] - treads).min(axis=1) < radius / 5
            wheels.append(is_inside)
    return np.asarray(np.any(wheels, axis=0)) if len(wheels) > 1 else np.zeros(len(triangles), bool)


def wheel_triangles(columns: Floats, triangles: Indices, is_named: Mask) -> Mask:
    """Marks the triangles of a welded car's wheels, whether those are loose pieces or one with the body."""
    is_loose = _loose_wheels(columns, triangles, is_named)
    return is_loose if is_loose.any() and not is_loose.all() else _fused_wheels(columns, triangles)
