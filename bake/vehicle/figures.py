"""What a whole car weighs and measures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from bake.geometry.mass import MassProperties
from bake.geometry.transform import apply
from bake.geometry.types import Floats, Vec3, vec3
from bake.model.manifest import AERO_DIRECTIONS, Aero, AeroAxis
from bake.part.figures import magnet_targets
from bake.vehicle.placement import PlacedPart
from bake.vehicle.slots import TIRE_SLOTS, slot_corner


@dataclass(frozen=True)
class Clearance:
    """`height_m` is how far a part's lowest collider is above the ground."""

    slot: str
    node_name: str
    height_m: float
    point_m: Vec3


@dataclass(frozen=True)
class Figures:
    """All figures are in the vehicle's frame, at rest. One is None while a part that it needs is missing.

    `aero` is the body's, with its centres of pressure taken to the vehicle's frame; its entries keep the body's keys,
    and `aero_directions` says where each points on the car. `wheel_inertia_mass_g` is the mass that would be as hard
    to speed up as the tires are to spin up.
    """

    aabb_min_m: Vec3
    aabb_max_m: Vec3
    ground_y_m: float | None
    centroid_height_m: float | None
    front_load_share: float | None
    left_load_share: float | None
    wheelbase_m: float | None
    track_width_m: float | None
    clearances: tuple[Clearance, ...]  # one for each part but the tires, lowest first
    tire_inertia_kg_m2: float
    roller_inertia_kg_m2: float
    wheel_inertia_mass_g: float
    colliders: int
    mass_only_proxies: int
    magnet_targets: int
    aero: Aero | None
    aero_directions: Mapping[str, Vec3]

    @property
    def size_m(self) -> Vec3:
        """The size is the width, the height and the length, in that order."""
        return vec3(np.subtract(self.aabb_max_m, self.aabb_min_m))

    @property
    def ground_clearance_m(self) -> float | None:
        return self.clearances[0].height_m if self.clearances else None

    def aero_towards(self, direction: str) -> AeroAxis | None:
        """Returns the body's entry for air that moves that way past the car: "positiveZ" meets the car's nose."""
        if self.aero is None:
            return None
        alignment = {key: np.multiply(each, AERO_DIRECTIONS[direction]) for key, each in self.aero_directions.items()}
        return self.aero.axes[max(alignment, key=lambda key: float(alignment[key].sum()))]


def whole_micrometres(length_m: float) -> int:
    return round(length_m * 1e6)


def _lowest_collider(part: PlacedPart) -> tuple[str, Floats]:
    points = ((proxy.node_name, part.lowest_point_m(proxy)) for proxy in part.colliders)
    return min(points, key=lambda named: float(named[1][1]))


def _clearance(part: PlacedPart, ground_y_m: float) -> Clearance:
    node_name, point = _lowest_collider(part)
    return Clearance(part.slot, node_name, whole_micrometres(point[1] - ground_y_m) / 1e6, vec3(point))


def _lever(contacts: Mapping[str, Floats], sides: str, axis: int, centroid_m: Floats) -> tuple[float | None, ...]:
    """Returns the share of the weight on the first of two sides ("FR": front, rear), and the distance between them."""
    letter = 0 if axis == 2 else 1
    first, second = (
        float(np.mean([point[axis] for slot, point in contacts.items() if slot_corner(slot)[letter] == side]))
        for side in sides
    )
    span = second - first
    return (float(second - centroid_m[axis]) / span if whole_micrometres(span) else None), abs(span)


def _hinge_inertia_kg_m2(part: PlacedPart) -> float:
    return part.mass_properties().inertia_about_axis(*part.hinge())


def _placed_aero(body: PlacedPart | None) -> tuple[Aero | None, dict[str, Vec3]]:
    if body is None or (aero := body.manifest.aero) is None:
        return None, {}
    axes = {
        key: AeroAxis(axis.drag_area_m2, vec3(apply(body.matrix, np.array([axis.center_of_pressure_m]))[0]))
        for key, axis in aero.axes.items()
    }
    directions = {key: vec3((body.matrix[:3, :3] * AERO_DIRECTIONS[key]).sum(axis=1) + 0.0) for key in axes}
    return Aero(axes, aero.lift_factor), directions


def measure(parts: Sequence[PlacedPart], mass: MassProperties) -> Figures:
    tires = [part for part in parts if part.type == "tire"]
    corners = np.concatenate([part.bounds_m() for part in parts]) if parts else np.zeros((1, 3))
    colliders = sum(len(part.colliders) for part in parts)
    contacts = {part.slot: _lowest_collider(part)[1] for part in tires}
    stands = len(contacts) == len(TIRE_SLOTS)
    ground_y_m = max(float(point[1]) for point in contacts.values()) if stands else None
    front_share, wheelbase_m = _lever(contacts, "FR", 2, mass.centroid_m) if stands else (None, None)
    left_share, track_width_m = _lever(contacts, "LR", 0, mass.centroid_m) if stands else (None, None)
    clearances = [_clearance(part, ground_y_m) for part in parts if part.type != "tire" and ground_y_m is not None]
    aero, aero_directions = _placed_aero(next((part for part in parts if part.slot == "body"), None))
    return Figures(
        aabb_min_m=vec3(corners.min(axis=0)),
        aabb_max_m=vec3(corners.max(axis=0)),
        ground_y_m=ground_y_m,
        centroid_height_m=None if ground_y_m is None else float(mass.centroid_m[1]) - ground_y_m,
        front_load_share=front_share,
        left_load_share=left_share,
        wheelbase_m=wheelbase_m,
        track_width_m=track_width_m,
        clearances=tuple(sorted(clearances, key=lambda clearance: clearance.height_m)),
        tire_inertia_kg_m2=sum(map(_hinge_inertia_kg_m2, tires)),
        roller_inertia_kg_m2=sum(_hinge_inertia_kg_m2(part) for part in parts if part.type == "roller"),
        wheel_inertia_mass_g=sum(
            1000 * _hinge_inertia_kg_m2(part) / radius_m**2 for part in tires if (radius_m := part.rolling_radius_m())
        ),
        colliders=colliders,
        mass_only_proxies=sum(len(part.manifest.proxies) for part in parts) - colliders,
        magnet_targets=sum(len(magnet_targets(part.manifest)) for part in parts),
        aero=aero,
        aero_directions=aero_directions,
    )
