"""What baking a part gives: the manifest, and what explains it to the author."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from bake.geometry.transform import Transform
from bake.geometry.types import Floats
from bake.model import canonical
from bake.model.findings import Finding
from bake.model.manifest import Mount, PartManifest
from bake.model.mounts import AXLE_ROTATIONS, hinge_mount
from bake.model.source import Source
from bake.part.layout import PartLayout
from bake.part.node_shape import WeldedSurface

Role = Literal["enclosed", "grazing", "protruding", "rim", "exposed"]


@dataclass(frozen=True)
class Enclosure:
    """Tells how a proxy stands to a rim. A negative overshoot is clearance; `outside_m` (n, 3) is what sticks out.

    A `rim` that `is_off_ground` is a cylinder that other nodes hold up, such as a nut on the axle.
    """

    node_name: str
    role: Role
    rim: str | None = None
    radial_overshoot_m: float | None = None
    axial_overshoot_m: float | None = None
    outside_m: Floats | None = field(default=None, compare=False, repr=False)
    is_off_ground: bool = False

    @property
    def shown_role(self) -> Role:
        """People take an outer rim for what the wheel rolls on, so one that is off the ground shows as exposed."""
        return "exposed" if self.is_off_ground else self.role


@dataclass(frozen=True, eq=False)
class PartResult:
    """`surfaces` holds every mesh node by name, even one without volume; `enclosure` has a row for each proxy."""

    source: Source = field(repr=False)
    manifest: PartManifest | None
    enclosure: tuple[Enclosure, ...]
    findings: tuple[Finding, ...]
    surfaces: dict[str, WeldedSurface] = field(repr=False)
    layout: PartLayout = field(repr=False)  # the core's own working, for previews that are made on demand

    @cached_property
    def digest(self) -> str | None:
        """The digest is lazy: it is a third of the work of moving a wheel's node, and a drag has no need of it."""
        return None if self.manifest is None else canonical.digest(self.manifest)


def roles_of(result: PartResult) -> dict[str, Role]:
    """Maps each node's name to its role, as it is shown. A node without volume has none."""
    return {row.node_name: row.shown_role for row in result.enclosure}


def hinge_of(result: PartResult) -> Mount | None:
    return hinge_mount(result.source.type, result.manifest.mounts) if result.manifest else None


def stance_of(result: PartResult) -> Floats:
    return stance_on(hinge_of(result), result.source.type)


def stance_on(hinge: Mount | None, part_type: str | None) -> Floats:
    """Returns the 3 × 3 turn that stands a wheel as on a car: a tire's outer face to the right, a roller's upwards."""
    if hinge is None:
        return np.eye(3)
    seat = Transform(rotation=AXLE_ROTATIONS["y" if part_type == "roller" else "x"])
    return np.round(seat.matrix()[:3, :3] @ hinge.matrix()[:3, :3].T, 7) + 0.0


@dataclass(frozen=True)
class NodeChanges:
    came: tuple[str, ...]
    went: tuple[str, ...]
    changed_role: tuple[tuple[str, Role, Role], ...]  # name, before, after


def node_changes(before: PartResult, after: PartResult) -> NodeChanges:
    """Compares the nodes of two bakes of one part, by name."""
    old = before.source.index_of
    new = after.source.index_of
    old_roles = roles_of(before)
    roles = ((name, old_roles.get(name, role), role) for name, role in roles_of(after).items())
    return NodeChanges(
        tuple(name for name in new if name not in old),
        tuple(name for name in old if name not in new),
        tuple((name, was, now) for name, was, now in roles if was != now),
    )
