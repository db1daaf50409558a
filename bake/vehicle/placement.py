"""Where a part sits on the chassis."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from bake.geometry.mass import MassProperties
from bake.geometry.transform import Transform, apply, invert, multiply
from bake.geometry.types import Floats
from bake.model.manifest import Mount, PartManifest, Proxy
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import BODY_MOUNTS, serves
from bake.part.figures import colliders
from bake.part.result import PartResult
from bake.vehicle.slots import slot_corner, slot_type

_TURNED_ROUND = ("tire:FL", "tire:RL")
_HALF_TURN = Transform(rotation=(0.0, 1.0, 0.0, 0.0)).matrix()


@dataclass(frozen=True, eq=False)
class PlacedPart:
    """This is a part on a car. The vehicle's frame is the chassis's.

    `matrix` is rigid, from the part's frame to the vehicle's. `mount` is the chassis-side mount, in the vehicle's frame
    (None for the chassis itself): a wheel's hinge passes through it along its +X. A passive weapon's mass and inertia
    are multiplied by `mass_factor`, and the damage and heat that it takes by `intake_factor`.
    """

    slot: str
    reference: str
    result: PartResult = field(repr=False)
    manifest: PartManifest = field(repr=False)
    matrix: Floats = field(repr=False)
    mount: Mount | None = None
    mass_factor: float = 1.0
    intake_factor: float = 1.0

    @property
    def type(self) -> str:
        return slot_type(self.slot)

    @property
    def is_hinged(self) -> bool:
        return self.type in WHEEL_TYPES

    @property
    def mass_grams(self) -> float:
        return self.manifest.geometry.mass_grams * self.mass_factor

    @property
    def colliders(self) -> tuple[Proxy, ...]:
        return colliders(self.manifest)

    def mass_properties(self) -> MassProperties:
        """The result is in the vehicle's frame, and includes `mass_factor`."""
        return self.manifest.geometry.mass_properties().scale_density(self.mass_factor).transform_by(self.matrix)

    def hinge(self) -> tuple[Floats, Floats]:
        """Returns a point on the hinge and its direction, in the vehicle's frame."""
        frame = self.matrix if self.mount is None else self.mount.matrix()
        return frame[:3, 3], frame[:3, 0]

    def rolling_radius_m(self) -> float:
        """Returns the largest distance of a wheel's colliders from its hinge."""
        point, direction = self.hinge()
        return max(
            proxy.shape.radius_m
            if proxy.shape
            else math.sqrt((np.cross(self._points(proxy) - point, direction) ** 2).sum(axis=1).max())
            for proxy in self.colliders
        )

    def lowest_point_m(self, proxy: Proxy) -> Floats:
        """Finds the baked collider's lowest point in the vehicle's frame: the middle, if an edge or face is level."""
        if proxy.shape is None:
            points = self._points(proxy)
            return np.asarray(points[points[:, 1] <= points[:, 1].min() + 1e-12].mean(axis=0))
        centre: Floats = apply(self.matrix, np.array([proxy.shape.center_m]))[0]
        axis = (self.matrix[:3, :3] * proxy.shape.axis_local).sum(axis=1)
        axis /= math.sqrt((axis * axis).sum())
        down = axis[1] * axis - (0, 1, 0)  # straight down, as far as that lies across the axis
        slant = math.sqrt((down * down).sum())
        if slant > 1e-9:
            centre += down * (proxy.shape.radius_m / slant)
        if abs(axis[1]) > 1e-9:
            centre -= axis * math.copysign(proxy.shape.half_height_m, axis[1])
        return centre

    def bounds_m(self) -> Floats:
        """Returns the least and the greatest corner of the part's meshes, (2, 3), in the vehicle's frame."""
        geometry, turn = self.manifest.geometry, np.abs(self.matrix[:3, :3])
        if (np.minimum(turn, np.abs(1 - turn)) < 1e-7).all():  # quarter turns keep the stored box tight
            points = np.array([geometry.aabb_min_m, geometry.aabb_max_m])
        else:
            points = np.concatenate([surface.vertices_m for surface in self.result.surfaces.values()])
        points = apply(self.matrix, points)
        return np.array([points.min(axis=0), points.max(axis=0)])

    def _points(self, proxy: Proxy) -> Floats:
        return apply(self.matrix, np.array(proxy.points_m))


def mount_names(slot: str) -> tuple[str, ...]:
    """Names the chassis-side mounts that a slot needs. The first places the part."""
    if slot == "chassis":
        return ()
    if slot == "body":
        return BODY_MOUNTS
    return ("_".join(filter(None, ("Mount", slot_type(slot).capitalize(), slot_corner(slot)))),)


def chassis_side(name: str, mounts: Mapping[str, Mount]) -> str | None:
    """Finds the chassis's mount of that name, or else its first with a suffix."""
    return min((each for each in mounts if serves("chassis", each, name)), default=None)


def part_side(chassis_name: str, names: Iterable[str]) -> str | None:
    """Finds the part's mount that best matches a mount of the chassis."""
    return max((each for each in names if serves("chassis", chassis_name, each)), key=len, default=None)


def has_mounts_for(chassis: PartManifest, slot: str) -> bool:
    return all(chassis_side(name, chassis.mounts) for name in mount_names(slot))


def part_to_vehicle(slot: str, chassis_mount: Mount, part_mount: Mount) -> Floats:
    """Left tires are turned round, so that their outer face looks outwards."""
    seat = multiply(chassis_mount.matrix(), _HALF_TURN) if slot in _TURNED_ROUND else chassis_mount.matrix()
    return multiply(seat, invert(part_mount.matrix())) + 0.0
