"""Checks a tire or a roller for a misplaced axle, and for nodes that graze a rim."""

from collections.abc import Iterator, Sequence

import numpy as np

from bake.geometry.arrays import length
from bake.geometry.rolling import round_radius, seen_along
from bake.geometry.transform import Transform
from bake.geometry.types import Floats, vec3
from bake.model.findings import Finding
from bake.model.manifest import Mount, PartManifest
from bake.model.mounts import AXLE_ROTATIONS, hinge_mount, required_mounts
from bake.model.source import Source
from bake.part.layout import Layout
from bake.part.node_shape import NodeShape
from bake.part.result import Enclosure


def _round_axis(shape: NodeShape, through_m: Floats) -> str | None:
    for axis, rotation in AXLE_ROTATIONS.items():
        if round_radius(seen_along(Transform(vec3(through_m), rotation).matrix(), shape.columns)) is not None:
            return axis
    return None


def _axle(source: Source, layout: Layout, hinge: Mount) -> Finding | None:
    """Looks for the axle of a wheel with no round node: through the mount, then through the largest node's centre."""
    shapes = zip(source.mesh_nodes, layout.shapes, strict=True)
    solids = [(node.name, shape) for node, shape in shapes if shape and shape.hull]
    solids.sort(key=lambda named: -float(length(named[1].high_m - named[1].low_m)))
    mount = required_mounts(source.type)[0]
    at_m = np.array(hinge.position_m)
    for name, shape in solids:
        if axis := _round_axis(shape, at_m):
            values = {"mount": mount, "axis": axis.upper()}
            return Finding("warning", "axle-mismatch", name, values, at_m[None], fixes=("turn-mount",))
    name, shape = solids[0]
    centre_m = (shape.low_m + shape.high_m) / 2
    axle = hinge.matrix()
    offset_m = float(length(np.cross(centre_m - at_m, axle[:3, 0])))
    axle[:3, 3] = centre_m
    points_m = np.array([at_m, centre_m])
    if round_radius(seen_along(axle, shape.columns)) is not None:
        return Finding("info", "axle-off-centre", name, {"offset_m": offset_m}, points_m, fixes=("centre-mount",))
    if axis := _round_axis(shape, centre_m):
        values = {"mount": mount, "axis": axis.upper()}
        return Finding("warning", "axle-mismatch", name, values, points_m, fixes=("turn-mount", "centre-mount"))
    return None


def _grazing(report: Sequence[Enclosure]) -> Iterator[Finding]:
    for row in report:
        if row.role == "grazing":
            overshoot_m = max(row.radial_overshoot_m or 0.0, row.axial_overshoot_m or 0.0)
            values = {"rim": row.rim, "overshoot_m": overshoot_m} | ({} if overshoot_m > 0 else {"variant": "flush"})
            yield Finding("warning", "grazing", row.node_name, values, row.outside_m, fixes=("tuck-in",))


def wheel_findings(
    source: Source, layout: Layout, manifest: PartManifest, report: Sequence[Enclosure]
) -> list[Finding]:
    hinge = hinge_mount(manifest.type, manifest.mounts)
    if hinge is None or any(proxy.shape for proxy in manifest.proxies):
        return list(_grazing(report))
    return [finding for finding in [_axle(source, layout, hinge)] if finding]
