"""A part's PhysicsManifest: all that the simulation knows of it. Values are as stored, so already rounded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from bake.geometry.mass import MassProperties
from bake.geometry.transform import Transform
from bake.geometry.types import Floats, Mat3, Quat, Vec3
from bake.model.canonical import INLINE

MANIFEST_VERSION = 5
# A revision is added whenever some input would bake to other numbers. A manifest carries the earliest that gives its
# numbers, so that a correction leaves every other asset its digest and its admission.
FIRST_REVISION = 1
HULL_LIMIT_REVISION = 2  # an open mesh weighs no more than its convex hull
# A repeated face counts once, a loose sheet has no mass, default morph weights apply, and boxes are the game's size.
AS_SHOWN_REVISION = 3
TOUCHING_REVISION = 4  # solids that share faces keep their volume when some faces are flipped or missing
BAKER_REVISION = TOUCHING_REVISION  # the newest
UNDECLARED_TYPE = "undeclared"  # in the preview of a part whose type is missing or unknown; never saved

# Each is named for the direction in which the air moves.
AERO_DIRECTIONS: Mapping[str, Vec3] = {
    "positiveX": (1.0, 0.0, 0.0),
    "negativeX": (-1.0, 0.0, 0.0),
    "positiveY": (0.0, 1.0, 0.0),
    "negativeY": (0.0, -1.0, 0.0),
    "positiveZ": (0.0, 0.0, 1.0),
    "negativeZ": (0.0, 0.0, -1.0),
}
# The axis of each face, and whether it looks along or against it.
CONTACT_FACES = {"front": (2, -1), "back": (2, 1), "right": (0, 1), "left": (0, -1), "top": (1, 1), "bottom": (1, -1)}


@dataclass(frozen=True)
class Massive:
    mass_grams: float
    volume_m3: float
    centroid_m: Vec3
    inertia_kg_m2: Mat3

    def mass_properties(self) -> MassProperties:
        return MassProperties(self.mass_grams / 1000, np.array(self.centroid_m), np.array(self.inertia_kg_m2))


@dataclass(frozen=True)
class Geometry(Massive):
    volume_estimated: bool
    surface_area_m2: float
    aabb_min_m: Vec3
    aabb_max_m: Vec3
    heat_capacity_j_per_c: float
    ambient_conductance_w_per_c: float
    thermal_limit_c: float | None


@dataclass(frozen=True)
class Cylinder:
    radius_m: float
    half_height_m: float
    center_m: Vec3
    axis_local: Vec3
    kind: Literal["cylinder"] = "cylinder"


@dataclass(frozen=True)
class Proxy(Massive):
    """A mesh node collides as its `shape` if it has one, not at all if `contact` is "none", and else as a hull."""

    node_name: str
    source_node_index: int
    material: str
    points_m: tuple[Vec3, ...]
    thermal_exchange_factor: float | None
    thermal_contact_area_m2: float
    contact_areas_m2: Mapping[str, float]  # keyed as CONTACT_FACES
    shape: Cylinder | None = None
    contact: Literal["none"] | None = None
    wear_capacity_j: float | None = None


@dataclass(frozen=True)
class Mount:
    position_m: Vec3
    rotation: Quat

    def matrix(self) -> Floats:
        """Returns the (4, 4) matrix from the mount's frame to the part's. A wheel turns about its first column."""
        return Transform(self.position_m, self.rotation).matrix()


@dataclass(frozen=True)
class AeroAxis:
    drag_area_m2: float
    center_of_pressure_m: Vec3


@dataclass(frozen=True)
class Aero:
    axes: Mapping[str, AeroAxis] = field(metadata=INLINE)  # keyed as AERO_DIRECTIONS
    lift_factor: float


@dataclass(frozen=True)
class Motor:
    torque_ratio: float
    auto_input_mw: int


@dataclass(frozen=True)
class Battery:
    configured_output_mw: int
    auto_energy_capacity_mj: int


@dataclass(frozen=True)
class SkillSlot:
    skill: str
    allocation_pct: int


@dataclass(frozen=True)
class Chip:
    slot_count: int
    skill_slots: tuple[SkillSlot, ...]


@dataclass(frozen=True)
class Actuator:
    """An actuator turns one mesh node, or a chain of them, about `rotation_axis` in the pivot's frame."""

    pivot_node: str
    pivot: Mount
    rotation_axis: Vec3
    max_angle_deg: float
    speed_weight: float
    phase_offset_deg: float
    motion_curve: str | None = None
    mesh_node: str | None = None
    chain: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Weapon:
    """An active weapon acts along +Z of `axis`."""

    passive: bool
    mechanism: str | None = None
    main_mesh_node: str | None = None
    axis: Mount | None = None
    actuators: tuple[Actuator, ...] | None = None
    bullets: tuple[str, ...] | None = None
    projectile_independent_durability: bool | None = None


@dataclass(frozen=True)
class PartManifest:
    type: str
    geometry: Geometry
    mounts: Mapping[str, Mount]
    proxies: tuple[Proxy, ...]
    aero: Aero | None = None
    motor: Motor | None = None
    battery: Battery | None = None
    chip: Chip | None = None
    weapon: Weapon | None = None
    version: int = MANIFEST_VERSION
    baker_revision: int = FIRST_REVISION
