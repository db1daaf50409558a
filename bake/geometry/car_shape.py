"""How much a shape looks like a car that stands on its wheels, and like one that faces forward.

A sign is measured on the shape as it lies and as it would lie reversed, and only the difference counts.
"""

import numpy as np

from bake.geometry.arrays import corners_of, length, normals_of
from bake.geometry.types import Floats, Indices

SAMPLES = 40_000
ROWS = 40  # from nose to tail
LANES = 12  # from side to side, or from floor to roof
_STRAY_SHARE = 0.001  # of the surface, which may lie outside the box, as an aerial does
_SPREAD = (0.7548776662466927, 0.5698402909980532)  # multiples of these fill a square evenly
_MIDDLE = slice(4, 8)
_FLANKS = [0, 1, -2, -1]


def surface_points(columns: Floats, triangles: Indices) -> tuple[Floats, Floats] | None:
    """Spreads points evenly over a mesh. Returns them (3, n) as shares of its box, and that box's edges.

    It is None for a mesh that is flat or empty.
    """
    areas = np.cumsum(length(normals_of(corners_of(columns, triangles))))
    if not (areas.size and 0 < areas[-1] < np.inf):
        return None
    steps = np.arange(SAMPLES) + 0.5
    a, b, c = corners_of(columns, triangles[areas.searchsorted(steps * (areas[-1] / SAMPLES))]).swapaxes(0, 1)
    u, v = (steps * each % 1 for each in _SPREAD)
    points = a + np.minimum(u, v) * (b - a) + np.abs(u - v) * (c - a)
    strays = int(SAMPLES * _STRAY_SHARE)
    low, high = np.sort(points)[:, [strays, -1 - strays]].T
    if (high - low).min() <= 1e-6 * (high - low).max():
        return None
    return ((points - low[:, None]) / (high - low)[:, None]).clip(0, 1), high - low


def _depths(rows: Floats, lanes: Floats, depths: Floats) -> tuple[Floats, Floats]:
    """Returns the least and the greatest depth in each cell of a grid. An empty cell has 1 and 0."""
    cells = (rows * ROWS).astype(int).clip(0, ROWS - 1) * LANES + (lanes * LANES).astype(int).clip(0, LANES - 1)
    near, far = np.ones(ROWS * LANES), np.zeros(ROWS * LANES)
    np.minimum.at(near, cells, depths)
    np.maximum.at(far, cells, depths)
    return near.reshape(ROWS, LANES), far.reshape(ROWS, LANES)


def lopsidedness(points: Floats, axis: int) -> float:
    """Measures how far the shape is from being its own mirror image along `axis`: 0 if it is, and 1 at most."""
    rows, lanes = np.delete(points, axis, axis=0)
    near, far = _depths(rows, lanes, points[axis])
    offsets = np.abs(near + far - 1)[near <= far]
    return float(np.median(offsets) + offsets.mean()) / 2


def _upright_signs(x: Floats, y: Floats, z: Floats) -> Floats:
    bottom, top = _depths(z, x, y)
    lower, lowest = y < 0.3, y < 0.04
    has_both = (top[:, _MIDDLE].max(axis=1) > 0) & (top[:, _FLANKS].max(axis=1) > 0)
    crown = top[:, _MIDDLE].max(axis=1) - top[:, _FLANKS].max(axis=1)
    return np.array(
        [
            np.ptp(x[lower]) * np.ptp(z[lower]),  # the base is broader than the roof
            crown[has_both].sum() / ROWS,  # the top bulges, and the underside is hollow
            (np.abs(x[lowest] - 0.5) > 0.25).mean(),  # it stands on its sides: wheels or sills
            -top[bottom <= top].mean(),  # a chassis is mostly floor
        ]
    )


def _forward_signs(x: Floats, y: Floats, z: Floats) -> Floats:
    top = _depths(z, x, y)[1]
    left, right = _depths(z, y, x)
    roof, middle, flanks = top.max(axis=1), top[:, _MIDDLE].max(axis=1), top[:, _FLANKS].max(axis=1)
    widths = (right - left).clip(0)
    deck = roof[ROWS // 2 + 1 : -2]
    is_level = np.abs(deck - np.median(deck)) < 0.025
    walls = (flanks - middle - 0.1).clip(0) * (flanks > 0.5)
    cab = roof[4:10].min() - roof[18:].max() - 0.2
    upper = widths[:, 6:11]
    mirrors = (upper[8:18] - np.maximum(upper[6:16], upper[10:20])) * (upper[8:18] >= widths[8:18].max(axis=1)[:, None])
    return np.array(
        [
            -roof[1:7].mean(),  # the bonnet is lower than the boot or the wing
            min(z[y > 0.95].min() - z[y > 0.75].min(), 0.06),  # the windscreen leans, and a cab's back does not
            max((is_level.mean() - 0.7) * (np.median(deck) < 0.8), cab, 0),  # a lorry is low and level behind its cab
            walls[-14:-2].mean(),  # a load bed with walls
            -widths[:3].max(axis=1).mean(),  # the nose is rounded
            max(mirrors.max() - 0.03, 0),  # door mirrors are ahead of the middle
        ]
    )


def upright_evidence(points: Floats) -> Floats:
    x, y, z = points
    return _upright_signs(x, y, z) - _upright_signs(x, 1 - y, z)


def forward_evidence(points: Floats) -> Floats:
    x, y, z = points
    return _forward_signs(x, y, z) - _forward_signs(x, y, 1 - z)
