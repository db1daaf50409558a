"""Whether a body sits over its mounts, which are what the car holds it by, and whether it is too heavy to race."""

from collections.abc import Iterator

import numpy as np

from bake.geometry.types import Floats
from bake.model.findings import Finding
from bake.model.limits import MAX_EDGE_M
from bake.model.mounts import BODY_MOUNTS, CHASSIS_MOUNTS
from bake.model.source import Source
from bake.part.layout import PartLayout
from bake.part.rules.materials import node_material

# How far the middle of a body may lie from that of the car: a share of its width and length, and at least this.
_SIDEWAYS_SHARE = 0.1
_LENGTHWAYS_SHARE = 0.25
_LEAST_OFFSET_M = 5e-3
_HIGHEST_GAP_M = 30e-3  # between the mounts and a body that is wholly above or below them
_HEAVY_G = 50  # three times the heaviest stock body


def centring_shift_m(source: Source, low_m: Floats, high_m: Floats) -> Floats:
    """Returns the move that brings a body with this box over the middle of the car; zero if it is near enough."""
    size_m = high_m - low_m
    has_mounts = source.type == "body" and all(name in source.index_of for name in BODY_MOUNTS)
    if not (has_mounts and 0 < size_m.max() <= MAX_EDGE_M):
        return np.zeros(3)
    mounts_m = np.mean([source.world_matrix(name)[:3, 3] for name in BODY_MOUNTS], axis=0)
    origin_m = mounts_m - np.mean([CHASSIS_MOUNTS[name] for name in BODY_MOUNTS], axis=0)
    x, _, z = origin_m - (low_m + high_m) / 2
    is_aside = abs(x) > max(_SIDEWAYS_SHARE * size_m[0], _LEAST_OFFSET_M)
    is_ahead = abs(z) > max(_LENGTHWAYS_SHARE * size_m[2], _LEAST_OFFSET_M)
    is_afloat = max(low_m[1] - mounts_m[1], mounts_m[1] - high_m[1]) > _HIGHEST_GAP_M
    if not (is_aside or is_ahead or is_afloat):
        return np.zeros(3)
    return np.array([x, origin_m[1] - low_m[1] if is_afloat else 0.0, z])


def body_findings(source: Source, layout: PartLayout) -> Iterator[Finding]:
    shift_m = centring_shift_m(source, layout.low_m, layout.high_m)
    if shift_m.any():
        x, y, z = np.abs(shift_m).tolist()
        values = {"variant": "afloat" if y else "aside", "sideways_m": x, "height_m": y, "lengthways_m": z}
        points_m = np.array([source.world_matrix(name)[:3, 3] for name in BODY_MOUNTS])
        yield Finding("warning", "body-off-centre", values=values, points_m=points_m, fixes=("centre-body",))
    if source.type == "body":
        nodes = zip(source.mesh_nodes, layout.shapes, strict=True)
        mass_kg = sum(
            shape.moments.volume * node_material(source, node).density_kg_m3 for node, shape in nodes if shape
        )
        if 1000 * mass_kg > _HEAVY_G:
            yield Finding("warning", "body-heavy", values={"mass_g": 1000 * mass_kg}, fixes=("make-shell",))
