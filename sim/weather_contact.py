"""What a patch does to a wheel that touches fixed track."""

from collections.abc import Iterable
from typing import NamedTuple

from bake.geometry.types import Vec3
from bake.model.materials import Material
from bake.track.manifest import PatchRules
from sim.weather import WeatherPatch

PATCH_REACH_M = 0.02  # along the patch's normal
PATCH_FACING_COSINE = 0.7071067  # 45°, rounded down so that exactly 45° is covered


class Grip(NamedTuple):
    friction: float
    rolling_resistance: float


def patch_at(patches: Iterable[WeatherPatch], point_m: Vec3, normal: Vec3) -> WeatherPatch | None:
    """Finds the lowest id's patch over a contact, whose unit `normal` points from the track towards the wheel."""
    x, y, z = point_m
    lowest = None
    for patch in patches:
        px, py, pz = patch.point_m
        dx, radius_m = x - px, patch.radius_m
        if abs(dx) > radius_m + PATCH_REACH_M:
            continue
        dy, dz = y - py, z - pz
        nx, ny, nz = patch.normal
        height_m = dx * nx + dy * ny + dz * nz
        if (
            dx * dx + dy * dy + dz * dz - height_m * height_m <= radius_m * radius_m
            and abs(height_m) <= PATCH_REACH_M
            and normal[0] * nx + normal[1] * ny + normal[2] * nz >= PATCH_FACING_COSINE
            and (lowest is None or patch.id < lowest.id)
        ):
            lowest = patch
    return lowest


def combined_grip(wheel: Material, surface: Material, patch: WeatherPatch | PatchRules | None = None) -> Grip:
    """Combines a tire's or roller's material with a surface's. A patch changes the surface's values first."""
    friction, rolling = (patch.friction_modifier, patch.rolling_modifier) if patch else (1.0, 1.0)
    return Grip(
        (wheel.friction + surface.friction * friction) / 2,
        wheel.rolling_resistance * surface.rolling_resistance * rolling,
    )
