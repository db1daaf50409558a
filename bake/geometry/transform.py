"""Affine transforms in plain IEEE arithmetic.

`@` and `numpy.linalg` go through BLAS, whose last bit depends on the processor. Nothing here does, so these
functions are safe on the way to a digest. Matrices are 4 × 4 and act on column vectors.
"""

import math
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import cross
from bake.geometry.types import Floats, Quat, Singles, Vec3, vec3

NO_ROTATION: Quat = (0.0, 0.0, 0.0, 1.0)
SHEAR_TOLERANCE = 1e-4  # cosine between two axes; matrices written with six digits stay under it
_IDENTITY = np.eye(4)


def multiply(a: Floats, b: Floats) -> Floats:
    product: Floats = a[:, :1] * b[0]
    for k in range(1, len(b)):
        product = product + a[:, k : k + 1] * b[k]
    return product


def apply(matrix: Floats, points: Floats | Singles) -> Floats:
    """Takes (n, 3) points through a 4 × 4 matrix, in float64."""
    if np.array_equal(matrix, _IDENTITY):
        return np.add(points[:, :3], 0.0, dtype=np.float64)  # as the sum below does, this turns −0 into 0
    x, y, z = (points[:, axis].astype(np.float64) for axis in range(3))
    moved = np.empty((len(points), 3))
    for axis, row in enumerate(matrix[:3]):
        moved[:, axis] = row[0] * x + row[1] * y + row[2] * z + row[3]
    return moved


def determinant(matrix: Floats) -> float:
    """Returns the determinant of the upper left 3 × 3, which is negative for a mirror."""
    (a, b, c), (d, e, f), (g, h, i) = matrix[:3, :3].tolist()
    return float(a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g))


def invert(matrix: Floats) -> Floats:
    """Inverts an affine matrix whose determinant is not zero."""
    x, y, z = matrix[:3, :3].T
    inverse = np.eye(4)
    inverse[:3, :3] = np.array([cross(y, z), cross(z, x), cross(x, y)]) / determinant(matrix)
    inverse[:3, 3:] = -multiply(inverse[:3, :3], matrix[:3, 3:])
    return inverse


def rotation_matrix(rotation: Quat) -> Floats:
    """Returns the 3 × 3 matrix of a quaternion of any length; a zero quaternion does not turn."""
    x, y, z, w = rotation
    length_squared = x * x + y * y + z * z + w * w
    s = 2 / length_squared if length_squared else 0.0
    return np.array(
        [
            [1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)],
            [s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)],
            [s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)],
        ]
    )


def quaternion(rotation: Floats) -> Quat:
    """Returns the unit quaternion of a 3 × 3 rotation, with w ≥ 0."""
    (a, b, c), (d, e, f), (g, h, i) = rotation[:3, :3].tolist()
    # Each row is the quaternion times four of one component; the largest diagonal entry is the best conditioned.
    rows = [
        (1 + a - e - i, b + d, c + g, h - f),
        (b + d, 1 - a + e - i, f + h, c - g),
        (c + g, f + h, 1 - a - e + i, d - b),
        (h - f, c - g, d - b, 1 + a + e + i),
    ]
    x, y, z, w = rows[max(range(4), key=lambda k: rows[k][k])]
    length = math.sqrt(x * x + y * y + z * z + w * w) * (-1 if w < 0 else 1)
    return x / length + 0.0, y / length + 0.0, z / length + 0.0, w / length + 0.0


@dataclass(frozen=True)
class Transform:
    """Scales, then rotates, then translates, as a glTF node does."""

    translation_m: Vec3 = (0.0, 0.0, 0.0)
    rotation: Quat = NO_ROTATION
    scale: Vec3 = (1.0, 1.0, 1.0)

    def matrix(self) -> Floats:
        matrix = np.eye(4)
        matrix[:3, :3] = rotation_matrix(self.rotation) * self.scale
        matrix[:3, 3] = self.translation_m
        return matrix


def decompose(matrix: Floats) -> Transform | None:
    """Returns the same map as a `Transform`, or None if it shears or flattens. A mirror becomes a negative X scale."""
    linear = matrix[:3, :3]
    scale = np.sqrt(linear[0] * linear[0] + linear[1] * linear[1] + linear[2] * linear[2])
    if not (np.isfinite(scale).all() and scale.all()):
        return None
    if determinant(matrix) < 0:
        scale[0] = -scale[0]
    rotation = linear / scale
    if np.abs(multiply(rotation.T, rotation) - np.eye(3)).max() > SHEAR_TOLERANCE:
        return None
    return Transform(vec3(matrix[:3, 3]), quaternion(rotation), vec3(scale))
