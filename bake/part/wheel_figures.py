"""The few figures that decide how a wheel races."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.types import Floats
from bake.model.manifest import PartManifest, Proxy
from bake.model.materials import MATERIALS, Material
from bake.part.figures import colliders, hinge_line


@dataclass(frozen=True)
class WheelFigures:
    """The size, `material` and wear capacity are those of the collider that the wheel rolls on."""

    mass_g: float
    axle_inertia_kg_m2: float
    radius_m: float
    width_m: float
    material: Material
    wear_capacity_j: float | None  # a roller does not wear
    thermal_limit_c: float | None
    collider_count: int
    rolls_on_cylinder: bool

    @property
    def driven_mass_g(self) -> float:
        """Returns the mass that is as hard to speed up as the rolling wheel, which must also be spun."""
        return self.mass_g + 1000 * self.axle_inertia_kg_m2 / self.radius_m**2

    @property
    def durability(self) -> float:
        """Returns what the running surface can take: a tire's wear capacity in J, or a roller's strength in MPa."""
        if self.wear_capacity_j is not None:
            return self.wear_capacity_j
        return self.material.ultimate_strength_mpa or 0.0


def _size_m(proxy: Proxy, axle_m: Floats, direction: Floats) -> tuple[float, float]:
    """Returns the radius that a proxy sweeps about the axle, and its width along it."""
    if proxy.shape:
        return proxy.shape.radius_m, 2 * proxy.shape.half_height_m
    offsets_m = np.array(proxy.points_m) - axle_m
    radii_m = np.linalg.norm(np.cross(offsets_m, direction), axis=1)
    return float(radii_m.max()), float(np.ptp(offsets_m @ direction))


def wheel_figures(manifest: PartManifest | None) -> WheelFigures | None:
    """Returns None for a part that is not a wheel with an axle."""
    if manifest is None or (line := hinge_line(manifest)) is None:
        return None
    built = colliders(manifest)
    surface = max(built, key=lambda proxy: _size_m(proxy, *line))
    radius_m, width_m = _size_m(surface, *line)
    return WheelFigures(
        mass_g=manifest.geometry.mass_grams,
        axle_inertia_kg_m2=manifest.geometry.mass_properties().inertia_about_axis(*line),
        radius_m=radius_m,
        width_m=width_m,
        material=MATERIALS[surface.material],
        wear_capacity_j=surface.wear_capacity_j,
        thermal_limit_c=manifest.geometry.thermal_limit_c,
        collider_count=len(built),
        rolls_on_cylinder=surface.shape is not None,
    )
