"""Volume, centroid and second moments of a closed mesh, by signed tetrahedra."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import blocks, corners_of, cross, dot
from bake.geometry.mass import MassProperties
from bake.geometry.transform import apply, determinant, multiply
from bake.geometry.types import Floats, Indices

_UPPER = [(row, column) for row in range(3) for column in range(row, 3)]


@dataclass(frozen=True, eq=False)
class Moments:
    """`spread` is the mean of (p − centroid)(p − centroid)ᵀ over the volume, so any affine map carries it exactly."""

    volume: float
    centroid: Floats
    spread: Floats

    def transform_by(self, matrix: Floats) -> "Moments":
        linear = matrix[:3, :3]
        spread = multiply(multiply(linear, self.spread), linear.T)
        return Moments(self.volume * abs(determinant(matrix)), apply(matrix, self.centroid[None])[0], spread)

    def at_unit_density(self) -> MassProperties:
        (xx, xy, xz), (_, yy, yz), (_, _, zz) = self.spread.tolist()
        inertia = np.array([[yy + zz, -xy, -xz], [-xy, xx + zz, -yz], [-xz, -yz, xx + yy]])
        return MassProperties(self.volume, self.centroid, inertia * self.volume)


def add_moments(first: Floats, second: Floats, corners: Floats, weights: Floats) -> None:
    """Adds the triangles' weighted sums of corners to `first`, and of their products to the symmetric `second`."""
    sums = corners[:, 0] + corners[:, 1] + corners[:, 2]
    first += (sums * weights).sum(axis=1)
    for row, column in _UPPER:
        second[row, column] += ((dot(corners[row], corners[column]) + sums[row] * sums[column]) * weights).sum()
        second[column, row] = second[row, column]


def moments_of(columns: Floats, triangles: Indices) -> tuple[Moments, Floats]:
    """Returns a mesh's moments, whose volume is negative if it is inside out, and each triangle's part of that."""
    origin = (columns.min(axis=1) + columns.max(axis=1)) / 2
    centred = columns - origin[:, None]
    volumes, first, second = np.empty(len(triangles)), np.zeros(3), np.zeros((3, 3))
    for block in blocks(len(triangles)):
        corners = corners_of(centred, triangles[block])
        volumes[block] = weights = dot(corners[:, 0], cross(corners[:, 1], corners[:, 2])) / 6
        add_moments(first, second, corners, weights)
    volume = float(volumes.sum())
    if not volume:
        return Moments(0.0, origin, np.zeros((3, 3))), volumes
    centroid = first / (4 * volume)
    spread = second / (20 * volume) - centroid[:, None] * centroid
    return Moments(volume, origin + centroid, spread), volumes
