"""Looks for the size and the place along the car at which a body's wheel arches come over the wheels."""

from collections.abc import Sequence

import numpy as np

from bake.geometry.arrays import length, normals_of
from bake.geometry.types import Floats
from bake.vehicle.placement import PlacedPart

SAMPLES = 30_000
GROWTH_STEP = 0.01
SHIFTS_M = np.arange(-20, 21) * 1e-3
# In height: of two ways that sit about as low, the smaller and more central wins.
GROWTH_COST_M = 5e-3
SHIFT_COST = 0.03
LEAST_GAIN_M = 3e-3


def _samples(corners: Floats) -> Floats:
    """Spreads points (3, n) evenly over the surface, the same each time."""
    random = np.random.default_rng(0)
    areas = np.cumsum(length(normals_of(corners)))
    chosen = areas.searchsorted(np.linspace(0, areas[-1], SAMPLES, endpoint=False))
    return np.asarray((corners[:, :, chosen] * random.dirichlet(np.ones(3), SAMPLES).T).sum(axis=1))


def _lifts_m(points_m: Floats, wheel: PlacedPart, gap_m: float) -> Floats:
    """Measures, for each shift, the lift that takes the points above a tire's cylinder or a roller's box."""
    low_m, high_m = wheel.bounds_m() + np.array([[-gap_m], [gap_m]])
    _, middle_y_m, middle_z_m = (low_m + high_m) / 2
    _, half_height_m, half_length_m = (high_m - low_m) / 2
    x, y, z = points_m
    is_near = (x > low_m[0]) & (x < high_m[0]) & (y < high_m[1]) & (abs(z - middle_z_m) < half_length_m + SHIFTS_M[-1])
    along = abs(z[is_near] + SHIFTS_M[:, None] - middle_z_m) / half_length_m
    outline = np.sqrt(np.maximum(1 - along**2, 0)) if wheel.type == "tire" else np.ones_like(along)
    return np.asarray(np.max(middle_y_m + half_height_m * outline - y[is_near], axis=1, initial=0, where=along < 1))


def over_the_wheels(
    corners_m: Floats, base_m: Floats, wheels: Sequence[PlacedPart], most_growth: float, gap_m: float
) -> tuple[float, float]:
    """Finds the factor about `base_m` and the move along Z that seat the body lowest, or 1 and 0 if little is won.

    `corners_m` are its triangles in the vehicle's frame, indexed [axis, corner, triangle].
    """
    points_m = _samples(corners_m) - base_m[:, None]
    growths = np.arange(1, max(most_growth, 1) + 1e-9, GROWTH_STEP)
    lifts_m = np.zeros((len(growths), len(SHIFTS_M)))
    for row, growth in enumerate(growths):
        grown_m = points_m * growth + base_m[:, None]
        for wheel in wheels:
            lifts_m[row] = np.maximum(lifts_m[row], _lifts_m(grown_m, wheel, gap_m))
    costs_m = lifts_m + GROWTH_COST_M * (growths[:, None] - 1) + SHIFT_COST * abs(SHIFTS_M)
    row, column = divmod(int(costs_m.argmin()), len(SHIFTS_M))
    if costs_m[0, len(SHIFTS_M) // 2] - costs_m[row, column] < LEAST_GAIN_M:
        return 1.0, 0.0
    return float(growths[row]), float(SHIFTS_M[column])
