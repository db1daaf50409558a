"""Takes the degenerate triangles out of a part, moving its surface no more than the game's limit requires."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from bake.editing.primitives import per_primitive, with_triangles
from bake.geometry.arrays import transformed
from bake.geometry.rows import distinct_rows
from bake.geometry.slivers import TOLERANCE_STEPS, areas_of, collapse_slivers
from bake.geometry.types import Floats, Indices
from bake.geometry.weld import weld
from bake.model.limits import MOST_DEGENERATE_SHARE
from bake.model.source import Mesh, Primitive, Source
from bake.support.memo import LOCK, Memo

AREA_MARGIN = 1.01  # so that rounding to float32 takes no triangle back under the limit
_SHADING = ("NORMAL", "TANGENT")
_cleaned: WeakKeyDictionary[Mesh, Memo[tuple[Mesh | None, int]]] = WeakKeyDictionary()


def without_degenerates(source: Source, least_area_m2: float) -> Source:
    """Removes those that can go without a trace, and then others only while the game would refuse the part."""
    meshes = {node.name: node.mesh for node in source.mesh_nodes if node.mesh}
    for step in TOLERANCE_STEPS:
        left = 0
        for name, mesh in meshes.items():
            meshes[name], count = _remembered(mesh, source.world_matrix(name), least_area_m2 * AREA_MARGIN, step)
            left += count
        if left <= MOST_DEGENERATE_SHARE * sum(mesh.triangle_count for mesh in meshes.values()):
            break
    return source.with_nodes(*(replace(source.node(name), mesh=mesh) for name, mesh in meshes.items()))


def _remembered(mesh: Mesh, world: Floats, least_area_m2: float, step: float) -> tuple[Mesh, int]:
    with LOCK:
        memo = _cleaned.setdefault(mesh, Memo(len(TOLERANCE_STEPS)))
    key = (world[:3, :3].tobytes(), least_area_m2, step)
    cleaned, left = memo.get(key, partial(_cleaned_mesh, mesh, world, least_area_m2, step))
    return cleaned or mesh, left


def _cleaned_mesh(mesh: Mesh, world: Floats, least_area_m2: float, step: float) -> tuple[Mesh | None, int]:
    """The mesh, or None if it stays as it is, and how many degenerate triangles are left."""
    vertices, triangles = mesh.placed(np.eye(4))
    count = int((areas_of(transformed(world, vertices.T), triangles) < least_area_m2).sum())
    if not count:
        return None, 0
    columns, welded = weld(np.ascontiguousarray(vertices.T), triangles)
    columns_m = transformed(world, columns)
    shares = list(zip(mesh.primitives, per_primitive(mesh, welded), strict=True))
    looks = np.zeros(columns.shape[1], int)
    for primitive, corners in shares:
        looks[np.unique(corners)] += 1 if primitive.attributes.keys() <= set(_SHADING) else 2
    targets = collapse_slivers(columns_m, welded, least_area_m2, step, pinned=looks > 1)
    stays = (targets[welded] != np.roll(targets[welded], 1, axis=1)).all(axis=1)
    if stays.all() or not stays.any():
        return None, count
    primitives = (
        _collapsed(primitive, columns.T[targets[corners]], own_stays)
        for (primitive, corners), own_stays in zip(shares, per_primitive(mesh, stays), strict=True)
        if own_stays.any()
    )
    left = int((areas_of(columns_m, targets[welded][stays]) < least_area_m2).sum())
    return replace(mesh, primitives=tuple(primitives)), left


def _collapsed(primitive: Primitive, corners: Floats, stays: Indices) -> Primitive:
    """With its corners at their new places, and the vertices that have become alike joined."""
    positions = primitive.positions.copy()
    positions[primitive.triangles] = corners
    attributes: Mapping[str, Floats] = primitive.attributes
    rows, place = distinct_rows(np.column_stack([positions, *attributes.values()]))
    first_alike = np.empty(len(rows), np.int32)
    first_alike[place[::-1]] = np.arange(len(positions))[::-1]
    return with_triangles(replace(primitive, positions=positions), first_alike[place][primitive.triangles[stays]])
