"""How a designed wheel baked, seen in its cross-section: along the hinge and out from it, in millimetres."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from bake.generators.wheel_design import WheelDesign
from bake.geometry.transform import apply, invert, multiply
from bake.geometry.types import Floats
from bake.model.mounts import hinge_mount
from bake.part.result import PartResult, Role, roles_of

Pair = tuple[float, float]


@dataclass(frozen=True)
class BakedSection:
    """Layers are the keys. A rim is its start, end and radius; a frame is the scale and shift of a moved node."""

    roles: Mapping[str, Role] = field(default_factory=dict)
    rims: tuple[tuple[float, float, float], ...] = ()
    frames: Mapping[str, tuple[Pair, Pair]] = field(default_factory=dict)
    missing: tuple[str, ...] = ()

    def place_points(self, key: str, points_mm: Floats) -> Floats:
        scale, shift = self.frames.get(key, ((1, 1), (0, 0)))
        return np.asarray(points_mm * scale + shift)

    def unplace_points(self, key: str, points_mm: Floats) -> Floats:
        scale, shift = self.frames.get(key, ((1, 1), (0, 0)))
        return np.asarray((points_mm - shift) / scale)


def baked_section(result: PartResult, design: WheelDesign) -> BakedSection:
    """A layer that was moved off the axle is shown by its farthest side."""
    source, manifest = result.source, result.manifest
    mount = hinge_mount(source.type, manifest.mounts) if manifest else None
    to_hinge = np.eye(4) if mount is None else invert(mount.matrix())
    role_of = roles_of(result)
    nodes = {key: design.layer(key).node for key in design.layer_keys}
    frames, rims = {}, []
    for key, name in nodes.items():
        if name in source.index_of:
            matrix = multiply(to_hinge, source.world_matrix(name))
            scale = math.copysign(math.hypot(*matrix[:3, 0]), matrix[0, 0]), math.hypot(*matrix[:3, 1])
            if all(scale) and np.isfinite(matrix).all():
                frames[key] = scale, (1000 * float(matrix[0, 3]), 1000 * math.hypot(*matrix[1:3, 3]))
    for proxy in manifest.proxies if manifest else ():
        if (shape := proxy.shape) and role_of.get(proxy.node_name) == "rim":
            middle_m = float(apply(to_hinge, np.array([shape.center_m]))[0, 0])
            ends_m = middle_m - shape.half_height_m, middle_m + shape.half_height_m
            rims.append((1000 * ends_m[0], 1000 * ends_m[1], 1000 * shape.radius_m))
    roles = {key: role_of[name] for key, name in nodes.items() if name in role_of}
    return BakedSection(roles, tuple(rims), frames, tuple(key for key in nodes if key not in frames))
