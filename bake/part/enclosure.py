"""Which nodes of a wheel lie inside a rim and so carry mass only. Reads only the manifest's rounded values."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from bake.geometry.arrays import cross, even_sample, length
from bake.geometry.axis_estimates import perpendiculars
from bake.geometry.mass import MassProperties
from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats, Vec3
from bake.model import canonical
from bake.model.limits import ENCLOSED_PROXY_TOLERANCE_M, GRAZING_M
from bake.model.manifest import Cylinder
from bake.model.materials import Material
from bake.part.node_shape import MOST_MARKS, Collider, NodeShape
from bake.part.result import Enclosure

Value = TypeVar("Value", float, Floats)

COAXIAL_SINE = 1e-6
_SLACK_M = 1e-12  # 16.010 mm − 16 mm is exactly the tolerance, whichever way the subtraction rounds
_TOLERANCE_M = ENCLOSED_PROXY_TOLERANCE_M + _SLACK_M


@dataclass(frozen=True, eq=False)
class SolidNode:
    """Holds a mesh node that has volume, before enclosure is decided."""

    name: str
    shape: NodeShape
    collider: Collider
    material: Material
    mass: MassProperties
    exposed_area_m2: float


def _overshoots(rim: Cylinder, x: Value, y: Value, z: Value) -> tuple[Value, Value]:
    """Measures how far a point, or each of many, is beyond the rim, radially and axially; negative inside."""
    a, b, c = rim.axis_local
    centre_x, centre_y, centre_z = rim.center_m
    x = x - centre_x
    y = y - centre_y
    z = z - centre_z
    u = y * c - z * b
    v = z * a - x * c
    w = x * b - y * a
    radial = np.sqrt((u * u + v * v + w * w) / (a * a + b * b + c * c))
    return radial - rim.radius_m, abs(x * a + y * b + z * c) / math.sqrt(a * a + b * b + c * c) - rim.half_height_m


def _holds(rim: Cylinder, point_m: Vec3) -> bool:
    return max(_overshoots(rim, *point_m)) <= _TOLERANCE_M


def _hull_overshoot(rim: Cylinder, points_m: Sequence[Vec3]) -> tuple[float, float]:
    radial, axial = _overshoots(rim, *np.array(points_m).T)
    return float(radial.max()), float(axial.max())


def _cylinder_overshoot(rim: Cylinder, inner: Cylinder) -> tuple[float, float]:
    """All cylinders of a part share the hinge axis, so only their radii and their spans along it differ."""
    return inner.radius_m - rim.radius_m, _overshoots(rim, *inner.center_m)[1] + inner.half_height_m


def _encloses_cylinder(outer: Cylinder, inner: Cylinder) -> bool:
    """Tells whether `inner` loses its shape to `outer`."""
    return (
        outer.radius_m > inner.radius_m
        and float(length(cross(np.array(outer.axis_local), np.array(inner.axis_local)))) <= COAXIAL_SINE
        and _overshoots(outer, *inner.center_m)[0] + outer.radius_m <= _TOLERANCE_M
        and _cylinder_overshoot(outer, inner)[1] <= _TOLERANCE_M
    )


def _rank(index: int, cylinder: Cylinder) -> tuple[float, float, int]:
    return cylinder.radius_m, cylinder.half_height_m, -index


def _nanometres(overshoot: tuple[float, float]) -> tuple[float, float]:
    return round(float(overshoot[0]), 9) + 0.0, round(float(overshoot[1]), 9) + 0.0


def _ground_radius_m(rim: Cylinder, candidates: Sequence[SolidNode]) -> float:
    """Measures how near the ground can come to the axle, past the nodes that are not round, such as omni rollers."""
    points_m = [point for each in candidates if not each.collider.cylinder for point in each.collider.points_m]
    if not points_m:
        return 0.0
    directions = unit_circle(64) @ np.array(perpendiculars(np.array(rim.axis_local)))
    return float((directions @ np.subtract(points_m, rim.center_m).T).max(axis=1).min())


def _role_of(index: int, candidates: Sequence[SolidNode], rims: dict[int, Cylinder]) -> Enclosure:
    node = candidates[index]
    own = rims.get(index)
    points_m = node.collider.points_m
    lost = node.collider.cylinder
    overshooting = []
    for place, rim in rims.items():
        if own and _rank(place, rim) <= _rank(index, own):
            continue
        centred = _holds(rim, canonical.position(node.mass.centroid_m))
        if not (centred or _holds(rim, points_m[0])):
            continue
        overshoot = _cylinder_overshoot(rim, own) if own else _hull_overshoot(rim, points_m)
        if not own and max(overshoot) <= _TOLERANCE_M and (lost is None or _encloses_cylinder(rim, lost)):
            return Enclosure(node.name, "enclosed", candidates[place].name, *_nanometres(overshoot))
        if centred:
            overshooting.append((max(_nanometres(overshoot)), place, _nanometres(overshoot)))
    if not overshooting:
        if own is None:
            return Enclosure(node.name, "exposed")
        clearance_m = max(_ground_radius_m(own, candidates), *(rim.radius_m for rim in rims.values())) - own.radius_m
        return Enclosure(node.name, "rim", is_off_ground=clearance_m > GRAZING_M + _SLACK_M)
    worst_m, place, overshoot = min(overshooting)
    beyond = np.maximum(*_overshoots(rims[place], *node.shape.columns))
    outside_m = even_sample(node.shape.columns.T[beyond > min(_TOLERANCE_M, beyond.max() - 1e-6)], MOST_MARKS)
    grazes = worst_m <= GRAZING_M + _SLACK_M
    return Enclosure(node.name, "grazing" if grazes else "protruding", candidates[place].name, *overshoot, outside_m)


def assign_roles(candidates: Sequence[SolidNode]) -> list[tuple[Cylinder | None, Enclosure]]:
    """Gives each candidate its cylinder if it keeps one, and its role. They must be in order of node index."""
    cylinders = {index: each.collider.cylinder for index, each in enumerate(candidates) if each.collider.cylinder}
    rims = {
        index: cylinder
        for index, cylinder in cylinders.items()
        if not any(_encloses_cylinder(other, cylinder) for other in cylinders.values())
    }
    return [(rims.get(index), _role_of(index, candidates, rims)) for index in range(len(candidates))]
