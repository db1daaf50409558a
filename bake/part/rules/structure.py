"""The part's type, size and counts, and the transforms of its nodes."""

from collections.abc import Iterator

import numpy as np

from bake.geometry.transform import determinant, multiply
from bake.geometry.types import Floats
from bake.model import canonical, limits
from bake.model.findings import Finding
from bake.model.materials import PART_TYPES
from bake.model.mounts import MOUNT_PREFIX, is_marker, required_mounts, serves
from bake.model.source import Source
from bake.part.layout import MOST_COMPARED_NODES, PartLayout

RIGID_TOLERANCE = 1e-4


def _type(source: Source) -> Iterator[Finding]:
    declared = source.extras.get("type")
    if declared is None:
        yield Finding("error", "type-missing", values={"types": PART_TYPES})
    elif source.type not in PART_TYPES:
        yield Finding("error", "type-unknown", values={"type": str(declared), "types": PART_TYPES})


def _size(layout: PartLayout) -> Iterator[Finding]:
    size_m = canonical.position(layout.high_m - layout.low_m, canonical.MICROMETRE_DECIMALS)
    if max(size_m) > limits.MAX_EDGE_M:
        values = {"size_m": size_m, "limit_m": limits.MAX_EDGE_M}
        yield Finding("error", "part-too-large", values=values, fixes=("change-unit",))
    if layout.drawn_shapes and min(size_m) < limits.MIN_EDGE_M:
        values = {"size_m": size_m, "limit_m": limits.MIN_EDGE_M}
        yield Finding("error", "part-too-small", values=values, fixes=("change-unit",))


def _counts(source: Source, layout: PartLayout) -> Iterator[Finding]:
    triangles = source.triangle_count
    vertices = sum(shape.solid.vertex_count for shape in layout.drawn_shapes)
    if not source.mesh_nodes:
        yield Finding("error", "no-mesh")
    if len(source.mesh_nodes) > MOST_COMPARED_NODES:
        yield Finding("info", "nodes-not-compared", values={"limit": MOST_COMPARED_NODES})
    if (count := len(source.mesh_nodes)) > limits.MOST_MESH_NODES:
        values = {"count": count, "limit": limits.MOST_MESH_NODES}
        yield Finding("error", "too-many-nodes", values=values, fixes=("join-nodes",))
    if triangles > (limit := limits.MOST_TRIANGLES):
        yield Finding("error", "too-many-triangles", values={"count": triangles, "limit": limit}, fixes=("reduce",))
    if vertices > (limit := limits.MOST_VERTICES):
        yield Finding("error", "too-many-vertices", values={"count": vertices, "limit": limit}, fixes=("reduce",))


def _is_rigid(matrix: Floats) -> bool:
    return bool(np.abs(multiply(matrix[:3, :3].T, matrix[:3, :3]) - np.eye(3)).max() <= RIGID_TOLERANCE)


def _transforms(source: Source) -> Iterator[Finding]:
    parents = {node.parent for node in source.nodes}
    yield from (Finding("error", "node-sheared", node.name) for node in source.nodes if node.sheared is not None)
    for node in source.empties:
        if node.name in parents and not is_marker(node.name):
            continue  # it only groups other nodes, and meshes may be mirrored
        matrix = source.world_matrix(node.name)
        if not np.isfinite(matrix).all():
            yield Finding("error", "not-finite", node.name)
        elif determinant(matrix) < 0:
            yield Finding("error", "empty-mirrored", node.name, points_m=matrix[None, :3, 3])
        elif node.name.startswith(MOUNT_PREFIX) and not _is_rigid(matrix):
            yield Finding("error", "mount-not-rigid", node.name, points_m=matrix[None, :3, 3])


def _mounts(source: Source) -> Iterator[Finding]:
    """Reports a mount whose default could not be added, because a mesh or a node outside the scene has its name."""
    for name in required_mounts(source.type):
        if not any(serves(source.type, node.name, name) for node in source.empties):
            yield Finding("error", "mount-missing", name)


def structure_findings(source: Source, layout: PartLayout) -> list[Finding]:
    return [*_type(source), *_size(layout), *_counts(source, layout), *_transforms(source), *_mounts(source)]
