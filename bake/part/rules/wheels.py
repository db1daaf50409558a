"""Checks a tire or a roller for a misplaced axle, and for nodes that graze a rim."""

from collections.abc import Iterator, Sequence

import numpy as np

from bake.geometry.arrays import length
from bake.geometry.rolling import ROUND_TOLERANCE_M, round_radius, seen_along
from bake.geometry.transform import Transform
from bake.geometry.types import Floats, vec3
from bake.model.axle import LEAST_TILT_DEG, found_hinge, tilt_between_deg
from bake.model.findings import Finding
from bake.model.manifest import Mount, PartManifest
from bake.model.mounts import AXLE_ROTATIONS, hinge_mount, required_mounts
from bake.model.source import Source
from bake.part.layout import PartLayout
from bake.part.node_shape import NodeShape
from bake.part.off_axle import LEAST_OFFSET_M, Eccentricity, eccentricity
from bake.part.result import Enclosure


def _round_axis(columns: Floats, through_m: Floats) -> str | None:
    for axis, rotation in AXLE_ROTATIONS.items():
        if round_radius(seen_along(Transform(vec3(through_m), rotation).matrix(), columns)) is not None:
            return axis
    return None


def _has_second_wheel(shapes: Sequence[NodeShape]) -> bool:
    """Tells whether the largest shell is round, and another of like size lies beside it, round about the same axis."""
    shells = [shell for shape in shapes for shell in _shells_of(shape)]
    sizes_m = [np.ptp(columns, axis=1).max() for columns in shells]
    large = [shells[each] for each in np.argsort(sizes_m)[::-1] if sizes_m[each] >= max(sizes_m) / 2]
    centres_m = [(columns.min(axis=1) + columns.max(axis=1)) / 2 for columns in large]
    axis = _round_axis(large[0], centres_m[0])
    return axis is not None and any(
        length(np.cross(centre_m - centres_m[0], np.eye(3)["xyz".index(axis)])) > max(sizes_m) / 2
        and _round_axis(columns, centre_m) == axis
        for columns, centre_m in zip(large[1:], centres_m[1:], strict=True)
    )


def _shells_of(shape: NodeShape) -> list[Floats]:
    """Lists the corners of each shell, as columns."""
    shells = shape.solid.closed.shells
    order = np.argsort(shells, kind="stable")
    groups = np.split(shape.closed_triangles[order], np.flatnonzero(np.diff(shells[order])) + 1)
    return [shape.closed_columns[:, np.unique(triangles)] for triangles in groups]


def _axle(source: Source, layout: PartLayout, hinge: Mount) -> Finding | None:
    """Looks for the axle of a wheel with no round node: through the mount, then through the largest node's centre."""
    found = layout.measured.get("hinge", lambda: found_hinge(source))
    if layout.measured.get("second-wheel", lambda: _has_second_wheel(layout.drawn_shapes)):
        return Finding("warning", "several-wheels")
    if found and _is_on(found, hinge):
        return Finding("info", "not-round", values={"tolerance_m": ROUND_TOLERANCE_M})
    shapes = zip(source.mesh_nodes, layout.shapes, strict=True)
    solids = [(node.name, shape) for node, shape in shapes if shape and shape.hull]
    solids.sort(key=lambda named: -float(length(named[1].high_m - named[1].low_m)))
    mount = required_mounts(source.type)[0]
    at_m = np.array(hinge.position_m)
    values: dict[str, object]
    for name, shape in solids:
        if axis := _round_axis(shape.columns, at_m):
            values = {"mount": mount, "axis": axis.upper()}
            return Finding("warning", "axle-mismatch", name, values, at_m[None], fixes=("turn-mount",))
    name, shape = solids[0]
    centre_m = (shape.low_m + shape.high_m) / 2
    axle = hinge.matrix()
    offset_m = float(length(np.cross(centre_m - at_m, axle[:3, 0])))
    axle[:3, 3] = centre_m
    points_m = np.array([at_m, centre_m])
    if round_radius(seen_along(axle, shape.columns)) is not None:
        values = {"offset_m": offset_m}
        return Finding("info", "axle-off-centre", name, values, points_m, fixes=("centre-mount", "centre-on-axle"))
    if axis := _round_axis(shape.columns, centre_m):
        values = {"mount": mount, "axis": axis.upper()}
        return Finding("warning", "axle-mismatch", name, values, points_m, fixes=("turn-mount", "centre-mount"))
    return _tilted_or_missing_axle(source, found, hinge)


def _is_on(found: Transform, hinge: Mount) -> bool:
    offset_m = length(np.cross(np.subtract(found.translation_m, hinge.position_m), hinge.matrix()[:3, 0]))
    return bool(offset_m < LEAST_OFFSET_M) and tilt_between_deg(found, hinge) < LEAST_TILT_DEG


def _tilted_or_missing_axle(source: Source, found: Transform | None, hinge: Mount) -> Finding | None:
    if found is None:
        was_sought = any(note.values.get("variant") == "no-axle" for note in source.notes)
        return Finding("warning", "axle-not-found") if was_sought else None
    tilt_deg = tilt_between_deg(found, hinge)
    if tilt_deg < LEAST_TILT_DEG:
        return None
    values = {"variant": "tilted", "mount": required_mounts(source.type)[0], "tilt_deg": tilt_deg}
    return Finding("warning", "axle-mismatch", None, values, np.array([hinge.position_m]), fixes=("turn-mount",))


def _eccentricities(layout: PartLayout, hinge: Mount) -> list[Eccentricity | None]:
    """A node whose centroid is on the axle is not measured."""
    axle = hinge.matrix()

    def measure(shape: NodeShape) -> Eccentricity | None:
        centroid_off_m = length(np.cross(shape.moments.centroid - axle[:3, 3], axle[:3, 0]))
        return eccentricity(shape.columns, hinge) if centroid_off_m > LEAST_OFFSET_M / 2 else None

    return [measure(shape) if shape and shape.hull else None for shape in layout.shapes]


def _off_axle(source: Source, layout: PartLayout, hinge: Mount) -> Iterator[Finding]:
    eccentricities = layout.measured.get(("eccentricities", hinge), lambda: _eccentricities(layout, hinge))
    for node, found in zip(source.mesh_nodes, eccentricities, strict=True):
        if found and LEAST_OFFSET_M <= found.offset_m < found.radius_m:
            values = {"offset_m": found.offset_m}
            points_m = np.array([hinge.position_m, hinge.position_m + found.shift_m])
            yield Finding("warning", "off-axle", node.name, values, points_m, fixes=("centre-on-axle",))


def _grazing_findings(report: Sequence[Enclosure]) -> Iterator[Finding]:
    for row in report:
        if row.role == "grazing":
            overshoot_m = max(row.radial_overshoot_m or 0.0, row.axial_overshoot_m or 0.0)
            values = {"rim": row.rim, "overshoot_m": overshoot_m} | ({} if overshoot_m > 0 else {"variant": "flush"})
            yield Finding("warning", "grazing", row.node_name, values, row.outside_m, fixes=("tuck-in",))


def wheel_findings(
    source: Source, layout: PartLayout, manifest: PartManifest, report: Sequence[Enclosure]
) -> list[Finding]:
    hinge = hinge_mount(manifest.type, manifest.mounts)
    if hinge is None:
        return []
    if any(proxy.shape for proxy in manifest.proxies):
        return [*_off_axle(source, layout, hinge), *_grazing_findings(report)]
    return [finding] if (finding := _axle(source, layout, hinge)) else []
