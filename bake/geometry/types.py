"""Names for the array and tuple shapes that the core passes around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Indices = NDArray[np.int32]
Mask = NDArray[np.bool_]

Vec3 = tuple[float, float, float]
Quat = tuple[float, float, float, float]  # x, y, z, w
Mat3 = tuple[Vec3, Vec3, Vec3]  # rows


def vec3(values: Floats | Singles | Vec3 | list[float]) -> Vec3:
    x, y, z = values
    return float(x), float(y), float(z)


def mat3(rows: Floats) -> Mat3:
    return vec3(rows[0]), vec3(rows[1]), vec3(rows[2])
