"""Mass, centre and inertia as one value that can be added and moved."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.transform import apply, multiply
from bake.geometry.types import Floats


def _point_inertia(offset: Floats) -> Floats:
    x, y, z = offset
    return np.array([[y * y + z * z, -x * y, -x * z], [-x * y, x * x + z * z, -y * z], [-x * z, -y * z, x * x + y * y]])


@dataclass(frozen=True, eq=False)
class MassProperties:
    """`inertia_kg_m2` is the full tensor about `centroid_m`, with Ixy = −∫xy dm."""

    mass_kg: float
    centroid_m: Floats
    inertia_kg_m2: Floats

    @staticmethod
    def zero() -> "MassProperties":
        return MassProperties(0.0, np.zeros(3), np.zeros((3, 3)))

    def __add__(self, other: "MassProperties") -> "MassProperties":
        if not (self.mass_kg and other.mass_kg):
            return self if self.mass_kg else other
        mass_kg = self.mass_kg + other.mass_kg
        centroid_m = (self.mass_kg * self.centroid_m + other.mass_kg * other.centroid_m) / mass_kg
        return MassProperties(mass_kg, centroid_m, self.inertia_about(centroid_m) + other.inertia_about(centroid_m))

    def scale_density(self, factor: float) -> "MassProperties":
        """Returns the same shape at `factor` times the density."""
        return MassProperties(self.mass_kg * factor, self.centroid_m, self.inertia_kg_m2 * factor)

    def transform_by(self, rigid: Floats) -> "MassProperties":
        """Returns the same body after a rigid 4 × 4 transform."""
        turn = rigid[:3, :3]
        inertia = multiply(multiply(turn, self.inertia_kg_m2), turn.T)
        return MassProperties(self.mass_kg, apply(rigid, self.centroid_m[None])[0], inertia)

    def inertia_about(self, point_m: Floats) -> Floats:
        return self.inertia_kg_m2 + self.mass_kg * _point_inertia(self.centroid_m - point_m)

    def inertia_about_axis(self, point_m: Floats, direction: Floats) -> float:
        """Returns the moment about the line through `point_m` along the unit vector `direction`."""
        return float((self.inertia_about(point_m) * np.outer(direction, direction)).sum())

    def principal_moments_and_axes(self) -> tuple[Floats, Floats]:
        """Returns rising principal moments and their axes, as right-handed columns. It uses LAPACK: never store it."""
        moments, axes = np.linalg.eigh(self.inertia_kg_m2)
        if np.linalg.det(axes) < 0:
            axes[:, 2] = -axes[:, 2]
        return np.asarray(moments, np.float64), np.asarray(axes, np.float64)
