"""The mount template, default mounts, and a part's mounts as the manifest stores them."""

import json
import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from bake.geometry.arrays import is_used
from bake.geometry.transform import NO_ROTATION, Transform, decompose
from bake.geometry.types import Floats, Quat, Vec3, vec3
from bake.model import canonical
from bake.model.axle import found_hinge
from bake.model.findings import Finding
from bake.model.limits import PIVOT_PREFIX, WEAPON_AXIS
from bake.model.manifest import Mount
from bake.model.materials import PART_TYPES, WHEEL_TYPES
from bake.model.source import Node, Source
from resources import FOLDER

MOUNT_PREFIX = "Mount_"
FIND_AXLE = "found"
NOSED_TYPES = ("body", "chassis")
_ROOT_HALF = math.sqrt(0.5)
# Each turns local +X, the hinge, onto the named axis of the part.
AXLE_ROTATIONS: Mapping[str, Quat] = {
    "x": NO_ROTATION,
    "y": (0.0, 0.0, _ROOT_HALF, _ROOT_HALF),
    "z": (0.0, -_ROOT_HALF, 0.0, _ROOT_HALF),
}
# −Z is the +Y of a Z-up file.
_DEFAULT_HINGES = {**AXLE_ROTATIONS, "-z": (0.0, _ROOT_HALF, 0.0, _ROOT_HALF), FIND_AXLE: NO_ROTATION}

_template = json.loads((FOLDER / "mount_template.json").read_bytes())
CHASSIS_MOUNTS: Mapping[str, Vec3] = {name: vec3(at) for name, at in _template["chassis"].items()}
OPTIONAL_MOUNTS: Mapping[str, Vec3] = {name: vec3(at) for name, at in _template["optional"].items()}
BODY_MOUNTS = tuple(name for name in CHASSIS_MOUNTS if name.startswith("Mount_Body_"))


def required_mounts(part_type: str | None) -> tuple[str, ...]:
    if part_type not in PART_TYPES:
        return ()
    return {"chassis": tuple(CHASSIS_MOUNTS), "body": BODY_MOUNTS}.get(part_type, (MOUNT_PREFIX + part_type.title(),))


def is_marker(name: str) -> bool:
    """Tells whether the game reads the pose of an empty of this name."""
    return name.startswith((MOUNT_PREFIX, PIVOT_PREFIX)) or name == WEAPON_AXIS


def serves(part_type: str | None, name: str, wanted: str) -> bool:
    """Tells whether an empty of this name is the `wanted` mount. On a chassis it may go on with `_` and a suffix."""
    return name == wanted or (part_type == "chassis" and name.startswith(wanted + "_"))


def template_mount(name: str, origin_m: Vec3 = (0.0, 0.0, 0.0)) -> Node:
    """Makes a chassis mount, required or optional, measured from `origin_m`. A roller's hinge is vertical."""
    at = canonical.position(np.add({**CHASSIS_MOUNTS, **OPTIONAL_MOUNTS}[name], origin_m))
    return Node(name, transform=Transform(at, AXLE_ROTATIONS["y" if name.startswith("Mount_Roller") else "x"]))


def mesh_bounds(source: Source) -> tuple[Floats, Floats]:
    """Returns the lowest and highest corner of the box round all triangles; the origin twice if there are none."""
    corners = []
    for node in source.mesh_nodes:
        assert node.mesh is not None
        vertices, triangles = node.mesh.placed_arrays(source.world_matrix(node.name))
        columns = vertices.T.compress(is_used(triangles, len(vertices)), axis=1)
        if columns.size and np.isfinite(columns).all():
            corners += [columns.min(axis=1), columns.max(axis=1)]
    return (np.min(corners, axis=0), np.max(corners, axis=0)) if corners else (np.zeros(3), np.zeros(3))


def with_default_mounts(source: Source, axle: str = "x") -> Source:
    """Adds the mounts that the part lacks, with a note. `axle` is x, y, z or -z of the part's frame, or `FIND_AXLE`."""
    missing = [
        name
        for name in required_mounts(source.type)
        if name not in source.index_of and not any(serves(source.type, node.name, name) for node in source.empties)
    ]
    if not missing:
        return source
    notes = []
    if source.type == "body":
        variant = "template"
        added = [template_mount(name) for name in missing]
    elif source.type in WHEEL_TYPES and axle == FIND_AXLE and (hinge := found_hinge(source)):
        variant = "axle"
        added = [Node(missing[0], transform=hinge)]
        notes = [_axle_found(hinge)]
    else:
        low, high = mesh_bounds(source)
        x, y, z = canonical.position((low + high) / 2)
        if source.type == "chassis":
            variant = "template"
            added = [template_mount(name, (x, float(low[1]), z)) for name in missing]
        elif source.type in WHEEL_TYPES:
            variant = "no-axle" if axle == FIND_AXLE else "wheel"
            added = [Node(missing[0], transform=Transform((x, y, z), _DEFAULT_HINGES[axle]))]
        else:
            variant = "centre"
            added = [Node(missing[0], transform=Transform((x, y, z)))]
    axis = "X" if axle == FIND_AXLE else axle[-1].upper()
    note = Finding("info", "mount-added", values={"variant": variant, "mounts": tuple(missing), "axis": axis})
    return replace(source.with_nodes(*added), notes=(*source.notes, *notes, note))


def _axle_found(hinge: Transform) -> Finding:
    cosines = np.abs(hinge.matrix()[:3, 0])
    tilt_deg = round(math.degrees(math.acos(min(cosines.max(), 1.0))), 2)
    values = {"axis": "XYZ"[cosines.argmax()], "tilt_deg": tilt_deg} | ({"variant": "tilted"} if tilt_deg else {})
    return Finding("info", "axle-found", values=values)


def pose(source: Source, name: str) -> Mount:
    """Returns a node's rounded place and turn in the part. Scale is dropped, and a shear is left unturned."""
    return _pose(source.world_matrix(name).tobytes())


@lru_cache(maxsize=256)
def _pose(matrix_bytes: bytes) -> Mount:
    matrix = np.nan_to_num(np.frombuffer(matrix_bytes).reshape(4, 4), posinf=0, neginf=0)
    return rounded_mount(vec3(matrix[:3, 3]), (decompose(matrix) or Transform()).rotation)


def rounded_mount(position_m: Vec3, rotation: Quat) -> Mount:
    x, y, z, w = canonical.components(rotation)
    return Mount(canonical.position(position_m), (x, y, z, w))


def mounts_of(source: Source) -> dict[str, Mount]:
    return {node.name: pose(source, node.name) for node in source.empties if node.name.startswith(MOUNT_PREFIX)}


def hinge_mount(part_type: str | None, mounts: Mapping[str, Mount]) -> Mount | None:
    """Returns the mount that a tire or a roller turns about; None for any other part."""
    return mounts.get(required_mounts(part_type)[0]) if part_type in WHEEL_TYPES else None
