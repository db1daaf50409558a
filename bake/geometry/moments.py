"""Volume, centroid and second moments of a closed mesh, by signed tetrahedra."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import cross, dot
from bake.geometry.block_memo import BlockMemo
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


def corner_sums(corners: Floats, weights: Floats) -> Floats:
    """Returns the triangles' weighted sums of products of corners as three rows, and of the corners as a fourth."""
    sums = corners[:, 0] + corners[:, 1] + corners[:, 2]
    found = np.empty((4, 3))
    found[3] = (sums * weights).sum(axis=1)
    for row, column in _UPPER:
        products = dot(corners[row], corners[column]) + sums[row] * sums[column]
        found[row, column] = found[column, row] = (products * weights).sum()
    return found


def _tetrahedra(corners: Floats) -> tuple[Floats, Floats]:
    volumes = dot(corners[:, 0], cross(corners[:, 1], corners[:, 2])) / 6
    return volumes, corner_sums(corners, volumes)


def moments_of(columns: Floats, triangles: Indices, memo: BlockMemo | None = None) -> tuple[Moments, Floats]:
    """Returns a mesh's moments, whose volume is negative if it is inside out, and each triangle's part of that."""
    origin = (columns.min(axis=1) + columns.max(axis=1)) / 2
    parts = (memo or BlockMemo()).map(_tetrahedra, columns - origin[:, None], triangles)
    volumes = np.concatenate([np.empty(0), *(volumes for volumes, _ in parts)])
    sums = sum((sums for _, sums in parts), np.zeros((4, 3)))
    volume = float(volumes.sum())
    if not volume:
        return Moments(0.0, origin, np.zeros((3, 3))), volumes
    centroid = sums[3] / (4 * volume)
    spread = sums[:3] / (20 * volume) - centroid[:, None] * centroid
    return Moments(volume, origin + centroid, spread), volumes
